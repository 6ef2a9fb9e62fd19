"""What lives in an arena, and who can eat whom."""

import math
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from eatgrow.rules.geometry import Circle, Point, gap

# Fewer than Classic's, so that a frame at 60 Hz rarely has two steps of a big world to do.
STEPS_PER_SECOND = 60
STEP_SECONDS = 1 / STEPS_PER_SECOND

START_RADIUS = 30
START_MASS = START_RADIUS**2
START_SPEED = 355  # units a second: across a 16:9 view in four seconds
SPEED_EXPONENT = -0.44
EAT_RATIO = 1.15  # of the radii
HUES = 12


def steps(seconds: float) -> int:
    return round(seconds * STEPS_PER_SECOND)


def speed_of(radius: float) -> float:
    speed: float = START_SPEED * (radius / START_RADIUS) ** SPEED_EXPONENT
    return speed


class Controls(NamedTuple):
    """All that a player can do in one step."""

    aim: Point = Point(0, 0)  # the pointer, in interface units from the centre of the view
    split: bool = False
    eject: bool = False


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
    pushed_by: "Contestant | None" = None  # while it is moving


@dataclass(slots=True, eq=False, kw_only=True)
class Cell(Body):
    owner: "Contestant"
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
    food_mass: float = 0
    mines_hit: int = 0
    mines_landed: int = 0  # pushed into somebody else


@dataclass(slots=True, eq=False)
class Contestant:
    """The player or a rival. The same rules move both."""

    name: str
    hue: int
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
    tally: Tally = field(default_factory=Tally)

    @property
    def size(self) -> float:
        """The radius that all its pieces would make together."""
        return math.sqrt(self.mass)

    @property
    def largest(self) -> Cell:
        return self.cells[0] if len(self.cells) == 1 else max(self.cells, key=lambda c: c.mass)

    def add_cell(self, x: float, y: float, mass: float) -> Cell:
        cell = Cell(x, y, 0, owner=self)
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


class Standing(Enum):
    PREY = auto()
    THREAT = auto()
    NEITHER = auto()


def can_eat(eater: Cell, meal: Cell) -> bool:
    return (
        eater.radius >= EAT_RATIO * meal.radius
        and not (eater.owner.shield or meal.owner.shield)
        and eater.owner not in meal.owner.safe_from
    )


def standing(cell: Cell, viewer: Contestant) -> Standing:
    """What would happen if a cell met the viewer's nearest piece."""
    if not viewer.cells or cell.owner is viewer:
        return Standing.NEITHER
    pieces = viewer.cells
    piece = pieces[0] if len(pieces) == 1 else min(pieces, key=lambda piece: gap(piece, cell))
    if can_eat(piece, cell):
        return Standing.PREY
    return Standing.THREAT if can_eat(cell, piece) else Standing.NEITHER
