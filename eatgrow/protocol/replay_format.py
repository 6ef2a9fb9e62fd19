"""What a replay's blocks hold: a label, a setting, and then a reel for each second.

Every number has its range here, so that nothing from a stranger's file reaches the game unchecked.
Cells and mines are stored as columns, because what repeats from sample to sample compresses away.
"""

from typing import Annotated, TypeVar

from msgspec import Meta, Raw, Struct

from eatgrow.protocol.blocks import MOST_BLOCKS, Format
from eatgrow.protocol.flaws import damaged
from eatgrow.protocol.packed_food import BITS
from eatgrow.protocol.stored_spec import Hue, StoredSpec, Team, Text
from eatgrow.rules.arena.beasts import Mood, Stance
from eatgrow.rules.events import Deed
from eatgrow.rules.evolve.genome import MOST_MUTATIONS
from eatgrow.rules.evolve.scales import SCALES

REPLAY = Format("replay", 1)
SUFFIX = ".eatgrow"

STEPS_PER_SAMPLE = 3
SAMPLES_PER_REEL = 20
REELS_PER_KEY = 10  # a key reel lists all the food, so a seek reads at most this many reels
GRAIN = 3  # places of cells are in thirds of a unit
RADIUS_GRAIN = 10

MOST_LABEL_BYTES = 100_000
MOST_SETTING_BYTES = 1_000_000
MOST_REEL_BYTES = 4_000_000
MOST_SIDE = 40_000
MOST_CAST = 400
MOST_BODIES = 6400  # of one kind, in one sample
MOST_CELLS_EACH = 64
MOST_FOOD = 150_000
MOST_KILLS = 20_000
MOST_SCENERY = 500  # posts, currents or props

