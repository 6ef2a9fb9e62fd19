"""Reads the replays of version 1, and turns them into today's updates.

They hold no cooldowns or deaths, and do not say who ate which food. The oldest do not say which
mines are aimed at a player either.
"""

import math
from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate
from typing import Annotated, Any

from msgspec import Meta, Raw, Struct, msgpack

from eatgrow.protocol.blocks import parse
from eatgrow.protocol.bodies import (
    BeastState,
    CellState,
    ContestantState,
    FoodState,
    HazardState,
    Identity,
    MineState,
    PlayerState,
    PropState,
    TraitsState,
)
from eatgrow.protocol.codec import NIL, Decoder, FieldAndCast, fill_implied_in_place
from eatgrow.protocol.flaws import damaged
from eatgrow.protocol.frame import Field, Frame, JourneyState
from eatgrow.protocol.packed_food import BITS, Foods, unpack_food
from eatgrow.protocol.replay_format import (
    STEPS_PER_SAMPLE,
    Chunk,
    ChunkEntries,
    Contents,
    Kills,
    ReplayLabel,
)
from eatgrow.protocol.update import FoodChange, Update, merged_food
from eatgrow.rules import events
from eatgrow.rules.arena.beasts import Mood, Stance
from eatgrow.rules.arena.bodies import Current
from eatgrow.rules.arena.food import PELLET_RADIUS
from eatgrow.rules.arena.mines import DAZE, MINE_RADIUS
from eatgrow.rules.arena.progress import CROWN_SIZE, Progress
from eatgrow.rules.events import Event, IncidentKind, Kind, Ref
from eatgrow.rules.evolve.genome import MAX_MUTATIONS, MUTATIONS, TOP_RANK
from eatgrow.rules.evolve.scales import SCALES
from eatgrow.rules.geometry import Box, Point, distance
from eatgrow.rules.modes.spooks import spook_kind
from eatgrow.rules.ranges import (
    MAX_BODIES,
    MAX_CAST,
    MAX_CELLS_EACH,
    MAX_SIDE,
    BodyList,
    CellKey,
    ContestantId,
    Count,
    Hue,
    Percent,
    SceneryList,
    Team,
    Text,
    Word,
)

SWALLOW_REACH = 40  # how far an eater may have gone on by the next sample

# These are fixed-point integers, in whole world units, thirds and tenths.
Unit = Annotated[int, Meta(ge=-MAX_SIDE, le=MAX_SIDE)]
Third = Annotated[int, Meta(ge=-3 * MAX_SIDE, le=3 * MAX_SIDE)]
Tenth = Annotated[int, Meta(ge=10, le=10 * MAX_SIDE)]
Size = Annotated[int, Meta(ge=0, le=MAX_SIDE)]
SmallSize = Annotated[int, Meta(ge=0, le=400)]
BeastSize = Annotated[int, Meta(ge=1, le=4100)]
Small = Annotated[int, Meta(ge=0, le=1000)]


class OldIdentity(Struct):
    name: Text
    hue: Hue
    personality: Text | None
    marked: bool
    team: Team | None
    skin: Text
    trail: Text
    safe_from: Annotated[frozenset[ContestantId], Meta(max_length=MAX_CAST)]


class Header(Struct):
    side: Annotated[int, Meta(ge=500, le=MAX_SIDE)]
    seconds: Annotated[int, Meta(ge=1, le=2000)]
    cast: Annotated[list[OldIdentity], Meta(max_length=MAX_CAST)]
    posts: SceneryList[tuple[Unit, Unit, SmallSize]]
    currents: SceneryList[tuple[Unit, Unit, Unit, Unit, Unit, Unit]]
    sight: Annotated[int, Meta(ge=1, le=MAX_SIDE)] | None
    kills: Kills
    reels: ChunkEntries


class OldChunk(Struct):
    food: Raw  # in a keyframe, all of it before the first change, as gaps between values
    changes: SceneryList[tuple[Foods, Foods]]  # what has gone and come, for each sample
    samples: Chunk


