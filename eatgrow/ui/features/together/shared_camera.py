"""The camera of a view that several people share. Its zoom is in units of the window."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from eatgrow.protocol.bodies import ContestantState
from eatgrow.protocol.frame import Frame
from eatgrow.rules.geometry import Box, Circle, clamp
from eatgrow.ui.field.camera import Camera
from eatgrow.ui.field.framing import (
    BOSS_ZOOM,
    Size,
    box_around,
    moved_to_show,
    resting_zoom,
    spread_of,
    usual_zoom,
    zoom_to_fit,
)

MARGINS = Box(120, 105, 120, 95)  # interface units, in which each sees what is coming
BORDER = Box(40, 60, 40, 40)  # The view shows no more beyond the walls, if it can help it.
WIDEST_FOR_BOSS = 0.62  # the share of its usual zoom to which the view draws back for a boss
WINNER_RADIUS, WINNER_SPREAD = 190, 250  # the most interface units that it and its pieces reach
CLOSEST_ON_WINNER = 2
BELOW_MIDDLE = 130  # The headline is above the winner.
PAN, HURRY = 0.07, 0.25  # the share of the way that it catches up in a step, at ease and at need


def present(seats: Sequence[int], frame: Frame) -> list[ContestantState]:
    """Someone who has been eaten is nowhere until they come back, unless they are a spook."""
    people = (frame.contestants[seat] for seat in seats)
    return [each for each in people if each.cells or frame.spook_of(each.id)]


def box_of_people(people: Sequence[ContestantState]) -> Box:
    return box_around(Circle(each.x, each.y, spread_of(each)) for each in people)


def fitting_zoom(people: Sequence[ContestantState], part: QRectF) -> float:
    return zoom_to_fit(box_of_people(people), Size(part.width(), part.height()), MARGINS)


class SharedCamera:
    """It comes no closer than the widest of its people's own views, so nobody loses sight."""

    def __init__(self, seats: Sequence[int], scale: float, frame: Frame, part: QRectF) -> None:
        self._seats, self._scale = seats, scale
        people = present(seats, frame) or [frame.contestants[seat] for seat in seats]
        self.now = self.before = self._shot(people, frame, Size(part.width(), part.height()), None)

    def follow(self, frame: Frame, part: QRectF) -> None:
        now = self.now
        if people := present(self._seats, frame):
            size = Size(part.width(), part.height())
            across, down = size.width / now.zoom / 2, size.height / now.zoom / 2
            lost = any(abs(p.x - now.x) > across or abs(p.y - now.y) > down for p in people)
            goal = self._shot(people, frame, size, now.zoom)
            self.now = now.mixed_with(goal, HURRY if lost else PAN)

    def close_in_on(self, winner: ContestantState, field: Box, part: QRectF, share: float) -> None:
        """Goes a share of the way. It never draws back, however large the winner is."""
        close = min(WINNER_RADIUS / winner.size, WINNER_SPREAD / spread_of(winner))
        zoom = max(self.now.zoom, min(close, CLOSEST_ON_WINNER))
        across = (part.width() / 2 - BORDER.left) / zoom
        down = (part.height() / 2 - BORDER.bottom) / zoom
        x = _between(winner.x, field.left + across, field.right - across)
        y = min(winner.y - BELOW_MIDDLE / zoom, field.bottom - down)
        self.now = self.before = self.now.mixed_with(Camera(x, y, zoom), share)

    def _shot(
        self, people: list[ContestantState], frame: Frame, size: Size, zoom: float | None
    ) -> Camera:
        theirs = box = box_of_people(people)
        closest, field = min(map(usual_zoom, people)) * self._scale, frame.bounds
        if bosses := [boss for boss in frame.bosses() if boss.health]:
            closest, foes = min(closest, BOSS_ZOOM), box_around(bosses)
            wider = Box(*map(min, box[:2], foes[:2]), *map(max, box[2:], foes[2:]))
            if zoom_to_fit(wider, size, MARGINS) > WIDEST_FOR_BOSS * closest:
                box = wider
        fit = zoom_to_fit(box, size, MARGINS)
        goal = max(resting_zoom(zoom or fit, fit, closest), zoom_to_fit(field, size, BORDER))
        middle = moved_to_show(box.centre, theirs, goal, size, MARGINS)
        across, down = size.width / 2 / goal, size.height / 2 / goal
        left, top, right, bottom = (margin / goal for margin in BORDER)
        x = _between(middle.x, field.left - left + across, field.right + right - across)
        y = _between(middle.y, field.top - top + down, field.bottom + bottom - down)
        return Camera(x, y, goal)


def _between(value: float, low: float, high: float) -> float:
    return clamp(value, low, high) if low < high else (low + high) / 2
