"""The ice: on a frozen pool you gather speed and slide, and only the snow gives any grip."""

import math
from collections.abc import Iterator

from eatgrow.rules.arena import movement
from eatgrow.rules.arena.bodies import Contestant
from eatgrow.rules.evolve.nature.land import Land
from eatgrow.rules.evolve.nature.rule import Rule
from eatgrow.rules.evolve.nature.scatter import Scatter
from eatgrow.rules.geometry import Box, Point, point_from

POOLS = Scatter(720, (270, 345), margin=8)
ICE_GRIP, ICE_PACE = 0.034, 1.65
FOOD_IN_A_ROW, FOOD_GAP = 6, 58


def is_on_ice(land: Land, age: int, x: float, y: float) -> bool:
    """A blizzard glazes the snow too."""
    pool = POOLS.near(land.layout, x, y)
    return math.hypot(x - pool.x, y - pool.y) < pool.radius or land.is_surprising(age)


class SlickIce(Rule):
    lag = 0.4

    def move(self, land: Land, age: int, player: Contestant, bounds: Box, haste: float) -> bool:
        if is_on_ice(land, age, player.x, player.y):
            movement.move(player, bounds, haste * ICE_PACE, ICE_GRIP)
            for cell in player.cells:  # A wall takes all the speed that goes into it.
                if cell.x == cell.last_x:
                    cell.vx = 0.0
                if cell.y == cell.last_y:
                    cell.vy = 0.0
        else:
            movement.move(player, bounds, haste)
        return False

    def food_places(self, land: Land, field: Box) -> Iterator[Point]:
        """A straight row on each pool, which one well-aimed slide takes whole."""
        for pool in POOLS.within(land.layout, field):
            for index in range(FOOD_IN_A_ROW):
                yield point_from(pool, pool.angle, (index - (FOOD_IN_A_ROW - 1) / 2) * FOOD_GAP)
