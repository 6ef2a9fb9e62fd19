"""Eat a share of the food, and touch no mine."""

import math

from eatgrow.rules.arena.progress import Progress
from eatgrow.rules.arena.setup import Setup
from eatgrow.rules.arena.world import World
from eatgrow.rules.modes.goal import Goal
from eatgrow.rules.modes.mode import Loss


class Clear(Goal):
    def progress(self, world: World) -> Progress:
        eaten = world.setup.pellets - world.food.pellets
        return Progress(eaten, pellets_needed(world.setup, self.target))

    def loss(self, world: World) -> Loss | None:
        touched = any(player.tally.mines_hit for player in world.players)
        return super().loss(world) or (Loss.MINE if touched else None)


def pellets_needed(setup: Setup, percent: int) -> int:
    return math.ceil(setup.pellets * percent / 100)
