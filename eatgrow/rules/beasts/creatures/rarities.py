"""The rare visitor of each habitat. Each is harmless, and there is a trick to catching it."""

import math
from types import MappingProxyType

from eatgrow.rules.arena.beasts import Beast, Mood, Stance
from eatgrow.rules.arena.bodies import Cell
from eatgrow.rules.arena.placement import moved_inside
from eatgrow.rules.arena.world import World
from eatgrow.rules.beasts.behaviour import Behaviour
from eatgrow.rules.beasts.creatures.spills import spill
from eatgrow.rules.beasts.moves import (
    add_beast,
    beast_rng,
    flee,
    remove_beast,
    report,
    set_mood,
    swim,
    wander,
)
from eatgrow.rules.events import IncidentKind
from eatgrow.rules.geometry import Circle, Point, bearing, clamp, distance, gap, point_from, vector

TREASURE = 700  # the mass that catching one gives, on top of what its size is worth
WARY_WITHIN = 260
STILL = 0.2  # A cell that moves at less than this share of its speed is keeping still.

DECOY, DECOY_SECONDS = "decoy", 1.6
LAP_RADIUS = 230
OPEN_SECONDS = 1.1
STAMINA = 45  # thoughts
HEAD_ON = 0.4  # radians
KNOCKS = 3
JUMPS_WITHIN, JUMP_GAP, TURN_SECONDS = 90, 160, 1.1


class Rarity(Behaviour):
    sizes = (32, 34)
    usual_stance = Stance.VULNERABLE

    def think(self, world: World, beast: Beast, prey: Cell | None) -> None:
        if world.age < beast.until:
            return
        if prey and gap(beast, prey) < WARY_WITHIN:
            self.evade(world, beast, prey)
        else:
            self.roam(world, beast)

    def evade(self, world: World, beast: Beast, prey: Cell) -> None:
        flee(beast, prey, 0.7 * prey.speed)

    def roam(self, world: World, beast: Beast) -> None:
        wander(world, beast, 45)

    def bitten(self, world: World, beast: Beast, cell: Cell) -> None:
        cell.set_mass(cell.mass + TREASURE)
        report(world, IncidentKind.GATHERED, beast, beast.kind)
        super().bitten(world, beast, cell)


class Decoy(Behaviour):
    """A diatom's reflection, which flies straight on and then fades."""

    usual_stance = Stance.HARMLESS

    def think(self, world: World, beast: Beast, prey: Cell | None) -> None:
        if world.age >= beast.until:
            remove_beast(world, beast)


class Diatom(Rarity):
    """A diatom scatters with two reflections of itself."""

    def evade(self, world: World, beast: Beast, prey: Cell) -> None:
        decoys = [add_beast(world, beast.kind, beast, DECOY, beast.parent) for _ in range(2)]
        turns = beast_rng(world).sample((-1.1, 0, 1.1), 3)
        for each, turn in zip((beast, *decoys), turns, strict=True):
            set_mood(world, each, Mood.FLEEING, DECOY_SECONDS)
            each.vx, each.vy = vector(bearing(prey, beast) + turn, 0.65 * prey.speed)


class Koi(Rarity):
    """A koi outswims anyone, but comes to look at a cell that keeps still."""

    def think(self, world: World, beast: Beast, prey: Cell | None) -> None:
        if prey and _is_still(prey):
            beast.mood = Mood.CALM
            swim(beast, bearing(beast, prey), 190)
        else:
            super().think(world, beast, prey)

    def evade(self, world: World, beast: Beast, prey: Cell) -> None:
        flee(beast, prey, 1.3 * prey.speed)


