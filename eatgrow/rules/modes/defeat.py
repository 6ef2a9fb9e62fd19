"""Beat every boss."""

from eatgrow.rules.arena.ammunition import is_shootable
from eatgrow.rules.arena.progress import Progress
from eatgrow.rules.arena.world import World
from eatgrow.rules.geometry import Circle
from eatgrow.rules.modes.goal import Goal
from eatgrow.rules.modes.mode import time_is_up


class Defeat(Goal):
    """The `target` is the total health of the bosses."""

    def progress(self, world: World) -> Progress:
        return Progress(self.target - sum(boss.health for boss in world.bosses()), self.target)

    def is_reached(self, world: World) -> bool:
        """The last boss has time to fall, if the clock allows."""
        return super().is_reached(world) and (not world.bosses() or time_is_up(world))

    def allows_mine(self, world: World, place: Circle) -> bool:
        return is_shootable(world, place)
