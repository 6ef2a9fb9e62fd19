"""What lives in an arena.

A snapshot saves these classes as they are, so each field states its range and names other
contestants by id. A field that is renamed or removed needs a migration.
"""

import math
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from msgspec import Struct

from eatgrow.rules.economy.shop import PLAIN
from eatgrow.rules.events import Kind, Ref
from eatgrow.rules.geometry import Box, Circle, Point
from eatgrow.rules.ranges import (
    CellKey,
    ContestantId,
    Count,
    Hue,
    Number,
    Pair,
    Percent,
    Positive,
    Team,
    Text,
    Word,
    Words,
)

START_RADIUS = 30
START_MASS = START_RADIUS**2
START_SPEED = 355  # units a second, which crosses a 16:9 view in four seconds
SPEED_EXPONENT = -0.44


def speed_of(radius: float) -> float:
    speed: float = START_SPEED * (radius / START_RADIUS) ** SPEED_EXPONENT
    return speed


class ContestantSpec(Struct, frozen=True):
    """The fixed settings with which a contestant enters a round."""

    personality: Word | None = None  # a bot's; a player has none
    size: Positive = START_RADIUS
    name: Text | None = None
    marked: bool = False  # whether it is the quarry or the threat of a level's goal
    team: Team | None = None
    regular: Word | None = None  # which of the league's recurring rivals it is
    grudge: bool = False  # whether it goes for a player before other prey
    at: Pair | None = None  # where it starts, if not at a random place
    handicap: Count = 0  # a player's, as an index into the party's handicaps


@dataclass(slots=True, eq=False)
class Body(Circle):
    vx: Number = 0  # units a second
    vy: Number = 0
    last_x: Number = math.inf  # where the step began; a new body began it where it is
    last_y: Number = math.inf
    indexed_left: Number = 0  # where its left edge was when the spatial index took it in

    def __post_init__(self) -> None:
        if self.last_x == math.inf or self.last_y == math.inf:
            self.last_x, self.last_y = self.x, self.y

    def ref(self) -> Ref:
        """Returns how an event names this body."""
        return Ref(Kind.PLACE, self.x, self.y, self.radius)


@dataclass(slots=True, eq=False, kw_only=True)
class Food(Body):
    """A pellet, a blob that a cell has ejected, or a scrap that a mine has knocked off one."""

    hue: Hue
    regrows: bool = False  # It marks a pellet, even where none regrow, and not lost mass.
    source_id: ContestantId | None = None  # the contestant that lost it
    source_waits_until: Count = 0  # the step from which that contestant may eat it back
    pushes: bool = False  # whether it would push a mine that it hits

    def ref(self) -> Ref:
        kind = Kind.PELLET if self.regrows else Kind.FOOD
        return Ref(kind, self.x, self.y, self.radius, 0, self.source_id, self.hue)


@dataclass(slots=True, eq=False, kw_only=True)
class Mine(Body):
    percent: Percent  # the share of a cell's mass that it takes
    id: Count = 0
    pusher_id: ContestantId | None = None  # the contestant that shot it, while it is moving
    drift: Point | None = None  # its own velocity, where mines drift

    def ref(self) -> Ref:
        return Ref(Kind.MINE, self.x, self.y, self.radius, self.id, self.pusher_id)


@dataclass(slots=True, eq=False, kw_only=True)
class Prop(Body):
    """Something that a system lays on the field. Its kind says how it is drawn."""

    kind: Word
    id: Count
    owner: ContestantId = 0  # this and the next belong to what a mutation lays
    until: Count = 0  # the step at which it goes, if it does so by itself


class Current(NamedTuple):
    box: Box
    vx: float  # units a second
    vy: float


class OwnedBody(Body):
    """Holds a cell's owner outside its dataclass fields, so that a snapshot has no cycle."""

    __slots__ = ("owner",)
    owner: "Contestant"


@dataclass(slots=True, eq=False, kw_only=True)
class Cell(OwnedBody):
    id: Count = 0  # unique among its owner's cells
    mass: Number = 0  # 0 once it is gone
    speed: Positive = START_SPEED
    lunge_x: Number = 0.0  # the fading velocity of a split
    lunge_y: Number = 0.0
    merges_at: Count = 0  # the step from which it can merge with its owner's other cells

    @property
    def key(self) -> CellKey:
        return self.owner.id, self.id

    def ref(self) -> Ref:
        return Ref(Kind.CELL, self.x, self.y, self.radius, self.id, self.owner.id)

    def set_mass(self, mass: float) -> None:
        self.mass = mass
        self.radius = math.sqrt(mass)
        self.speed = speed_of(self.radius)


