"""What lives in an arena."""

import math
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from eatgrow.rules.economy.shop import PLAIN
from eatgrow.rules.geometry import Box, Circle, Point

START_RADIUS = 30
START_MASS = START_RADIUS**2
START_SPEED = 355  # units a second: across a 16:9 view in four seconds
SPEED_EXPONENT = -0.44


def speed_of(radius: float) -> float:
    speed: float = START_SPEED * (radius / START_RADIUS) ** SPEED_EXPONENT
    return speed


@dataclass(frozen=True)
class Entrant:
    """How a contestant enters a round."""

    personality: str | None = None  # None for a player
    size: float = START_RADIUS
    name: str | None = None
    marked: bool = False  # the quarry or the threat of a level's goal
    team: int | None = None
    regular: str | None = None  # which of the league's recurring rivals it is
    grudge: bool = False  # it goes for a player before other prey
    at: tuple[float, float] | None = None  # where it starts, if not by chance
    handicap: int = 0  # a player's, as an index into the party's handicaps


@dataclass(slots=True, eq=False)
class Body(Circle):
    vx: float = 0  # units a second
    vy: float = 0
    last_x: float = 0  # where the step began
    last_y: float = 0

    def __post_init__(self) -> None:
        self.last_x, self.last_y = self.x, self.y


@dataclass(slots=True, eq=False, kw_only=True)
class Food(Body):
    hue: int
    regrows: bool = False  # a pellet, as against mass that a cell has lost
    source: "Contestant | None" = None
    source_waits_until: int = 0  # the step from which its source may eat it back
    pushes: bool = False


@dataclass(slots=True, eq=False, kw_only=True)
class Mine(Body):
    percent: int
    id: int = 0
    pushed_by: "Contestant | None" = None  # while it is moving
    drift: Point | None = None  # its own velocity, where mines drift


@dataclass(slots=True, eq=False, kw_only=True)
class Prop(Body):
    """Something that a twist lays on the field. It is drawn, saved and replayed by its kind."""

    kind: str  # lower-case letters, digits and _
    id: int


class Current(NamedTuple):
    box: Box
    vx: float  # units a second
    vy: float


@dataclass(slots=True, eq=False, kw_only=True)
class Cell(Body):
    owner: "Contestant"
    id: int = 0  # among its owner's
    mass: float = 0  # 0 once it is gone
    speed: float = 0
    lunge_x: float = 0  # the fading velocity of a split
    lunge_y: float = 0
    merges_at: int = 0

    def set_mass(self, mass: float) -> None:
        self.mass = mass
        self.radius = math.sqrt(mass)
        self.speed = speed_of(self.radius)


@dataclass(slots=True)
class Tally:
    kills: int = 0
    split_kills: int = 0
    deaths: int = 0
    rejoins: int = 0
    meals: int = 0  # of food
    food_mass: float = 0
    mines_hit: int = 0
    mines_landed: int = 0  # pushed into somebody else
    peak_size: float = 0
    most_pieces: int = 0
    wall_kills: int = 0
    crown_kills: int = 0
    pieces_eaten: int = 0  # of rivals that had split
    streak: int = 0  # kills in quick succession, up to the latest
    streaks: int = 0  # how often it has made one of two or more
    passes: int = 0  # blobs that a teammate caught
    golden_meals: int = 0
    catches: int = 0  # creatures eaten
    wounds: int = 0


@dataclass(slots=True)
class Traits:
    """What a player's mutations make of it at this moment."""

    gape: float = 1  # times the size of creature that it could otherwise swallow
    bulk: float = 1  # times the radius by which creatures judge it
    scent: float = 1  # times the distance from which they notice it
    spent: tuple[str, ...] = ()  # the mutations that have to grow back


class DeathCause(Enum):
    """How a contestant came to be eaten, the most telling first."""

    MINED = auto()  # a mine had just shrunk it
    SPLIT = auto()  # it was in pieces
    CORNERED = auto()
    LUNGE = auto()
    CAUGHT = auto()
    SWALLOWED = auto()  # by a beast
    STUNG = auto()


class Death(NamedTuple):
    step: int
    eater: "Contestant | str"  # or the kind of a beast
    mass: float  # of the last piece
    eater_size: float
    undoing: DeathCause


@dataclass(slots=True, eq=False)
class Contestant:
    """A player or a rival. The same rules move both."""

    name: str
    hue: int
    entrant: Entrant = field(default_factory=Entrant)
    id: int = 0  # its index in the world's roster
    skin: str = PLAIN
    trail: str = PLAIN
    cells: list[Cell] = field(default_factory=list)
    x: float = 0  # the centre of mass, which stays put while eaten
    y: float = 0
    mass: float = 0
    aim_x: float = 0  # where the cells head for, from the centre of mass
    aim_y: float = 0
    shield: int = 0  # steps left
    haste: float = 1
    safe_from: "frozenset[Contestant]" = frozenset()  # who cannot eat it, whatever their size
    splits_from: int = 0  # the first step in which it can split again
    ejects_from: int = 0
    powers: dict[str, int] = field(default_factory=dict)  # the steps left of each
    mutations: dict[str, int] = field(default_factory=dict)  # the rank of each
    traits: Traits = field(default_factory=Traits)
    mass_limit: float | None = None
    gaze: Circle | None = None
    death: Death | None = None  # its latest
    cells_made: int = 0
    mined_at: int | None = None  # steps, both of the latest time
    killed_at: int | None = None
    victims: list[int] = field(default_factory=list)  # by id
    tally: Tally = field(default_factory=Tally)
    present: bool = True  # False once a player has left, or a rival has given way to one
    generation: int = 0  # how many contestants had this id before it

    @property
    def is_player(self) -> bool:
        return self.entrant.personality is None

    @property
    def team(self) -> int | None:
        return self.entrant.team

    def is_mate_of(self, other: "Contestant") -> bool:
        return self.team is not None and self.team == other.team and self is not other

    @property
    def size(self) -> float:
        """The radius that all its pieces would make together."""
        return math.sqrt(self.mass)

    @property
    def largest(self) -> Cell:
        return self.cells[0] if len(self.cells) == 1 else max(self.cells, key=lambda c: c.mass)

    def add_cell(self, x: float, y: float, mass: float) -> Cell:
        self.cells_made += 1
        cell = Cell(x, y, 0, owner=self, id=self.cells_made)
        cell.set_mass(mass)
        self.cells.append(cell)
        return cell

    def remove_cell(self, cell: Cell) -> None:
        self.cells.remove(cell)
        cell.mass = 0

    def take_stock(self) -> None:
        mass = x = y = 0.0
        for cell in self.cells:
            mass += cell.mass
            x += cell.x * cell.mass
            y += cell.y * cell.mass
        self.mass = mass
        if mass:
            self.x, self.y = x / mass, y / mass
