"""What a border is made of. Every depth is in world units, outwards from the wall."""

from typing import NamedTuple

from eatgrow.ui.field.scenery.edges import Edge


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