# An event is its number and then the values that these give the types of.
EVENTS: dict[int, Any] = {
    0: tuple[int, CellKey, CellKey, Count],  # a meal or merger: gone, kept and any streak of kills
    1: tuple[int, CellKey, Unit, Unit, Percent],  # a mine's hit
    2: tuple[int, CellKey],  # a split
    3: tuple[int, CellKey],  # an ejection
    4: tuple[int, CellKey, Word],  # a power-up
    5: tuple[int, Count, CellKey],  # a cell eats a beast
    6: tuple[int, CellKey, Count, bool],  # a beast eats a cell, which may be its owner's last
    7: tuple[int, IncidentKind, tuple[Unit, Unit, Size], CellKey | None, Word],  # an incident
}
# Id, kind, x, y, radius, facing in degrees, mood, the step at which that ends, stance and parent.
BeastColumns = tuple[
    SceneryList[Count], SceneryList[Word], SceneryList[Unit], SceneryList[Unit],
    SceneryList[BeastSize], SceneryList[Small], SceneryList[Mood], SceneryList[Count],
    SceneryList[Stance], SceneryList[Count],
]  # fmt: skip
HazardRow = tuple[Word, Unit, Unit, Size, Unit, Unit, Count, Count, Count, Count]


class EventNumber(Struct, array_like=True):
    number: int


class Evolved(Struct, array_like=True):
    scale: Annotated[int, Meta(ge=0, lt=len(SCALES))]
    score: Count
    mutations: Annotated[list[tuple[Word, Small]], Meta(max_length=MAX_MUTATIONS)]
    spent: SceneryList[Word]
    traits: tuple[Small, Small, Small]  # gape, bulk and scent, in percent


class Sample(Struct, array_like=True):
    bounds: tuple[Third, Third, Third, Third]
    progress: tuple[Count, Count] | None
    cells: tuple[
        BodyList[ContestantId], BodyList[Count], BodyList[Third], BodyList[Third], BodyList[Tenth]
    ]
    mines: tuple[BodyList[Count], BodyList[Third], BodyList[Third], BodyList[Percent]]
    flying: tuple[
        BodyList[Unit],
        BodyList[Unit],
        BodyList[Unit],
        BodyList[Unit],
        BodyList[SmallSize],
        BodyList[Hue],
    ]
    props: SceneryList[tuple[Count, Word, Unit, Unit, Size]]
    shielded: BodyList[ContestantId]
    gazes: BodyList[tuple[ContestantId, CellKey]]
    powers: SceneryList[tuple[ContestantId, Word, Count]]
    events: BodyList[Raw]
    beasts: (
        tuple[BeastColumns, SceneryList[tuple[Count, Percent, Percent]], SceneryList[HazardRow]]
        | None
    ) = None
    evolved: Evolved | None = None
    # This holds the leader and the aimed mines.
    watch: tuple[ContestantId | None, BodyList[tuple[ContestantId, Count]]] | None = None


class OldPacket(Struct, array_like=True):
    index: int
    all_food: Raw
    change: tuple[list[int], list[int]]
    sample: Raw


def contents_of(block: bytes) -> Contents:
    header = parse(block, Header)
    currents = [Current(Box(*each[:4]), *each[4:]) for each in header.currents]
    field = Field(header.side, header.seconds, [*header.posts], currents, header.sight)
    cast = tuple(
        Identity(
            n, r.name, r.hue, r.skin, r.trail, r.team, not r.personality, r.marked, r.safe_from
        )
        for n, r in enumerate(header.cast)
    )
    return Contents(header.kills, header.reels, FieldAndCast(field, cast))


def packets_of(block: bytes, first_index: int) -> list[Raw]:
    chunk = parse(block, OldChunk)
    if len(chunk.changes) != len(chunk.samples):
        raise damaged()
    return [
        Raw(msgpack.encode(OldPacket(first_index + n, NIL if n else chunk.food, change, sample)))
        for n, (change, sample) in enumerate(zip(chunk.changes, chunk.samples, strict=True))
    ]


