"""The range of each value that is stored or sent, so that untrusted data is safe to use."""

from enum import Enum, auto
from typing import Annotated, NamedTuple, TypeVar

from msgspec import Meta, Struct

HUES = 12
TEAMS = 3
MAX_SIDE = 40_000
MAX_CAST = 400
MAX_BODIES = 6400  # of one kind, in one frame
MAX_CELLS_EACH = 64
MAX_FOOD = 150_000
MAX_SCENERY = 500  # posts, currents, props, beasts or hazards
MAX_COUNT = 10**9
MAX_SECONDS = 100_000  # of a round
LONGEST_TEXT = 1000  # code points


class Record(Struct, frozen=True, gc=False, array_like=True):
    """The base of all that leaves a host. It is so common that garbage collection skips it."""


class Quantized(NamedTuple):
    """Marks a float that is rounded down to a `1 / per_unit` when it is encoded."""

    per_unit: int
    least: float
    most: float


class Mark(Enum):
    CONTESTANT = auto()  # the value must be the id of someone in the cast
    IMPLIED = auto()  # the value is left out of the columns, and the receiver supplies it


Value = TypeVar("Value")
Implied = Annotated[Value, Mark.IMPLIED]
BodyList = Annotated[list[Value], Meta(max_length=MAX_BODIES)]
SceneryList = Annotated[list[Value], Meta(max_length=MAX_SCENERY)]

Coordinate = Annotated[float, Quantized(3, -MAX_SIDE, MAX_SIDE)]
RoughCoordinate = Annotated[float, Quantized(1, -MAX_SIDE, MAX_SIDE)]
Radius = Annotated[float, Quantized(10, 0, MAX_SIDE)]
CellRadius = Annotated[float, Quantized(10, 1, MAX_SIDE)]
BeastRadius = Annotated[float, Quantized(10, 1, 4100)]  # up to the largest puffer, swollen
SmallRadius = Annotated[float, Quantized(10, 1, 400)]
Share = Annotated[float, Quantized(100, 0, 1)]
Angle = Annotated[float, Quantized(60, -1000, 1000)]  # in radians, to about a degree

ExactCoordinate = Annotated[float, Meta(ge=-MAX_SIDE, le=MAX_SIDE)]
Number = Annotated[float, Meta(ge=-MAX_COUNT, le=MAX_COUNT)]
Positive = Annotated[float, Meta(gt=0, le=MAX_COUNT)]
Pair = tuple[Number, Number]
Factor = Annotated[float, Meta(ge=0, le=10)]
Count = Annotated[int, Meta(ge=0, le=MAX_COUNT)]
Step = Annotated[int, Meta(ge=-MAX_COUNT, le=MAX_COUNT)]  # it may lie before the round began
Percent = Annotated[int, Meta(ge=0, le=100)]
Hue = Annotated[int, Meta(ge=0, lt=HUES)]
Team = Annotated[int, Meta(ge=0, lt=TEAMS)]
ContestantId = Annotated[int, Meta(ge=0, lt=MAX_CAST), Mark.CONTESTANT]
CellKey = tuple[ContestantId, Count]  # its owner and its id

Text = Annotated[str, Meta(max_length=LONGEST_TEXT)]
Word = Annotated[str, Meta(pattern=r"\A[a-z0-9_]{0,40}\Z")]  # a key, such as a kind of beast
Words = Annotated[tuple[Word, ...], Meta(max_length=MAX_SCENERY)]
