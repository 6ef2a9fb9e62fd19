"""The sea: the swell surges to and fro, and carries all that swims."""

import cmath
import math
from functools import lru_cache

from eatgrow.rules.arena import movement
from eatgrow.rules.arena.beasts import Mood
from eatgrow.rules.arena.bodies import Contestant
from eatgrow.rules.arena.world import World
from eatgrow.rules.evolve.nature.land import Land
from eatgrow.rules.evolve.nature.rule import Rule, course_of
from eatgrow.rules.evolve.run import journey_of
from eatgrow.rules.geometry import Box, depth_in
from eatgrow.rules.tempo import ARENA

PERIOD = ARENA.steps(8)  # there and back
FLOW = 115  # units a second, at the height of a surge
STEP_FLOW = FLOW * ARENA.step_seconds
SURF = 0.35  # the share of their speed that players gain by swimming with it
SHELTER = 320  # The swell dies away within this distance of a wall, so that it pins nobody there.
ADRIFT = {Mood.CALM, Mood.STALKING, Mood.FLEEING}  # An attacker must keep to the ground it marked.


def swell_axis(layout: int) -> complex:
    """It runs more across than down, as a view is wider than it is high."""
    return cmath.rect(1, (layout % 9 - 4) / 10)


def surge_at(age: float) -> float:
    """Returns how the water runs along the axis, from -1 to 1."""
    return math.sin(age * math.tau / PERIOD)


def drift_at(age: float) -> float:
    """Returns how far along the axis the water has gone from its middle."""
    return -STEP_FLOW * PERIOD / math.tau * math.cos(age * math.tau / PERIOD)


@lru_cache(maxsize=1)
def _surges_of(layout: int) -> list[complex]:
    """Returns the surge, with its direction, in each step of a period."""
    return [swell_axis(layout) * surge_at(age) for age in range(PERIOD)]


class Swell(Rule):
    """An even flow needs no longer warnings: it helps one way out as much as it hinders another."""

    def move(self, land: Land, age: int, player: Contestant, bounds: Box, haste: float) -> bool:
        surge, x, y = _surges_of(land.layout)[age % PERIOD], player.x, player.y
        if not (SHELTER < x < bounds.right - SHELTER and SHELTER < y < bounds.bottom - SHELTER):
            surge *= depth_in(player, bounds) / SHELTER
        along = (course_of(player) * surge.conjugate()).real
        movement.move(player, bounds, haste * (1 + SURF * along) if along > 0 else haste)
        push = surge * STEP_FLOW
        for cell in player.cells:
            cell.x += push.real
            cell.y += push.imag
        return False

    def tend(self, world: World, land: Land) -> None:
        if journey_of(world).guarded_from is not None:
            return
        push = _surges_of(land.layout)[world.age % PERIOD] * STEP_FLOW
        dx, dy = push.real, push.imag
        for beast in world.beasts:
            if beast.mood in ADRIFT:
                beast.x += dx
                beast.y += dy