class Version1Decoder(Decoder):
    def __init__(self, scene: FieldAndCast, label: ReplayLabel) -> None:
        self._field, self._cast, self._label = scene.field, scene.cast, label
        self._dazed_until: dict[int, int] = {}

    def skip(self, data: bytes | Raw) -> FoodChange:
        return _food_change(parse(data, OldPacket), wants_keyframe=True)

    def decode(self, data: bytes | Raw, before: Frame | None) -> Update:
        packet = parse(data, OldPacket)
        sample, food = parse(packet.sample, Sample), _food_change(packet, before is None)
        age = min(packet.index * STEPS_PER_SAMPLE, self._label.steps)
        if before is None:
            self._dazed_until.clear()
        try:
            frame = self._frame(sample, age, before)
            happened = [*_events(sample, frame, before or frame), *_meals(packet.change[0], frame)]
        except (ValueError, LookupError):  # columns of unequal length, or an unknown number
            raise damaged() from None
        for event in happened:
            if isinstance(event, events.MineHit) and event.victim.owner is not None:
                self._dazed_until[event.victim.owner] = age + DAZE
        if age == self._label.steps and self._label.won:
            happened.append(events.Won())
        return fill_implied_in_place(Update(frame, happened, food), before)

    def _frame(self, sample: Sample, age: int, before: Frame | None) -> Frame:
        contestants, evolved = self._contestants(sample, age, before), sample.evolved
        columns, bosses, hazards = sample.beasts or ((), [], [])
        healths = {number: (health, full) for number, health, full in bosses}
        leader = sample.watch[0] if sample.watch else _biggest(contestants)
        return Frame(
            field=self._field,
            cast=self._cast,
            age=age,
            bounds=Box(*(edge / 3 for edge in sample.bounds)),
            contestants=contestants,
            players={who.id: _player(who.id, sample) for who in self._cast if who.is_person},
            mines=[
                MineState(x / 3, y / 3, MINE_RADIUS, 0, 0, number, percent)
                for number, x, y, percent in zip(*sample.mines, strict=True)
            ],
            props=[
                PropState(x, y, r, 0, 0, number, kind) for number, kind, x, y, r in sample.props
            ],
            flying_food=[
                FoodState(x, y, radius, x - dx, y - dy, hue)
                for x, y, dx, dy, radius, hue in zip(*sample.flying, strict=True)
            ],
            beasts=[_beast(healths, *row) for row in zip(*columns, strict=True)],
            hazards=[HazardState(*each[1:4], each[0], *each[4:]) for each in hazards],
            leader=leader,
            progress=sample.progress and Progress(*sample.progress),
            journey=JourneyState(evolved.scale, evolved.score, 0) if evolved else None,
        )

    def _contestants(self, sample: Sample, age: int, before: Frame | None) -> list[ContestantState]:
        cells: list[list[CellState]] = [[] for _ in self._cast]
        for owner, number, x, y, radius in zip(*sample.cells, strict=True):
            cells[owner].append(CellState(x / 3, y / 3, radius / 10, 0, 0, owner, number))
        if max(map(len, cells), default=0) > MAX_CELLS_EACH:
            raise damaged()
        shielded, gazes, dazed = set(sample.shielded), dict(sample.gazes), self._dazed_until
        props = {kind: Point(x, y) for _, kind, x, y, _ in sample.props}
        middle, contestants = Point(self._field.side / 2, self._field.side / 2), []
        for n, own in enumerate(cells):
            place = middle
            if not own:
                place = props.get(spook_kind(n), before.contestants[n].centre if before else middle)
            is_dazed = age < dazed.get(n, 0)
            contestants.append(
                ContestantState(n, *place, 0, own, n in shielded, is_dazed, gazes.get(n))
            )
        return contestants


def _food_change(packet: OldPacket, wants_keyframe: bool) -> FoodChange:
    change = FoodChange(*packet.change)
    if packet.all_food == NIL or not wants_keyframe:
        return change
    if sum(gaps := parse(packet.all_food, Foods)) >> BITS:
        raise damaged()
    return merged_food([FoodChange([], list(accumulate(gaps)), is_keyframe=True), change])