Count = Annotated[int, Meta(ge=0, le=10**9)]
Who = Annotated[int, Meta(ge=0, lt=MOST_CAST)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Place = Annotated[int, Meta(ge=-MOST_SIDE, le=MOST_SIDE)]
FinePlace = Annotated[int, Meta(ge=-MOST_SIDE * GRAIN, le=MOST_SIDE * GRAIN)]
CellRadius = Annotated[int, Meta(ge=RADIUS_GRAIN, le=MOST_SIDE * RADIUS_GRAIN)]
SmallRadius = Annotated[int, Meta(ge=0, le=400)]
Radius = Annotated[int, Meta(ge=0, le=MOST_SIDE)]
BeastRadius = Annotated[int, Meta(ge=1, le=4100)]  # the largest puffer, swollen
Speed = Annotated[int, Meta(ge=-1000, le=1000)]
Word = Annotated[str, Meta(pattern=r"\A[a-z0-9_]{1,40}\Z")]

Entry = TypeVar("Entry")
Column = Annotated[list[Entry], Meta(max_length=MOST_BODIES)]
Few = Annotated[list[Entry], Meta(max_length=MOST_SCENERY)]

CellKey = tuple[Who, Count]  # its owner, and its id
Crumbs = Annotated[list[Annotated[int, Meta(ge=0, lt=2**BITS)]], Meta(max_length=MOST_FOOD)]


class ReplayLabel(Struct):
    """Enough for a line in a list."""

    spec: StoredSpec
    recorded_at: Annotated[int, Meta(ge=0, le=10**11)]  # seconds since the epoch
    steps: Count
    won: bool
    score: Count
    rank: Count
    stars: Annotated[int, Meta(ge=0, le=3)]


class Role(Struct):
    name: Text
    hue: Hue
    personality: Text | None
    marked: bool
    team: Team | None
    skin: Text
    trail: Text
    safe_from: Annotated[list[Who], Meta(max_length=MOST_CAST)]


class Kill(Struct, array_like=True):
    sample: Count
    eater: Who
    eaten: Who


class ReelNote(Struct, array_like=True):
    samples: Annotated[int, Meta(ge=1, le=SAMPLES_PER_REEL)]
    key: bool


class Setting(Struct):
    """All that stays the same for the whole round, and where to find the rest."""

    side: Annotated[int, Meta(ge=500, le=MOST_SIDE)]
    seconds: Annotated[int, Meta(ge=1, le=MOST_BLOCKS)]
    cast: Annotated[list[Role], Meta(min_length=1, max_length=MOST_CAST)]
    posts: Few[tuple[Place, Place, SmallRadius]]
    currents: Few[tuple[Place, Place, Place, Place, Speed, Speed]]
    sight: Annotated[int, Meta(ge=1, le=MOST_SIDE)] | None
    kills: Annotated[list[Kill], Meta(max_length=MOST_KILLS)]
    reels: Annotated[list[ReelNote], Meta(min_length=1, max_length=MOST_BLOCKS)]


class Swallowed(Struct, array_like=True, tag=0):
    """A meal, or a merger where both are one contestant's."""

    gone: CellKey
    kept: CellKey
    streak: Count  # of kills, with this one; 0 unless it was the last piece


class Blasted(Struct, array_like=True, tag=1):
    victim: CellKey
    x: Place
    y: Place
    percent: Percent


class Lunged(Struct, array_like=True, tag=2):
    cell: CellKey


class Shot(Struct, array_like=True, tag=3):
    cell: CellKey


class PickedUp(Struct, array_like=True, tag=4):
    cell: CellKey
    power: Word


class Caught(Struct, array_like=True, tag=5):
    beast: Count
    cell: CellKey


class Devoured(Struct, array_like=True, tag=6):
    cell: CellKey
    beast: Count
    last: bool  # of its owner's pieces


class Befell(Struct, array_like=True, tag=7):
    deed: Deed
    place: tuple[Place, Place, Radius]
    cell: CellKey | None  # if the place is one
    subject: Word


Happening = Swallowed | Blasted | Lunged | Shot | PickedUp | Caught | Devoured | Befell
Small = Annotated[int, Meta(ge=0, le=1000)]


class Wilds(Struct, array_like=True):
    """The beasts and hazards of a sample."""

    # id, kind, x, y, radius, facing in degrees, mood, the step at which it ends, stance and parent
    beasts: tuple[
        Few[Count], Few[Word], Few[Place], Few[Place], Few[BeastRadius],
        Few[Small], Few[Mood], Few[Count], Few[Stance], Few[Count],
    ]  # fmt: skip
    bosses: Few[tuple[Count, Percent, Percent]]  # id, health and full health
    # kind, x, y, radius, the other end, when it is announced, strikes and ends, and its source
    hazards: Few[tuple[Word, Place, Place, Radius, Place, Place, Count, Count, Count, Count]]

    def __post_init__(self) -> None:
        if len({len(column) for column in self.beasts}) > 1:
            raise ValueError("columns of unequal length")


class Evolved(Struct, array_like=True):
    """The player of a run of Evolve."""

    scale: Annotated[int, Meta(ge=0, lt=len(SCALES))]
    score: Count
    mutations: Annotated[list[tuple[Word, Small]], Meta(max_length=MOST_MUTATIONS)]  # and ranks
    spent: Few[Word]
    traits: tuple[Small, Small, Small]  # gape, bulk and scent, in percent


class Watch(Struct, array_like=True):
    """What the commentator goes by."""

    crowned: Who | None
    aimed: Column[tuple[Who, Count]]  # a person, and the id of a mine that is aimed at them


class Sample(Struct, array_like=True):
    """All that moves, at one moment."""

    bounds: tuple[FinePlace, FinePlace, FinePlace, FinePlace]
    progress: tuple[Count, Count] | None
    cells: tuple[
        Column[Who], Column[Count], Column[FinePlace], Column[FinePlace], Column[CellRadius]
    ]
    mines: tuple[Column[Count], Column[FinePlace], Column[FinePlace], Column[Percent]]
    # x, y, the way that it came along each in a step, radius and hue
    flying: tuple[
        Column[Place], Column[Place], Column[Place], Column[Place], Column[SmallRadius], Column[Hue]
    ]
    props: Few[tuple[Count, Word, Place, Place, Radius]]
    shielded: Column[Who]
    gazes: Column[tuple[Who, CellKey]]
    powers: Few[tuple[Who, Word, Count]]
    happenings: Column[Happening]  # since the sample before
    wilds: Wilds | None = None
    evolved: Evolved | None = None
    watch: Watch | None = None  # older files have none

    def __post_init__(self) -> None:
        for columns in (self.cells, self.mines, self.flying):
            if len({len(column) for column in columns}) > 1:
                raise ValueError("columns of unequal length")


class FoodChange(Struct, array_like=True):
    gone: Crumbs
    come: Crumbs

    def apply_to(self, crumbs: set[int]) -> None:
        crumbs.difference_update(self.gone)
        crumbs.update(self.come)
        if len(crumbs) > MOST_FOOD:
            raise damaged()


class Reel(Struct):
    food: Crumbs | None  # in a key reel: all of it before the first change, as gaps
    changes: Annotated[list[FoodChange], Meta(max_length=SAMPLES_PER_REEL)]  # one for each sample
    samples: Annotated[list[Raw], Meta(max_length=SAMPLES_PER_REEL)]  # each read only if shown
