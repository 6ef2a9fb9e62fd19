"""The garden: winding scent trails are fast lanes lined with food, and the soil is slower."""

import math
from collections.abc import Iterator

from eatgrow.rules.arena import movement
from eatgrow.rules.arena.bodies import Contestant
from eatgrow.rules.evolve.nature.land import Land
from eatgrow.rules.evolve.nature.rule import Rule
from eatgrow.rules.geometry import Box, Point

PITCH = 880  # between two trails; as many run down the field as across it
BEND, WAVELENGTH = 135, 1150
HALF_WIDTH = 62
TRAIL_PACE, SOIL_PACE = 1.55, 0.9
CRUMB_GAP, CRUMBS, BARE = 46, 6, 13  # So many crumbs lie in a row, and then so many are left out.


def trail_at(layout: int, number: int, along: float) -> float:
    """Returns the y of a trail that runs across, at an x. Swap the two for one that runs down."""
    phase = layout % 97 + 2.4 * number
    return (number + 0.5) * PITCH + BEND * math.sin(along * math.tau / WAVELENGTH + phase)


def is_on_trail(layout: int, x: float, y: float, reach: float) -> bool:
    return (
        abs(trail_at(layout, int(y // PITCH), x) - y) < reach
        or abs(trail_at(layout, int(x // PITCH), y) - x) < reach
    )


class ScentTrails(Rule):
    slowest = SOIL_PACE

    def move(self, land: Land, age: int, player: Contestant, bounds: Box, haste: float) -> bool:
        on_trail = is_on_trail(land.layout, player.x, player.y, HALF_WIDTH + player.size / 2)
        movement.move(player, bounds, haste * (TRAIL_PACE if on_trail else SOIL_PACE))
        return False

    def food_places(self, land: Land, field: Box) -> Iterator[Point]:
        for number in range(int(field.width // PITCH)):
            for index in range(int(field.width // CRUMB_GAP)):
                if (index + 7 * number) % (CRUMBS + BARE) < CRUMBS:
                    along = index * CRUMB_GAP
                    aside = trail_at(land.layout, number, along)
                    yield from (Point(along, aside), Point(aside, along))