def _biggest(contestants: list[ContestantState]) -> int | None:
    sizes = [math.hypot(*(cell.radius for cell in each.cells)) for each in contestants]
    return sizes.index(max(sizes)) if max(sizes) >= CROWN_SIZE else None


def _player(seat: int, sample: Sample) -> PlayerState:
    evolved = sample.evolved or Evolved(0, 0, [], [], (100, 100, 100))
    gape, bulk, scent = (percent / 100 for percent in evolved.traits)
    return PlayerState(
        id=seat,
        splits_from=0,
        ejects_from=0,
        powers={power: left for who, power, left in sample.powers if who == seat},
        mutations={key: min(rank, TOP_RANK) for key, rank in evolved.mutations if key in MUTATIONS},
        traits=TraitsState(gape, bulk, scent, tuple(evolved.spent)),
        death=None,
        returns_at=None,
        aimed_mines=[mine for who, mine in sample.watch[1] if who == seat]
        if sample.watch
        else None,
    )


def _beast(healths: dict[int, tuple[int, int]], *row: Any) -> BeastState:
    number, kind, x, y, radius, degrees, mood, until, stance, parent = row
    facing, (health, full) = math.radians(degrees), healths.get(number, (0, 0))
    return BeastState(
        x, y, radius, 0, 0, number, kind, facing, mood, until, stance, parent, health, full
    )


def _events(sample: Sample, frame: Frame, before: Frame) -> Iterator[Event]:
    """Leaves out the events of a body that came and went between two samples."""

    def cell(key: tuple[int, int]) -> Ref | None:
        found = frame.cell(key) or before.cell(key)
        return _ref(found) if found else None

    def beast(number: int) -> Ref | None:
        found = (each for each in frame.beasts + before.beasts if each.id == number)
        return next((Ref(Kind.BEAST, b.x, b.y, b.radius, b.id) for b in found), None)

    for raw in sample.events:
        match parse(raw, EVENTS[parse(raw, EventNumber).number]):
            case 0, key, other, streak if (gone := cell(key)) and (kept := cell(other)):
                yield (events.Merged if gone.owner == kept.owner else events.Ate)(gone, kept)
                if streak:
                    yield events.Eliminated(gone, kept, streak)
            case 1, key, x, y, percent if victim := cell(key):
                yield events.MineHit(Ref(Kind.MINE, x, y, MINE_RADIUS), victim, percent)
            case 2, key if half := cell(key):
                yield events.Split(half)
            case 3, key if shooter := cell(key):
                yield events.Ejected(shooter)
            case 4, key, power if taker := cell(key):
                yield events.PoweredUp(power, taker)
            case 5, number, key if (meal := beast(number)) and (eater := cell(key)):
                yield events.Ate(meal, eater)
            case 6, key, number, last if (meal := cell(key)) and (eater := beast(number)):
                yield events.Ate(meal, eater)
                if last:
                    yield events.Eliminated(meal, eater)
            case 7, kind, place, key, subject:
                yield events.Incident(kind, (key and cell(key)) or Ref(Kind.PLACE, *place), subject)


def _meals(gone: list[int], frame: Frame) -> Iterator[Event]:
    """Takes the eater of each food to be a cell that lies over it."""
    cells = sorted(frame.cells(), key=lambda cell: cell.x) if gone else []
    xs = [cell.x for cell in cells]
    reach = max((cell.radius for cell in cells), default=0) + SWALLOW_REACH
    for food in map(unpack_food, gone[:MAX_BODIES]):
        for cell in cells[bisect_left(xs, food.x - reach) : bisect_left(xs, food.x + reach)]:
            if abs(cell.y - food.y) < reach and distance(cell, food) < cell.radius + SWALLOW_REACH:
                kind = Kind.PELLET if food.radius == PELLET_RADIUS else Kind.FOOD
                yield events.Ate(Ref(kind, food.x, food.y, food.radius, hue=food.hue), _ref(cell))
                break


def _ref(cell: CellState) -> Ref:
    return Ref(Kind.CELL, cell.x, cell.y, cell.radius, cell.id, cell.owner)
