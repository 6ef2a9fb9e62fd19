"""Space: wormholes lie in pairs, and whoever flies into one shoots out of the other."""

import math
from collections.abc import Iterator

from eatgrow.rules.arena import movement
from eatgrow.rules.arena.bodies import Contestant
from eatgrow.rules.evolve.nature.land import Land
from eatgrow.rules.evolve.nature.rule import Rule, course_of
from eatgrow.rules.evolve.nature.scatter import Patch, Scatter
from eatgrow.rules.geometry import Box, Point, point_from
from eatgrow.rules.tempo import ARENA

PAIRS = Scatter(
    880, (280, 305), margin=130, stagger=0
)  # The mouths face each other across a patch.
MOUTH = 66
EXIT_SPEED = 950  # units a second; it fades as the lunge of a split does
EXIT_SHIELD = ARENA.steps(0.7)  # Nobody can see what waits at the other end.
LEAST_EFFORT = 0.3  # the share of full speed with which a player must steer into a mouth
FOOD_IN_ORBIT, ORBIT = 5, 135


def mouths_of(pair: Patch) -> tuple[Point, Point]:
    return point_from(pair, pair.angle, pair.radius), point_from(pair, pair.angle, -pair.radius)


class Wormholes(Rule):
    def move(self, land: Land, age: int, player: Contestant, bounds: Box, haste: float) -> bool:
        pair = PAIRS.near(land.layout, player.x, player.y)
        near_rim = abs(math.hypot(player.x - pair.x, player.y - pair.y) - pair.radius) < MOUTH
        jumped = near_rim and _jump(player, pair)
        movement.move(player, bounds, haste)
        return jumped

    def food_places(self, land: Land, field: Box) -> Iterator[Point]:
        for pair in PAIRS.within(land.layout, field):
            for mouth in mouths_of(pair):
                for index in range(FOOD_IN_ORBIT):
                    yield point_from(mouth, pair.angle + index * math.tau / FOOD_IN_ORBIT, ORBIT)


def _jump(player: Contestant, pair: Patch) -> bool:
    """The player comes out beyond the other mouth's edge, and keeps their course."""
    here, course = complex(player.x, player.y), course_of(player)
    near, far = sorted((complex(*each) for each in mouths_of(pair)), key=lambda m: abs(m - here))
    if abs(near - here) >= MOUTH or abs(course) < LEAST_EFFORT:
        return False
    course /= abs(course)
    shift = far + course * (MOUTH + 1) - here
    for cell in player.cells:
        cell.x, cell.y = cell.x + shift.real, cell.y + shift.imag
        cell.lunge_x, cell.lunge_y = course.real * EXIT_SPEED, course.imag * EXIT_SPEED
    player.update_mass_and_centre()
    player.shield = max(player.shield, EXIT_SHIELD)
    return True
