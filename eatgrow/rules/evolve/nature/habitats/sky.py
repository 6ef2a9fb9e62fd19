"""The sky: a thermal flings whoever flies through it, the way that they are steering."""

import math
from collections.abc import Iterator

from eatgrow.rules.arena import movement
from eatgrow.rules.arena.bodies import Contestant
from eatgrow.rules.evolve.nature.land import Land
from eatgrow.rules.evolve.nature.rule import Rule, course_of
from eatgrow.rules.evolve.nature.scatter import Scatter
from eatgrow.rules.geometry import Box, Point

THERMALS = Scatter(630, (88, 88), margin=110)
FLING = 1700  # units a second; it fades as the lunge of a split does
SPENT = 0.3 * FLING  # Only a fling that has faded this far gives way to the next.
LEAST_EFFORT = 0.6  # the share of full speed below which a player drifts through
FOOD_ON_THE_WAY = (0.3, 0.4, 0.5, 0.6, 0.7)  # shares of the way to the next thermal


class Thermals(Rule):
    def move(self, land: Land, age: int, player: Contestant, bounds: Box, haste: float) -> bool:
        thermal, flung = THERMALS.near(land.layout, player.x, player.y), False
        if (
            math.hypot(player.x - thermal.x, player.y - thermal.y)
            < thermal.radius + player.size / 2
        ):
            course, largest = course_of(player), player.largest
            if abs(course) > LEAST_EFFORT and math.hypot(largest.lunge_x, largest.lunge_y) < SPENT:
                fling, flung = course / abs(course) * FLING, True
                for cell in player.cells:
                    cell.lunge_x, cell.lunge_y = fling.real, fling.imag
        movement.move(player, bounds, haste)
        return flung

    def food_places(self, land: Land, field: Box) -> Iterator[Point]:
        """Food leads from each thermal to a neighbour, so that flings can be chained."""
        for start in THERMALS.within(land.layout, field):
            right, down = (1, 0) if start.angle < math.pi else (0, 1)
            end = THERMALS.patch(land.layout, start.column + right, start.row + down)
            for share in FOOD_ON_THE_WAY:
                yield Point(
                    start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share
                )
