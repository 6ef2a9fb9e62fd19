"""Be alive when the time is up."""

from eatgrow.rules.arena.progress import Progress
from eatgrow.rules.arena.world import World
from eatgrow.rules.modes.goal import Goal, peak_size
from eatgrow.rules.tempo import ARENA


class Outlast(Goal):
    timed = False

    def progress(self, world: World) -> Progress:
        return Progress(world.age // ARENA.rate, world.setup.seconds)


class Score(Goal):
    timed = False

    def progress(self, world: World) -> Progress:
        return Progress(int(peak_size(world)), 0)
