"""The food that some creatures drop."""

import math

from eatgrow.rules.arena.beasts import Beast
from eatgrow.rules.arena.bodies import Food
from eatgrow.rules.arena.food import GLIDE_FADE
from eatgrow.rules.arena.world import World
from eatgrow.rules.geometry import vector
from eatgrow.rules.ranges import HUES

CRUMB_RADIUS = 8
THROW = 70  # how far from the creature's edge the crumbs land


def spill(world: World, beast: Beast, crumbs: int) -> None:
    """Throws crumbs out in a ring."""
    speed = (beast.radius + THROW) * GLIDE_FADE
    for index in range(crumbs):
        vx, vy = vector(beast.facing + (index + 0.5) * math.tau / crumbs, speed)
        hue = (beast.id + 5 * index) % HUES
        world.food.add(Food(beast.x, beast.y, CRUMB_RADIUS, vx, vy, hue=hue))
