"""Creatures and bosses, and the ground that their attacks cover. They touch only players."""

import math
from dataclasses import dataclass
from enum import IntEnum
from typing import Protocol

from eatgrow.rules.arena.bodies import Body, Cell
from eatgrow.rules.arena.eating import EAT_RATIO, Threat
from eatgrow.rules.events import Kind, Ref
from eatgrow.rules.geometry import Circle, HasRadius, Point, bearing, passing_distance
from eatgrow.rules.ranges import Count, Number, Percent, Word

SOFT_SIDE = 1.9  # an armoured creature is bare beyond this many radians from its nose
GRAZE = 0.4  # a hazard hits a cell once it comes within this share of the radius from its centre


class Mood(IntEnum):
    """What a beast is doing. Files hold these numbers."""

    CALM = 0
    STALKING = 1
    WARNING = 2
    STRIKING = 3
    RESTING = 4
    FLEEING = 5
    STUNNED = 6
    HIDING = 7
    LEAPING = 8
    ARRIVING = 9
    REELING = 10
    BEATEN = 11


class Stance(IntEnum):
    """What touching a beast does. Files hold these numbers."""

    BY_SIZE = 0
    HARMLESS = 1
    VULNERABLE = 2  # it can be bitten, whatever its size
    STINGING = 3
    ARMOURED = 4  # open from behind, and stinging elsewhere
    DEADLY = 5  # it swallows, whatever its size
    OUTGROWN = 6  # a cell that is big enough eats it, and it harms no other


@dataclass(slots=True, eq=False, kw_only=True)
class Beast(Body):
    kind: Word  # what it looks like
    behaviour: Word  # a key of BEHAVIOURS, which is usually the same as its kind
    id: Count
    facing: Number = 0
    mood: Mood = Mood.CALM
    until: Count = 0  # the step at which that mood ends
    stance: Stance = Stance.HARMLESS
    aim_x: Number = 0  # where its announced attack is to end
    aim_y: Number = 0
    parent: Count = 0  # the id of the boss or the shoal that it belongs to
    health: Count = 0  # of a boss; a part of one uses it as a gauge
    full_health: Count = 0  # only a boss has any
    count: Count = 0  # a counter whose meaning depends on the behaviour

    def ref(self) -> Ref:
        return Ref(Kind.BEAST, self.x, self.y, self.radius, self.id, parent=self.parent)


@dataclass(slots=True, eq=False, kw_only=True)
class Hazard(Circle):
    """The ground within `radius` of a line. It is shown for a while before it strikes."""

    kind: Word
    end_x: Number
    end_y: Number
    announced: Count  # this and the next two are steps of the round
    strikes: Count
    ends: Count
    source: Count = 0  # the id of its beast
    damage: Percent = 0  # percent of the mass
    pull: Number = 0  # units a second, towards its centre

    @property
    def end(self) -> Point:
        return Point(self.end_x, self.end_y)

    def clearance(self, cell: HasRadius) -> float:
        """Returns the room that a cell has to spare, which is negative if it would be hit."""
        x, y = cell.x, cell.y
        nearest = passing_distance(self.x - x, self.y - y, self.end_x - x, self.end_y - y)
        return nearest - self.radius - GRAZE * cell.radius


class BeastLike(HasRadius, Protocol):
    """A live beast, or its copy in a frame."""

    @property
    def facing(self) -> float: ...

    @property
    def mood(self) -> Mood: ...

    @property
    def stance(self) -> Stance: ...


def threat_to(beast: Beast, cell: Cell) -> Threat:
    traits = cell.owner.traits
    return threat_on_contact(beast, cell, traits.bulk, traits.gape)


def threat_on_contact(beast: BeastLike, cell: HasRadius, bulk: float, gape: float) -> Threat:
    """Returns what would happen if a beast met a cell with these traits. Clients use it too."""
    stance, stunned = beast.stance, beast.mood is Mood.STUNNED
    if stance is Stance.HARMLESS:
        return Threat.NEUTRAL
    if stance is Stance.VULNERABLE or (stance is Stance.ARMOURED and is_behind(cell, beast)):
        return Threat.PREY
    size, by_size = cell.radius * bulk, stance is Stance.BY_SIZE
    meek = stunned or stance is Stance.OUTGROWN
    if (by_size or meek) and size * gape >= EAT_RATIO * beast.radius:
        return Threat.PREY
    if meek or (by_size and beast.radius < EAT_RATIO * size):
        return Threat.NEUTRAL
    return Threat.DANGER


def is_behind(cell: HasRadius, beast: BeastLike) -> bool:
    return abs(math.remainder(bearing(beast, cell) - beast.facing, math.tau)) > SOFT_SIDE
