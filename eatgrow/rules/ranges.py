"""The range of each value that is stored or sent, so that a stranger's data is safe to use."""

from enum import Enum, auto
from typing import Annotated, NamedTuple, TypeVar

from msgspec import Meta, Struct

HUES = 12
TEAMS = 3
MOST_SIDE = 40_000
MOST_CAST = 400
MOST_BODIES = 6400  # of one kind, in one frame
MOST_CELLS_EACH = 64
MOST_FOOD = 150_000
MOST_SCENERY = 500  # posts, currents, props, beasts or hazards
MOST_COUNT = 10**9
MOST_SECONDS = 100_000  # of a round
LONGEST_TEXT = 1000  # code points


class Record(Struct, frozen=True, gc=False, array_like=True):
    """The base of all that leaves a host. A frame has a thousand, so the collector skips them."""


class Grain(NamedTuple):
    """Marks a float that is rounded down to a `1 / per_unit` when it is encoded."""

    per_unit: int
    least: float
    most: float


class Mark(Enum):
    CONTESTANT = auto()  # the value must be the id of someone in the cast
    IMPLIED = auto()  # the value is left out of the columns, and the receiver supplies it


Value = TypeVar("Value")
Implied = Annotated[Value, Mark.IMPLIED]
Many = Annotated[list[Value], Meta(max_length=MOST_BODIES)]
Few = Annotated[list[Value], Meta(max_length=MOST_SCENERY)]

Coordinate = Annotated[float, Grain(3, -MOST_SIDE, MOST_SIDE)]
RoughCoordinate = Annotated[float, Grain(1, -MOST_SIDE, MOST_SIDE)]
Radius = Annotated[float, Grain(10, 0, MOST_SIDE)]
CellRadius = Annotated[float, Grain(10, 1, MOST_SIDE)]
BeastRadius = Annotated[float, Grain(10, 1, 4100)]  # up to the largest puffer, swollen
SmallRadius = Annotated[float, Grain(10, 1, 400)]
Share = Annotated[float, Grain(100, 0, 1)]
Angle = Annotated[float, Grain(60, -1000, 1000)]  # in radians, to about a degree

ExactCoordinate = Annotated[float, Meta(ge=-MOST_SIDE, le=MOST_SIDE)]
Number = Annotated[float, Meta(ge=-MOST_COUNT, le=MOST_COUNT)]
Positive = Annotated[float, Meta(gt=0, le=MOST_COUNT)]
Pair = tuple[Number, Number]
Factor = Annotated[float, Meta(ge=0, le=10)]
Count = Annotated[int, Meta(ge=0, le=MOST_COUNT)]
Step = Annotated[int, Meta(ge=-MOST_COUNT, le=MOST_COUNT)]  # it may lie before the round began
Percent = Annotated[int, Meta(ge=0, le=100)]
Hue = Annotated[int, Meta(ge=0, lt=HUES)]
Team = Annotated[int, Meta(ge=0, lt=TEAMS)]
ContestantId = Annotated[int, Meta(ge=0, lt=MOST_CAST), Mark.CONTESTANT]
CellKey = tuple[ContestantId, Count]  # its owner and its id

Text = Annotated[str, Meta(max_length=LONGEST_TEXT)]
Word = Annotated[str, Meta(pattern=r"\A[a-z0-9_]{0,40}\Z")]  # a key, such as a kind of beast
Words = Annotated[tuple[Word, ...], Meta(max_length=MOST_SCENERY)]
