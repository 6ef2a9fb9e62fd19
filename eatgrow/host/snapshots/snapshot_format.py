"""A round in mid-play, field by field. A later version may add fields that have defaults."""

from typing import Annotated

from msgspec import Meta, Struct

from eatgrow.protocol.stored_spec import Hue, StoredSpec, Team, Text
from eatgrow.rules.arena.beasts import Mood, Stance
from eatgrow.rules.evolve.genome import TOP_RANK
from eatgrow.rules.evolve.scales import SCALES
from eatgrow.rules.ranges import (
    MOST_CAST,
    MOST_FOOD,
    MOST_SIDE,
    CellKey,
    Count,
    Percent,
    Who,
    Word,
)

Number = Annotated[float, Meta(ge=-1e9, le=1e9)]
Positive = Annotated[float, Meta(gt=0, le=1e9)]
Pair = tuple[Number, Number]
Step = Annotated[int, Meta(ge=-(10**9), le=10**9)]  # which may lie before the round began
Position = tuple[Count, Number | None]  # of a random stream
RestingFood = tuple[Number, Number, Positive, Hue, bool, Annotated[int, Meta(ge=-1)], Count]

MOST_DRAWS = 10**9  # of all streams together, each of which has to be wound on that far


class SavedCell(Struct):
    id: Count
    place: Pair
    mass: Positive
    velocity: Pair
    lunge: Pair
    merges_at: Count


class SavedContestant(Struct, rename={"death": "demise"}):
    cells: list[SavedCell]
    cells_made: Count
    place: Pair
    aim: Pair
    shield: Count
    haste: Positive
    splits_from: Count
    ejects_from: Count
    powers: dict[Word, Count]
    mass_limit: Positive | None
    death: tuple[Count, Who | Word, Positive, Positive, Word] | None
    mined_at: Count | None
    killed_at: Count | None
    victims: list[Who]
    tally: dict[Word, int | Number]
    mutations: dict[Word, Annotated[int, Meta(ge=1, le=TOP_RANK)]] = {}
    traits: tuple[Positive, Positive, Number, tuple[Word, ...]] = (1, 1, 1, ())


class SavedMind(Struct, array_like=True):
    rival: Who
    plan: tuple[Number, Count, bool, bool, Number]
    watching: CellKey | None
    course: Number
    noticed: frozenset[Who]
    roaming: bool
    aimed: Count
    baited_at: Step
    chased: Number
    rests_until: Count
    stood_at: Step
    giver: Who | None
    escorts_until: Count
    anchor: Pair
    lingered: Number
    trail: list[tuple[Pair, bool]]
    way_out: Number | None


class SavedFood(Struct, array_like=True):
    place: Pair
    radius: Positive
    hue: Hue
    velocity: Pair
    regrows: bool
    source: Who | None
    source_waits_until: Count
    pushes: bool


class SavedMine(Struct):
    id: Count
    place: Pair
    percent: Percent
    velocity: Pair
    pushed_by: Who | None
    drift: Pair | None
    last_place: Pair | None = None


class SavedProp(Struct):
    id: Count
    kind: Word
    place: Pair
    radius: Positive
    velocity: Pair


class SavedBeast(Struct):
    x: Number
    y: Number
    radius: Positive
    vx: Number
    vy: Number
    kind: Word
    ways: Word
    id: Count
    facing: Number
    mood: Mood
    until: Count
    stance: Stance
    aim_x: Number
    aim_y: Number
    parent: Count
    health: Count
    full_health: Count
    count: Count


class SavedHazard(Struct):
    x: Number
    y: Number
    radius: Positive
    kind: Word
    end_x: Number
    end_y: Number
    announced: Count
    strikes: Count
    ends: Count
    source: Count
    toll: Percent
    pull: Number


class SavedJourney(Struct):
    scale: Annotated[int, Meta(ge=0, lt=len(SCALES))]
    score: Count
    began: Count
    choices: Count
    offer: tuple[Word, ...]
    guarded_from: Count | None
    guardians: Count


class SavedEntrant(Struct):
    personality: Word
    size: Positive
    name: Text | None
    marked: bool
    team: Team | None
    regular: Word | None
    grudge: bool
    at: Pair | None = None


class SavedSetup(Struct):
    """So that the round goes on in its own world if a later version changes the standard one."""

    side: Annotated[float, Meta(ge=500, le=MOST_SIDE)]
    pellets: Annotated[int, Meta(ge=0, le=MOST_FOOD)]
    mines: Count
    rivals: Annotated[list[SavedEntrant], Meta(max_length=MOST_CAST)]
    difficulty: Word
    seconds: Annotated[int, Meta(ge=1)]
    player_size: Positive
    pellets_regrow: bool
    start: Pair | None = None


class SavedArena(Struct, tag="arena"):
    setup: SavedSetup
    age: Count
    bounds: tuple[Number, Number, Number, Number]
    contestants: list[SavedContestant]
    food: list[SavedFood]  # in flight; older files have the resting food here too
    mines: list[SavedMine]
    props: list[SavedProp]
    absent: list[tuple[Who, Count]]
    timers: dict[str, list[int]]
    last_id: Count
    sizes: Annotated[list[Number], Meta(min_length=1)]
    rank_when_eaten: Count
    beasts: list[SavedBeast] = []
    hazards: list[SavedHazard] = []
    journey: SavedJourney | None = None
    resting: bytes = b""  # a PACKED_FOOD for each, which holds a RestingFood
    places: dict[str, tuple[tuple[Number, Number, Positive], ...]] = {}
    leader: Who | None = None
    wanted: Who | None = None
    minds: list[SavedMind] = []
    luck: dict[str, Position] | None = None  # older files have none, and so start afresh
    luck_fresh_from: Count = 0


class SavedClassic(Struct, tag="classic"):
    age: Count
    player: tuple[Number, Number, Positive]
    color: Word
    peak_radius: Positive
    meals: Count
    mines_hit: Count
    won: bool
    food: list[tuple[Number, Number, Positive, Word]]
    mines: list[tuple[Number, Number, Percent, Count | None, bool]]
    luck: Position | None = None  # older files have none


class Snapshot(Struct):
    spec: StoredSpec
    state: SavedArena | SavedClassic
