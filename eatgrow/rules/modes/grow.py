"""Reach a size."""

from eatgrow.rules.arena.progress import Progress
from eatgrow.rules.arena.world import World
from eatgrow.rules.modes.goal import Goal, peak_size


class Grow(Goal):
    def progress(self, world: World) -> Progress:
        """Once every player is eaten, the progress is the best size that any reached."""
        size = max((player.size for player in world.players), default=0) or peak_size(world)
        return Progress(int(size), self.target)
