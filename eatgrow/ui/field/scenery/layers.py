"""What a border is made of. Every depth is in world units, outwards from the wall."""

from collections.abc import Callable
from typing import NamedTuple

from eatgrow.rules.geometry import Box

# An edge traces one bump, given a random size from 0 to 1. It returns how far along the bump each
# point lies, and how far it stands out towards the field, both from 0 to 1.
Edge = Callable[[float], list[tuple[float, float]]]


class Band(NamedTuple):
    """A colour that covers everything beyond its depth, until the next band covers it in turn.

    One at a negative depth lies on the field and ends at the wall, so it must be see-through.
    """

    color: str
    depth: float
    edge: Edge | None = None  # Without one it is straight.
    height: float = 0  # how far the edge stands out towards the field
    length: float = 100  # of one bump; bands with the same edge and length run side by side
    swell: float = 0  # how far it moves in and out, as surf does
    drift: float = 0  # units a second along the wall


class Row(NamedTuple):
    """Pictures that stand round the field, each from a file `border_NAME.svg`."""

    names: str  # to choose from, with spaces between; a dash leaves a gap
    depth: float
    spacing: float
    radius: float
    scatter: float = 0  # how far each may stand from its place
    sway: float = 0  # how far each wanders, as a thing does that floats or flies
    repeats: bool = False  # More rows follow it outwards, for as far as the view goes.
    stagger: bool = False  # It stands half a place further along.
    turns: bool = False  # Its pictures make a quarter turn beside an upright wall.


class Design(NamedTuple):
    bands: tuple[Band, ...]  # from the field outwards
    rows: tuple[Row, ...]
    post: str = "stump"  # A level's fences are made of `post_NAME.svg`.

    def within(self, depth: float) -> "Design":
        """Leaves out whatever reaches beyond a depth."""
        bands = tuple(band for band in self.bands if band.depth <= depth)
        rows = tuple(row for row in self.rows if row.depth + row.radius + row.scatter <= depth)
        return Design(bands, rows, self.post)


class Side(NamedTuple):
    """One wall, and the part of it and of the land beyond it that is in view."""

    upright: bool
    outwards: int  # 1 if the land lies to the right or below, else -1
    wall: float  # its x if it is upright, else its y
    start: float  # its ends
    end: float
    first: float  # the ends of the view, measured along it
    last: float
    near: float  # the least depth in view, and the greatest
    far: float

    @classmethod
    def all_of(cls, field: Box, view: Box) -> list["Side"]:
        across = field.left, field.right, view.left, view.right
        down = field.top, field.bottom, view.top, view.bottom
        top, left, right, bottom = field.top, field.left, field.right, field.bottom
        return [
            cls(False, -1, top, *across, top - view.bottom, top - view.top),
            cls(True, -1, left, *down, left - view.right, left - view.left),
            cls(True, 1, right, *down, view.left - right, view.right - right),
            cls(False, 1, bottom, *across, view.top - bottom, view.bottom - bottom),
        ]

    @property
    def forwards(self) -> bool:
        """Each side looks after one corner. It is the one at its start if this is true."""
        return self.upright == (self.outwards > 0)