class Scarab(Rarity):
    """A scarab outruns anyone, but only ever round the same circle."""

    def begin(self, world: World, beast: Beast) -> None:
        lap = Circle(*point_from(beast, beast.facing + math.pi / 2, LAP_RADIUS), LAP_RADIUS)
        lap = moved_inside(lap, world.bounds)
        beast.aim_x, beast.aim_y = lap.x, lap.y

    def evade(self, world: World, beast: Beast, prey: Cell) -> None:
        self._lap(beast, Mood.FLEEING, 1.4 * prey.speed)

    def roam(self, world: World, beast: Beast) -> None:
        self._lap(beast, Mood.CALM, 150)

    def _lap(self, beast: Beast, mood: Mood, speed: float) -> None:
        centre = Point(beast.aim_x, beast.aim_y)
        inwards = clamp(3 * (distance(beast, centre) / LAP_RADIUS - 1), -1, 1)
        beast.mood = mood
        swim(beast, bearing(centre, beast) + math.pi / 2 + inwards, speed)


class Oyster(Rarity):
    """An oyster shuts as a cell comes near, and opens for a moment once that swims away."""

    stances = MappingProxyType({Mood.STALKING: Stance.HARMLESS})

    def evade(self, world: World, beast: Beast, prey: Cell) -> None:
        leaving = not _is_still(prey) and _off_course(prey, beast) > math.pi / 2
        if leaving and gap(beast, prey) > beast.radius:
            set_mood(world, beast, Mood.CALM, OPEN_SECONDS)
        else:
            set_mood(world, beast, Mood.STALKING)

    def roam(self, world: World, beast: Beast) -> None:
        set_mood(world, beast, Mood.CALM)


class Fox(Rarity):
    """A fox starts faster than its pursuer, and slows for as long as it gets no rest."""

    def evade(self, world: World, beast: Beast, prey: Cell) -> None:
        beast.count = min(STAMINA, beast.count + 1)
        flee(beast, prey, (1.1 - 0.7 * beast.count / STAMINA) * prey.speed)

    def roam(self, world: World, beast: Beast) -> None:
        beast.count = max(0, beast.count - 1)
        super().roam(world, beast)


class Phoenix(Rarity):
    """A phoenix bolts from a cell that heads straight for it, and ignores any other."""

    def evade(self, world: World, beast: Beast, prey: Cell) -> None:
        if not _is_still(prey) and _off_course(prey, beast) < HEAD_ON:
            flee(beast, prey, 1.6 * prey.speed)
        else:
            self.roam(world, beast)


class PiggyBank(Rarity):
    """A piggy bank skids off from each knock, and drops some food. The last knock cracks it."""

    stances = MappingProxyType({Mood.REELING: Stance.HARMLESS})

    def bitten(self, world: World, beast: Beast, cell: Cell) -> None:
        beast.count += 1
        if beast.count >= KNOCKS:
            super().bitten(world, beast, cell)
            return
        spill(world, beast, KNOCKS)
        report(world, IncidentKind.CREATURE_SHRUNK, beast, beast.kind)
        set_mood(world, beast, Mood.REELING, 0.5)
        beast.stance = self.stance(world, beast)
        beast.vx, beast.vy = vector(bearing(cell, beast), 2 * cell.speed)


class Nova(Rarity):
    """A nova jumps to just behind a cell, and is dizzy for barely long enough to be caught."""

    def evade(self, world: World, beast: Beast, prey: Cell) -> None:
        if gap(beast, prey) > JUMPS_WITHIN:
            self.roam(world, beast)
            return
        report(world, IncidentKind.DASHED, beast, beast.kind)
        behind = point_from(prey, bearing(beast, prey), prey.radius + JUMP_GAP + beast.radius)
        place = moved_inside(Circle(*behind, beast.radius), world.bounds)
        beast.x, beast.y = beast.last_x, beast.last_y = place.x, place.y
        set_mood(world, beast, Mood.RESTING, JUMP_GAP / prey.speed + TURN_SECONDS)


def _is_still(cell: Cell) -> bool:
    return math.hypot(cell.vx, cell.vy) < STILL * cell.speed


def _off_course(cell: Cell, beast: Beast) -> float:
    """Returns the angle by which a cell's course misses a beast."""
    return abs(math.remainder(math.atan2(cell.vy, cell.vx) - bearing(cell, beast), math.tau))
