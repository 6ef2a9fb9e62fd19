"""What a frame holds of each thing on the field. These are copies, which name each other by id."""

import math

from msgspec import Struct

from eatgrow.rules.arena.beasts import Mood, Stance
from eatgrow.rules.arena.bodies import DeathCause
from eatgrow.rules.geometry import Point


class Record(Struct, frozen=True, gc=False, array_like=True):
    """Plain data that never changes. A frame has a thousand, so the collector skips them."""


class BodyState(Record, frozen=True):
    """A circle that moves. A screen draws it between its last place and its present one."""

    x: float
    y: float
    radius: float
    last_x: float
    last_y: float


class CellState(BodyState, frozen=True):
    owner: int
    id: int  # unique among its owner's cells

    @property
    def key(self) -> tuple[int, int]:
        return self.owner, self.id


class FoodState(BodyState, frozen=True):
    hue: int


class MineState(BodyState, frozen=True):
    id: int
    percent: int


class PropState(BodyState, frozen=True):
    id: int
    kind: str


class BeastState(BodyState, frozen=True):
    id: int
    kind: str
    facing: float
    mood: Mood
    until: int  # the step at which the mood ends
    stance: Stance
    parent: int
    health: int
    full_health: int  # only a boss has any


class HazardState(Record, frozen=True):
    x: float
    y: float
    radius: float
    kind: str
    end_x: float
    end_y: float
    announced: int
    strikes: int
    ends: int
    source: int


class Identity(Record, frozen=True):
    """What stays the same about a contestant from frame to frame."""

    id: int
    name: str
    hue: int
    skin: str
    trail: str
    team: int | None
    is_person: bool
    marked: bool  # as the quarry or the threat of a level's goal
    safe_from: frozenset[int]  # the contestants that cannot eat it, whatever their size
    present: bool = True  # False for a person who has left, or a bot that has given way to one
    generation: int = 0  # how many contestants had this id before it

    def is_mate_of(self, other: "Identity") -> bool:
        return self.team is not None and self.team == other.team and self.id != other.id


class ContestantState(Record, frozen=True):
    id: int
    x: float  # the centre of mass, which stays put while the contestant is eaten
    y: float
    mass: float
    cells: list[CellState]
    shielded: bool
    dazed: bool
    gaze: tuple[int, int] | None  # the key of the cell that its eyes follow

    @property
    def size(self) -> float:
        """The radius that all its cells would make together."""
        return math.sqrt(self.mass)

    @property
    def largest(self) -> CellState:
        return max(self.cells, key=lambda cell: cell.radius)

    @property
    def centre(self) -> Point:
        return Point(self.x, self.y)


class DeathState(Record, frozen=True):
    step: int
    eater: int | str  # a contestant's id, or the kind of a beast
    cause: DeathCause


class TraitsState(Record, frozen=True):
    gape: float
    bulk: float
    scent: float
    spent: tuple[str, ...]


class PlayerState(Record, frozen=True):
    """What only a person has, beside their `ContestantState` of the same id."""

    id: int
    splits_from: int  # the first step in which they can split again
    ejects_from: int
    powers: dict[str, int]  # the steps left of each
    mutations: dict[str, int]  # the rank of each
    traits: TraitsState
    death: DeathState | None  # the latest
    returns_at: int | None  # the step at which they come back by themselves
    aimed_mines: list[int]  # that are about to be shot at them, or are on their way
