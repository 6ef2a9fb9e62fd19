"""Hold a place under fire: the weakness of Thunderhead."""

import math

from eatgrow.rules.arena.beasts import Beast, Mood
from eatgrow.rules.arena.bodies import Cell
from eatgrow.rules.arena.world import World
from eatgrow.rules.beasts.bosses.weaknesses.parts import (
    FULL,
    PATIENCE,
    PartWeakness,
    add_part,
    fill,
    keep,
    nearest_cell,
    place_near,
)
from eatgrow.rules.beasts.moves import report, swim
from eatgrow.rules.events import IncidentKind
from eatgrow.rules.geometry import (
    Circle,
    bearing,
    depth_in,
    distance,
    gap,
)
from eatgrow.rules.tempo import ARENA

KITE = "part_kite"
SHELTER = 75  # what its circle adds to the radius of the cell that it is laid for
LAID_AT = 250  # from that cell and from the boss
DRIFT = 0.33  # of the player's speed
CHARGING = ARENA.steps(6)  # how long it takes if no bolt helps
LEAKING = 4  # left alone, it loses its charge this many times more slowly
BOLT_WORTH = ARENA.steps(0.6)
CRACKLE, DISCHARGE = 0.25, 0.5  # seconds for which a caught bolt and the returned one are seen


class Kite(PartWeakness):
    """A drifting kite charges while a player is under it, and then strikes the boss.

    It catches the bolts that are aimed at that player. Its `count` is its charge in steps.
    """

    kind = KITE

    def lay(self, world: World, boss: Beast, prey: Cell) -> None:
        if not self.parts(world, boss):
            place = place_near(world, boss, prey, prey.radius + SHELTER, LAID_AT)
            add_part(world, boss, KITE, place)

    def work(self, world: World, boss: Beast, part: Beast) -> None:
        if part.mood is Mood.STRIKING:
            return
        cell = nearest_cell(world, part)
        self._drift(world, boss, part, DRIFT * cell.speed)
        if distance(cell, part) < part.radius:
            self._charge(world, boss, part)
        else:
            part.mood, part.count = Mood.CALM, max(0, part.count - (world.age % LEAKING == 0))
        fill(world, part, FULL * part.count / CHARGING, part)
        if part.health == FULL:
            part.mood, part.vx, part.vy = Mood.STRIKING, 0, 0
            keep(world, part, DISCHARGE)
            report(world, IncidentKind.STRUCK, boss, "bolt")

    def lands(self, world: World, boss: Beast) -> bool:
        kites = self.parts(world, boss)
        return any(each.mood is Mood.STRIKING and world.age >= each.until for each in kites)

    def _drift(self, world: World, boss: Beast, kite: Beast, speed: float) -> None:
        """It leads nobody into the boss, a mine or a fence."""
        obstacles = (boss, *world.mines, *world.posts)
        nearest = min(obstacles, key=lambda each: gap(each, kite))
        if depth_in(kite, world.bounds) < kite.radius:
            course = bearing(kite, world.bounds.centre)
        elif gap(nearest, kite) < SHELTER:
            course = bearing(nearest, kite)
        else:
            course = kite.facing + math.sin(world.age / 70) / 20
        swim(kite, course, speed, agility=0.4)

    def _charge(self, world: World, boss: Beast, kite: Beast) -> None:
        """It is `WARNING` for a moment after each bolt, and else `STALKING` while it is held."""
        caught = [
            each
            for each in world.hazards
            if each.source == boss.id and each.kind == "bolt" and gap(each, kite) < 0
        ]
        world.hazards = [each for each in world.hazards if each not in caught]
        kite.count += 1 + BOLT_WORTH * bool(caught)
        if caught:
            report(world, IncidentKind.PARRIED, Circle(kite.x, kite.y, kite.radius / 3), KITE)
        # The step of the last catch can be read from `until`, which stands still meanwhile.
        if caught or kite.mood is not Mood.WARNING or self._has_crackled(world, kite):
            kite.mood = Mood.WARNING if caught else Mood.STALKING
            keep(world, kite)

    def _has_crackled(self, world: World, kite: Beast) -> bool:
        return kite.until - world.age < ARENA.steps(PATIENCE - CRACKLE)
