"""Where a camera should be, to show a cell beside a wall, a boss or several people at once."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol

from eatgrow.rules.arena.bodies import START_RADIUS
from eatgrow.rules.arena.sight import LARGEST_ON_SCREEN, zoom_for
from eatgrow.rules.geometry import Box, Circle, HasPosition, HasRadius, Point, clamp

WIDEST_SPREAD = 370  # the most interface units that a contestant's pieces reach from the centre
MIN_ZOOM = 0.02
# The shares of the view's width and height that may lie beyond a wall. A corner leaves 72% field.
BEYOND_SIDE, BEYOND_END = 0.18, 0.12
BRAKING = 0.11  # the share of its shorter side over which the view comes to rest at a wall

BOSS_ZOOM = 0.6  # The zoom is at most this in a boss fight, so that the attacks fit in.
WIDEST_BOSS_ZOOM = 0.4
BOSS_ROOM = Box(70, 130, 70, 70)  # interface units at each edge; the clock is at the top
BEATEN_ROOM = BOSS_ROOM._replace(top=190)  # A headline hangs under the clock then.
BOSS_REACH, ELBOW_ROOM = 1.35, 70  # times the boss's radius; world units round the player
BOSS_PULL = 0.45  # the share of the way to the boss that the view goes when both fit anyway
ZOOM_PLAY = 0.82  # The zoom rests while it is between this share of the closest fit and all of it.


class Piece(HasRadius, Protocol):
    @property
    def last_x(self) -> float: ...

    @property
    def last_y(self) -> float: ...


class Subject(HasPosition, Protocol):
    """A contestant, in a frame or in a live world."""

    @property
    def size(self) -> float: ...

    @property
    def cells(self) -> Sequence[Piece]: ...


class Size(NamedTuple):
    """Of a view, in interface units."""

    width: float
    height: float


def mix(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def smooth(share: float) -> float:
    """Eases a share in and out."""
    share = clamp(share, 0, 1)
    return share * share * (3 - 2 * share)


def spread_of(subject: Subject) -> float:
    """Returns how far its pieces reach from its centre, along either axis."""
    x, y = subject.x, subject.y
    reaches = [max(abs(cell.x - x), abs(cell.y - y)) + cell.radius for cell in subject.cells]
    return max(reaches, default=START_RADIUS)


def usual_zoom(subject: Subject) -> float:
    """Returns the zoom in the open field, by which a bot of the same size sees too."""
    zoom = zoom_for(max(subject.size, START_RADIUS))
    return max(MIN_ZOOM, min(zoom, WIDEST_SPREAD / spread_of(subject)))


def kept_in_field(place: HasPosition, zoom: float, size: Size, field: Box) -> Point:
    """Returns the middle of the view that is nearest to a place, and shows little beyond a wall."""
    across, down = size.width * (0.5 - BEYOND_SIDE) / zoom, size.height * (0.5 - BEYOND_END) / zoom
    knee = BRAKING * min(size) / zoom
    return Point(
        _soft_clamp(place.x, field.left + across, field.right - across, knee),
        _soft_clamp(place.y, field.top + down, field.bottom - down, knee),
    )


def corner_zoom(subject: Subject, zoom: float, size: Size, field: Box) -> float:
    """Zooms in on a corner of a field that is too small to fill the view.

    The view lies almost wholly to one side of the subject there, so it still reaches far.
    """
    side = max(1, field.width)  # A damaged replay may hold any bounds.
    filling = max(size.width * (1 - BEYOND_SIDE), size.height * (1 - BEYOND_END)) / side
    if filling <= zoom:
        return zoom
    closest = min(LARGEST_ON_SCREEN / max(subject.size, 1), WIDEST_SPREAD / spread_of(subject))
    whole = min(size.width * (1 - 2 * BEYOND_SIDE), size.height * (1 - 2 * BEYOND_END)) / side
    zoom = max(zoom, min(whole, closest))  # A wider view would only add more of the outside.
    off_centre = min(abs(subject.x - field.centre.x), abs(subject.y - field.centre.y))
    outward = 2 * off_centre / max(1, side - subject.size)  # 1 in the corner itself
    return mix(zoom, max(zoom, min(filling, closest)), clamp(2 * outward - 0.5, 0, 1))


def boss_shot(
    subject: Subject, boss: HasRadius, zoom: float, closest: float, size: Size, room: Box
) -> tuple[Point, float]:
    """Returns the way from the subject to the middle of a view that holds both, and its zoom.

    `zoom` is the present one. A boss that is too far away to fit is let go little by little.
    """
    me = Circle(subject.x, subject.y, spread_of(subject) + ELBOW_ROOM)
    foe = Circle(boss.x, boss.y, boss.radius * BOSS_REACH)
    fit = zoom_to_fit(box_around((me, foe)), size, room)
    hold = clamp(4 * fit / WIDEST_BOSS_ZOOM - 2, 0, 1)
    wanted = max(min(closest, WIDEST_BOSS_ZOOM), resting_zoom(zoom, fit, closest))
    middle = Point(mix(me.x, foe.x, BOSS_PULL), mix(me.y, foe.y, BOSS_PULL))
    for body in (foe, me):  # If only one fits, it is the player.
        middle = moved_to_show(middle, box_around((body,)), zoom, size, room)
    return Point((middle.x - me.x) * hold, (middle.y - me.y) * hold), mix(closest, wanted, hold)


def box_around(bodies: Iterable[HasRadius]) -> Box:
    boxes = [(b.x - b.radius, b.y - b.radius, b.x + b.radius, b.y + b.radius) for b in bodies]
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


def zoom_to_fit(box: Box, size: Size, margins: Box) -> float:
    return min(
        (size.width - margins.left - margins.right) / box.width,
        (size.height - margins.top - margins.bottom) / box.height,
    )


def resting_zoom(zoom: float, fit: float, closest: float) -> float:
    """Returns the zoom to head for. It does not breathe with every move of what must `fit`."""
    return closest if fit >= closest else clamp(zoom, ZOOM_PLAY * fit, fit)


def moved_to_show(middle: Point, box: Box, zoom: float, size: Size, margins: Box) -> Point:
    """Moves the middle of a view as little as it can to bring a box inside the margins."""
    across, down = size.width / 2, size.height / 2
    left, right = (across - margins.left) / zoom, (across - margins.right) / zoom
    up, below = (down - margins.top) / zoom, (down - margins.bottom) / zoom
    return Point(
        _soft_clamp(middle.x, box.right - right, box.left + left, 0),
        _soft_clamp(middle.y, box.bottom - below, box.top + up, 0),
    )


def _soft_clamp(value: float, low: float, high: float, knee: float) -> float:
    """Slows to a stop from `knee` before either limit. Limits that cross give their middle."""
    if low >= high:
        return (low + high) / 2
    knee = min(knee, (high - low) / 2)
    if low + knee <= value <= high - knee:
        return value
    if not low - knee < value < high + knee:
        return clamp(value, low, high)
    if value < low + knee:
        return low + (value - low + knee) ** 2 / (4 * knee)
    return high - (high + knee - value) ** 2 / (4 * knee)
