"""The attacks that creatures and bosses share. Each marks its ground in good time."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass

from eatgrow.rules.ai.senses import ahead_of
from eatgrow.rules.arena.beasts import GRAZE, Beast, Hazard, Mood
from eatgrow.rules.arena.bodies import Cell
from eatgrow.rules.arena.placement import moved_inside
from eatgrow.rules.arena.world import World
from eatgrow.rules.beasts.moves import beast_rng, report, set_mood
from eatgrow.rules.events import IncidentKind
from eatgrow.rules.evolve.nature.motion import dodge_seconds
from eatgrow.rules.geometry import (
    Circle,
    HasPosition,
    Point,
    bearing,
    clamp,
    distance,
    point_from,
    vector,
)
from eatgrow.rules.tempo import ARENA

# The seconds of warning that a player gets, on top of the time that dodging takes.
GRACE = {"easy": 0.6, "normal": 0.45, "hard": 0.33}
BLOW = 0.35  # seconds for which a strike stays dangerous
LEAD = 0.35  # an attack aims where its prey will be in this many seconds


class Attack(ABC):
    @abstractmethod
    def announce(self, world: World, beast: Beast, prey: Cell) -> None:
        """Mark the ground, and put the beast in a mood that ends when it strikes."""

    def strike(self, world: World, beast: Beast) -> None:
        last = max((each.ends for each in world.hazards if each.source == beast.id), default=0)
        set_mood(world, beast, Mood.STRIKING, max(0, last - world.age) * ARENA.step_seconds)


@dataclass(frozen=True)
class Charge(Attack):
    length: float
    speed: float

    def announce(self, world: World, beast: Beast, prey: Cell) -> None:
        warning = wind_up(world, beast, prey, beast.radius)
        end = moved_inside(
            Circle(*point_from(beast, beast.facing, self.length), beast.radius), world.bounds
        )
        beast.aim_x, beast.aim_y = end.x, end.y
        mark(world, beast, "lane", beast, warning, distance(beast, end) / self.speed, end=end)

    def strike(self, world: World, beast: Beast) -> None:
        if not any(each.source == beast.id and each.kind == "lane" for each in world.hazards):
            super().strike(world, beast)  # A saved round may have announced another attack.
            return
        aim = Point(beast.aim_x, beast.aim_y)
        set_mood(world, beast, Mood.STRIKING, distance(beast, aim) / self.speed)
        beast.vx, beast.vy = vector(bearing(beast, aim), self.speed)


@dataclass(frozen=True)
class Pound(Attack):
    """The beast leaps over any obstacle and lands on the prey."""

    damage: int = 35

    def announce(self, world: World, beast: Beast, prey: Cell) -> None:
        spot = moved_inside(Circle(*aim_at(world, prey), beast.radius), world.bounds)
        warning = wind_up(world, beast, prey, spot.radius)
        beast.mood = Mood.LEAPING
        beast.vx, beast.vy = (spot.x - beast.x) / warning, (spot.y - beast.y) / warning
        mark(world, beast, "pound", spot, warning, BLOW, damage=self.damage)


@dataclass(frozen=True)
class Slam(Attack):
    """Limbs come down side by side, the first of them on the prey."""

    count: int = 1
    reach: float = 1000
    width: float = 52
    damage: int = 30

    def announce(self, world: World, beast: Beast, prey: Cell) -> None:
        warning = wind_up(world, beast, prey, self.width)
        length = clamp(distance(beast, aim_at(world, prey)), beast.radius + 160, self.reach)
        for index in range(self.count):
            side = (index + 1) // 2 * (-1) ** index
            tip = Circle(*point_from(beast, beast.facing + 0.62 * side, length), self.width)
            start, late = Circle(beast.x, beast.y, self.width), 0.4 * abs(side)
            end = moved_inside(tip, world.bounds)
            mark(world, beast, "limb", start, warning + late, 2 * BLOW, end=end, damage=self.damage)


@dataclass(frozen=True)
class Rain(Attack):
    """Things fall one after another: the first on the prey, and the rest round it."""

    kind: str
    count: int = 1
    radius: float = 95
    damage: int = 30

    def announce(self, world: World, beast: Beast, prey: Cell) -> None:
        warning, rng = wind_up(world, beast, prey, self.radius), beast_rng(world)
        first = aim_at(world, prey)
        for index in range(self.count):
            spot = point_from(
                first, rng.uniform(0, math.tau), rng.uniform(220, 520) if index else 0
            )
            place = Circle(*spot, self.radius)
            mark(world, beast, self.kind, place, warning + 0.22 * index, BLOW, damage=self.damage)


@dataclass(frozen=True)
class Beams(Attack):
    """Beams shoot out all round the beast, like the spokes of a wheel."""

    count: int
    length: float = 1300
    width: float = 44
    damage: int = 35

    def announce(self, world: World, beast: Beast, prey: Cell) -> None:
        warning = wind_up(world, beast, prey, self.width)
        for index in range(self.count):
            angle = beast.facing + index * math.tau / self.count
            start = Circle(*point_from(beast, angle, beast.radius), self.width)
            end = point_from(beast, angle, self.length)
            mark(world, beast, "beam", start, warning, 2 * BLOW, end=end, damage=self.damage)


@dataclass(frozen=True)
class Pull(Attack):
    reach: float  # from its edge
    seconds: float
    strength: float = 0.72  # of the prey's speed

    def announce(self, world: World, beast: Beast, prey: Cell) -> None:
        warning = wind_up(world, beast, prey, 0)
        field = Circle(beast.x, beast.y, beast.radius + self.reach)
        mark(world, beast, "pull", field, warning, self.seconds).pull = self.strength * prey.speed


@dataclass(frozen=True)
class Sting(Attack):
    """The beast stings everything in a ring around itself."""

    reach: float  # from its edge
    damage: int = 25

    def announce(self, world: World, beast: Beast, prey: Cell) -> None:
        ring = Circle(beast.x, beast.y, beast.radius + self.reach)
        warning = wind_up(world, beast, prey, max(0, ring.radius - distance(beast, prey)) + 40)
        mark(world, beast, "sting", ring, warning, BLOW, damage=self.damage)


@dataclass(frozen=True)
class Together(Attack):
    """Two attacks at once. The beast itself acts out the second."""

    first: Attack
    second: Attack

    def announce(self, world: World, beast: Beast, prey: Cell) -> None:
        self.first.announce(world, beast, prey)
        self.second.announce(world, beast, prey)

    def strike(self, world: World, beast: Beast) -> None:
        self.second.strike(world, beast)


def mark(
    world: World,
    beast: Beast,
    kind: str,
    place: Circle,
    warning: float,
    lasts: float,
    *,
    end: HasPosition | None = None,
    damage: int = 0,
) -> Hazard:
    strikes, end = world.age + ARENA.steps(warning), end or place
    hazard = Hazard(
        place.x,
        place.y,
        place.radius,
        kind=kind,
        end_x=end.x,
        end_y=end.y,
        announced=world.age,
        strikes=strikes,
        ends=strikes + ARENA.steps(lasts),
        source=beast.id,
        damage=damage,
    )
    world.hazards.append(hazard)
    return hazard


def wind_up(world: World, beast: Beast, prey: Cell, half_width: float) -> float:
    """Turns the beast to its prey, and returns a warning time that is long enough to dodge."""
    land, way = world.journey.land if world.journey else None, half_width + GRAZE * prey.radius
    seconds = dodge_seconds(land, way, prey.speed) + GRACE[world.setup.difficulty]
    set_mood(world, beast, Mood.WARNING, seconds)
    beast.facing = bearing(beast, aim_at(world, prey)) % math.tau
    report(world, IncidentKind.WARNED, beast, beast.kind)
    return seconds


def aim_at(world: World, prey: Cell) -> Point:
    return ahead_of(prey, LEAD, world.bounds)
