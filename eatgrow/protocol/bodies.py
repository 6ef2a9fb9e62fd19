"""What a frame holds of each thing on the field. These are copies, which name each other by id.

Each field states its range, from which `columns.py` derives how it is stored and sent.
"""

import math
from typing import Annotated

from msgspec import Meta

from eatgrow.rules.arena.beasts import Mood, Stance
from eatgrow.rules.arena.bodies import DeathCause
from eatgrow.rules.events import Kind, Ref
from eatgrow.rules.evolve.genome import MAX_MUTATIONS, TOP_RANK
from eatgrow.rules.geometry import Point
from eatgrow.rules.ranges import (
    MAX_CELLS_EACH,
    MAX_SCENERY,
    Angle,
    BeastRadius,
    BodyList,
    CellKey,
    CellRadius,
    ContestantId,
    Coordinate,
    Count,
    Factor,
    Hue,
    Implied,
    Percent,
    Radius,
    Record,
    SmallRadius,
    Step,
    Team,
    Text,
    Word,
    Words,
)

Rank = Annotated[int, Meta(ge=0, le=TOP_RANK)]  # of a mutation
Build = Annotated[dict[Word, Rank], Meta(max_length=MAX_MUTATIONS + 1)]  # with a starting body


class BodyState(Record, frozen=True):
    """A circle that moves. A screen draws it between its last place and its present one."""

    x: Coordinate
    y: Coordinate
    radius: Radius
    last_x: Implied[float]  # where it was in the frame before
    last_y: Implied[float]


class CellState(BodyState, frozen=True):
    radius: CellRadius
    owner: Implied[int]
    id: Count  # unique among its owner's cells

    @property
    def key(self) -> tuple[int, int]:
        return self.owner, self.id

    def ref(self) -> Ref:
        return Ref(Kind.CELL, self.x, self.y, self.radius, self.id, self.owner)


class FoodState(BodyState, frozen=True):
    radius: SmallRadius
    last_x: Coordinate  # it has no id by which to find it in the frame before
    last_y: Coordinate
    hue: Hue


class MineState(BodyState, frozen=True):
    radius: SmallRadius
    id: Count
    percent: Percent


class PropState(BodyState, frozen=True):
    id: Count
    kind: Word


class BeastState(BodyState, frozen=True):
    radius: BeastRadius
    id: Count
    kind: Word
    facing: Angle
    mood: Mood
    until: Step  # the step at which the mood ends
    stance: Stance
    parent: Count
    health: Percent
    full_health: Percent  # only a boss has any


class HazardState(Record, frozen=True):
    x: Coordinate
    y: Coordinate
    radius: Radius
    kind: Word
    end_x: Coordinate
    end_y: Coordinate
    announced: Step
    strikes: Step
    ends: Step
    source: Count  # the id of its beast


class Identity(Record, frozen=True):
    """What stays the same about a contestant from frame to frame."""

    id: ContestantId
    name: Text
    hue: Hue
    skin: Text
    trail: Text
    team: Team | None
    is_person: bool
    marked: bool  # as the quarry or the threat of a level's goal
    safe_from: frozenset[ContestantId]  # the contestants that cannot eat it, whatever their size
    present: bool = True  # False for a person who has left, or a bot that has given way to one
    generation: Count = 0  # how many contestants had this id before it

    def is_mate_of(self, other: "Identity") -> bool:
        return self.team is not None and self.team == other.team and self.id != other.id


class ContestantState(Record, frozen=True):
    id: Implied[int]
    x: Implied[float]  # the centre of mass, which stays put while the contestant is eaten
    y: Implied[float]
    mass: Implied[float]
    cells: Annotated[list[CellState], Meta(max_length=MAX_CELLS_EACH)]
    shielded: bool
    dazed: bool
    gaze: CellKey | None  # the key of the cell that its eyes follow
    # Online, a living contestant who is out of sight has no cells, and this size in their place.
    unseen_size: Radius = 0
    is_located: bool = True  # False if its place is kept from the viewer; x and y then mean nothing

    @property
    def alive(self) -> bool:
        return bool(self.cells or self.unseen_size)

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
    step: Step
    eater: ContestantId | Word  # a contestant's id, or the kind of a beast
    cause: DeathCause


class TraitsState(Record, frozen=True):
    gape: Factor
    bulk: Factor
    scent: Factor
    spent: Words
    haste: Factor = 1
    leaps_from: Count = 0
    run: Percent = 0


class PlayerState(Record, frozen=True):
    """What only a person has, beside their `ContestantState` of the same id."""

    id: ContestantId
    splits_from: Step  # the first step in which they can split again
    ejects_from: Step
    powers: Annotated[dict[Word, Count], Meta(max_length=MAX_SCENERY)]  # the steps left of each
    mutations: Build
    traits: TraitsState
    death: DeathState | None  # the latest
    returns_at: Step | None  # the step at which they come back by themselves
    # The mines that are about to be shot at them or on their way. The oldest replays do not say.
    aimed_mines: BodyList[Count] | None
    fusions_offered: Words = ()