class Tally(Struct):
    """What a contestant has done in the round."""

    kills: Count = 0
    split_kills: Count = 0
    deaths: Count = 0
    rejoins: Count = 0
    meals: Count = 0  # of food
    food_mass: Number = 0
    mines_hit: Count = 0
    mines_landed: Count = 0  # mines that it pushed into somebody else
    peak_size: Number = 0
    most_pieces: Count = 0
    wall_kills: Count = 0
    crown_kills: Count = 0
    pieces_eaten: Count = 0  # of rivals that had split
    streak: Count = 0  # kills in quick succession, up to the latest
    streaks: Count = 0  # how often it has made a streak of two or more
    passes: Count = 0  # blobs that a teammate caught
    golden_meals: Count = 0
    catches: Count = 0  # creatures eaten
    wounds: Count = 0


class Traits(Struct):
    """What a player's mutations make of it at this moment."""

    gape: Positive = 1  # multiplies the size of creature that it can swallow
    bulk: Positive = 1  # multiplies the radius by which creatures judge it
    scent: Number = 1  # multiplies the distance from which they notice it
    spent: Words = ()  # the mutations that have to grow back
    haste: Positive = 1  # their share of the player's `haste`
    leaps_from: Count = 0  # the first step for the move that takes the place of splitting
    run: Percent = 0  # the steps for which its fins have kept a straight course, up to a second


class DeathCause(Enum):
    """How a contestant came to be eaten. The first that applies counts. Files hold the numbers."""

    MINED = 1  # a mine had just shrunk it
    SPLIT = 2  # it was in pieces
    CORNERED = 3
    LUNGE = 4
    CAUGHT = 5
    SWALLOWED = 6  # by a beast
    STUNG = 7


class Death(NamedTuple):
    step: Count
    eater: ContestantId | Word  # a contestant's id, or the kind of a beast
    mass: Positive  # of the last piece
    eater_size: Positive
    cause: DeathCause


@dataclass(slots=True, eq=False)
class Contestant:
    """A player or a rival. The same rules move both."""

    name: Text
    hue: Hue
    spec: ContestantSpec = field(default_factory=ContestantSpec)
    id: ContestantId = 0  # its index in the world's roster
    skin: Text = PLAIN
    trail: Text = PLAIN
    cells: list[Cell] = field(default_factory=list)
    x: Number = 0  # the centre of mass, which keeps its last value while it has no cells
    y: Number = 0
    mass: Number = 0
    aim_x: Number = 0  # where the cells head for, from the centre of mass
    aim_y: Number = 0
    shield: Count = 0  # steps left
    haste: Positive = 1.0  # multiplies its speed
    safe_from: frozenset[ContestantId] = frozenset()  # who cannot eat it, whatever their size
    splits_from: Count = 0  # the first step in which it can split again
    ejects_from: Count = 0  # the first step in which it can eject again
    powers: dict[Word, Count] = field(default_factory=dict)  # the steps left of each
    mutations: dict[Word, Count] = field(default_factory=dict)  # the rank of each
    traits: Traits = field(default_factory=Traits)
    mass_limit: Positive | None = None
    gaze: CellKey | None = None  # the cell that a bot's eyes follow
    death: Death | None = None  # its latest
    cells_made: Count = 0
    mined_at: Count | None = None  # the step at which a mine last hit it
    killed_at: Count | None = None  # the step at which it last ate someone, in this life
    victims: list[ContestantId] = field(default_factory=list)
    tally: Tally = field(default_factory=Tally)
    present: bool = True  # False once a player has left, or a rival has given way to one
    generation: Count = 0  # how many contestants had this id before it
    fusions_offered: Words = ()

    def __post_init__(self) -> None:
        for cell in self.cells:
            cell.owner = self

    @property
    def is_player(self) -> bool:
        return self.spec.personality is None

    @property
    def team(self) -> int | None:
        return self.spec.team

    def is_mate_of(self, other: "Contestant") -> bool:
        team = self.spec.team
        return team is not None and team == other.spec.team and self is not other

    @property
    def size(self) -> float:
        """The radius that all its pieces would make together."""
        return math.sqrt(self.mass)

    @property
    def largest(self) -> Cell:
        return self.cells[0] if len(self.cells) == 1 else max(self.cells, key=lambda c: c.mass)

    def add_cell(self, x: float, y: float, mass: float) -> Cell:
        self.cells_made += 1
        cell = Cell(x, y, 0, id=self.cells_made)
        cell.owner = self
        cell.set_mass(mass)
        self.cells.append(cell)
        return cell

    def remove_cell(self, cell: Cell) -> None:
        self.cells.remove(cell)
        cell.mass = 0.0

    def update_mass_and_centre(self) -> None:
        """Works out its mass and centre from its cells."""
        mass = x = y = 0.0
        for cell in self.cells:
            mass += cell.mass
            x += cell.x * cell.mass
            y += cell.y * cell.mass
        self.mass = mass
        if mass:
            self.x, self.y = x / mass, y / mass


def cells_of(contestants: list[Contestant]) -> list[Cell]:
    return [cell for contestant in contestants for cell in contestant.cells]


def heaviest(contestants: list[Contestant]) -> Contestant | None:
    """Returns the first of the heaviest."""
    first, most = None, -1.0
    for contestant in contestants:
        if contestant.mass > most:
            first, most = contestant, contestant.mass
    return first
