"""Eat every marked rival."""

from collections.abc import Iterator

from eatgrow.rules.arena.bodies import Contestant
from eatgrow.rules.arena.progress import Progress
from eatgrow.rules.arena.world import World
from eatgrow.rules.geometry import Circle
from eatgrow.rules.modes.goal import Goal


class Hunt(Goal):
    def progress(self, world: World) -> Progress:
        return Progress(sum(rival.tally.deaths for rival in world.marked), len(world.marked))

    def returns(self, world: World, eaten: Contestant) -> bool:
        return super().returns(world, eaten) and not eaten.spec.marked

    def marked_places(self, world: World, hunted: bool = True) -> Iterator[Circle]:
        return super().marked_places(world, hunted)
