"""Reach a size."""

from eatgrow.rules.arena.frame import Progress
from eatgrow.rules.arena.world import World
from eatgrow.rules.modes.goal import Goal


class Grow(Goal):
    def progress(self, world: World) -> Progress:
        return Progress(int(max(player.size for player in world.players)), self.target)
