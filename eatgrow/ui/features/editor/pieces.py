"""What lies on a level's field, and which of the file's values moving or reshaping it changes."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, replace

from eatgrow.levels.errors import KeyPath
from eatgrow.levels.format.keys import TOP, key_at
from eatgrow.levels.format.kinds import KeyContext, Limits, Values
from eatgrow.rules.arena.mines import MINE_RADIUS
from eatgrow.rules.geometry import Box, Point, clamp, depth_in, distance, passing_distance
from eatgrow.rules.twists.fences import POST_RADIUS

START: KeyPath = ()  # the level's own keys hold the start
SHORTEST = 60  # no side of a current is dragged shorter than this
# Pieces that are placed by chance wait in a dock below the field, this share of its side apart.
DOCK_PITCH = 0.085


@dataclass(frozen=True)
class Piece(ABC):
    place: KeyPath
    values: Values
    side: int

    @property
    def section(self) -> str:
        return str(self.place[0]) if self.place else TOP

    @property
    def is_docked(self) -> bool:
        """Whether the file gives it no place, so that it is placed by chance."""
        return isinstance(self, CirclePiece) and bool(self.place) and "at" not in self.values

    @property
    @abstractmethod
    def box(self) -> Box:
        pass

    @property
    @abstractmethod
    def handles(self) -> list[Point]:
        pass

    @abstractmethod
    def moved(self, dx: float, dy: float) -> Values:
        """Returns the values that a move changes. The piece stays on the field."""

    @abstractmethod
    def reshaped(self, handle: int, to: Point) -> Values:
        pass

    def covers(self, spot: Point, slack: float) -> bool:
        return depth_in(spot, self.box) > -slack

    @property
    def centre(self) -> Point:
        return Point((self.box.left + self.box.right) / 2, (self.box.top + self.box.bottom) / 2)

    @property
    def anchor(self) -> Point:
        """The point that snaps to the grid."""
        return self.handles[0]

    def _clamped(self, *numbers: float) -> list[int]:
        return [round(clamp(number, 0, self.side)) for number in numbers]

    def _shifted(self, dx: float, dy: float, *points: Point) -> list[int]:
        xs, ys = zip(*points, strict=True)
        dx, dy = clamp(dx, -min(xs), self.side - max(xs)), clamp(dy, -min(ys), self.side - max(ys))
        return self._clamped(*(number for x, y in points for number in (x + dx, y + dy)))


@dataclass(frozen=True)
class CirclePiece(Piece):
    radius: float
    size_key: str | None
    sizes: Limits
    default_position: Point  # where it is shown if the file gives no place

    @property
    def place_key(self) -> str:
        return "at" if self.place else "start"

    @property
    def anchor(self) -> Point:
        return Point(*self.values.get(self.place_key, self.default_position))

    @property
    def box(self) -> Box:
        (x, y), radius = self.anchor, self.radius
        return Box(x - radius, y - radius, x + radius, y + radius)

    @property
    def handles(self) -> list[Point]:
        return [Point(self.box.right, self.anchor.y)] if self.size_key else []

    def covers(self, spot: Point, slack: float) -> bool:
        return distance(spot, self.anchor) < self.radius + slack

    def moved(self, dx: float, dy: float) -> Values:
        return {self.place_key: self._clamped(self.anchor.x + dx, self.anchor.y + dy)}

    def reshaped(self, handle: int, to: Point) -> Values:
        return {str(self.size_key): round(clamp(distance(to, self.anchor), *self.sizes))}


class CurrentPiece(Piece):
    @property
    def box(self) -> Box:
        return Box(*self.values["box"])

    @property
    def handles(self) -> list[Point]:
        left, top, right, bottom = self.box
        return [Point(left, top), Point(right, top), Point(left, bottom), Point(right, bottom)]

    def moved(self, dx: float, dy: float) -> Values:
        return {"box": self._shifted(dx, dy, self.handles[0], self.handles[-1])}

    def reshaped(self, handle: int, to: Point) -> Values:
        spans = []
        for fixed, pulled in zip(self.handles[3 - handle], self._clamped(*to), strict=True):
            low = min(fixed, pulled, self.side - SHORTEST)
            spans.append((low, max(fixed, pulled, low + SHORTEST)))
        (left, right), (top, bottom) = spans
        return {"box": self._clamped(left, top, right, bottom)}


class FencePiece(Piece):
    @property
    def handles(self) -> list[Point]:
        return [Point(*self.values[end]) for end in ("from", "to")]

    @property
    def box(self) -> Box:
        xs, ys = zip(*self.handles, strict=True)
        reach = POST_RADIUS
        return Box(min(xs) - reach, min(ys) - reach, max(xs) + reach, max(ys) + reach)

    def covers(self, spot: Point, slack: float) -> bool:
        a, b = self.handles
        nearest = passing_distance(a.x - spot.x, a.y - spot.y, b.x - spot.x, b.y - spot.y)
        return nearest < POST_RADIUS + slack

    def moved(self, dx: float, dy: float) -> Values:
        numbers = self._shifted(dx, dy, *self.handles)
        return {"from": numbers[:2], "to": numbers[2:]}

    def reshaped(self, handle: int, to: Point) -> Values:
        return {("from", "to")[handle]: self._clamped(*to)}


def pieces_of(level: Values) -> list[Piece]:
    """Returns the pieces in the order in which they are drawn."""
    side, pieces = int(level["side"]), list[Piece]()
    middle = Point(side / 2, side / 2)

    def circle(place: KeyPath, values: Values, size_key: str) -> CirclePiece:
        key, context = key_at((*place, size_key)), KeyContext(level, values)
        radius = values.get(size_key, context.resolve(key.default))
        sizes = context.resolve(key.limits)
        return CirclePiece(place, values, side, radius, size_key, sizes, middle)

    pieces += [CurrentPiece(place, values, side) for place, values in _entries(level, "currents")]
    pieces += [circle(place, values, "radius") for place, values in _entries(level, "patches")]
    pieces += [FencePiece(place, values, side) for place, values in _entries(level, "fences")]
    docked = 0.0
    for place, values in (*_entries(level, "beasts"), *_entries(level, "rivals")):
        piece = circle(place, values, "size")
        room = max(2.4 * piece.radius, DOCK_PITCH * side)
        lane, along = divmod(docked, 0.9 * side)
        dock = Point(along + room / 2, side * (1.06 + 2 * DOCK_PITCH * lane) + room / 2)
        docked += room * ("at" not in values)
        pieces.append(replace(piece, default_position=dock))
    for place, values in _entries(level, "items"):
        pieces.append(CirclePiece(place, values, side, MINE_RADIUS, None, (0, 0), middle))
    return [*pieces, circle(START, level, "player_size")]


def _entries(level: Values, section: str) -> Iterator[tuple[KeyPath, Values]]:
    return (((section, n), values) for n, values in enumerate(level.get(section, ()), 1))


def with_values(piece: Piece, values: Values) -> Piece:
    piece = replace(piece, values={**piece.values, **values})
    if isinstance(piece, CirclePiece) and piece.size_key and piece.size_key in values:
        return replace(piece, radius=values[piece.size_key])
    return piece


def moved_onto_field(piece: Piece) -> Piece:
    return with_values(piece, piece.moved(0, 0))
