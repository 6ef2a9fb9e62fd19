"""The drop: food lives in colonies, which divide and grow back for as long as some is left."""

import math
from collections.abc import Iterator

from eatgrow.rules.arena.bodies import Food
from eatgrow.rules.arena.food import GLIDE_FADE, PELLET_RADIUS
from eatgrow.rules.arena.world import World
from eatgrow.rules.evolve.nature.land import Land
from eatgrow.rules.evolve.nature.rule import Rule
from eatgrow.rules.evolve.nature.scatter import Patch, Scatter
from eatgrow.rules.evolve.run import living
from eatgrow.rules.geometry import Box, Point, distance, point_from
from eatgrow.rules.tempo import ARENA

COLONIES = Scatter(550, (96, 96), margin=30, stagger=0)
FOUNDERS, FULL = 2, 7  # how many pellets a colony has at first, and at most
DIVIDES_EVERY = ARENA.steps(3)
WATCHED = 760, 480  # Only the colonies this near to a player divide, across and down.
GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
TAKEN = 14  # A berth with food this near to it is taken.
TURNS = 4  # Neighbours divide at different moments.


def berths_of(colony: Patch) -> list[Point]:
    """Returns the places of its pellets from the middle outwards, like a sunflower's seeds."""
    reach = 0.74 * colony.radius / math.sqrt(FULL)
    return [
        point_from(colony, colony.angle + index * GOLDEN_ANGLE, reach * math.sqrt(index + 0.4))
        for index in range(FULL)
    ]


class Colonies(Rule):
    def food_places(self, land: Land, field: Box) -> Iterator[Point]:
        for colony in COLONIES.within(land.layout, field):
            yield from berths_of(colony)[:FOUNDERS]

    def tend(self, world: World, land: Land) -> None:
        turn, wait = divmod(world.age % DIVIDES_EVERY, DIVIDES_EVERY // TURNS)
        if wait:
            return
        (across, down), cells = WATCHED, world.player_cells()
        views = (Box(p.x - across, p.y - down, p.x + across, p.y + down) for p in living(world))
        for colony in sorted({c for view in views for c in COLONIES.within(land.layout, view)}):
            due = (colony.column + 2 * colony.row) % TURNS == turn
            # One that is being sat on does not divide, or it would feed an idle player.
            if due and all(distance(cell, colony) > cell.radius + colony.radius for cell in cells):
                _divide(world, colony)


def _divide(world: World, colony: Patch) -> None:
    """Each pellet buds another, which glides to a free berth."""
    parents = world.food.resting_within(colony.x, colony.y, colony.radius)
    if not 0 < len(parents) < FULL:
        return
    free = [b for b in berths_of(colony) if all(distance(b, each) > TAKEN for each in parents)]
    for parent, berth in zip(parents[: FULL - len(parents)], free, strict=False):
        vx, vy = (berth.x - parent.x) * GLIDE_FADE, (berth.y - parent.y) * GLIDE_FADE
        world.food.add(
            Food(parent.x, parent.y, PELLET_RADIUS, vx, vy, hue=parent.hue, regrows=True)
        )
