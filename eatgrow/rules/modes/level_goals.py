"""The goals that a level can have."""

import math
from collections.abc import Iterator

from eatgrow.rules.arena.ammunition import is_shootable, keep_mines_shootable
from eatgrow.rules.arena.bodies import Cell, Contestant, Mine
from eatgrow.rules.arena.progress import Progress
from eatgrow.rules.arena.setup import Setup
from eatgrow.rules.arena.world import World
from eatgrow.rules.beasts.creatures.meadow import BUMBLEBEE
from eatgrow.rules.events import MineHit
from eatgrow.rules.geometry import Circle
from eatgrow.rules.modes.goal import Goal, peak_size
from eatgrow.rules.modes.mode import Loss, time_is_up
from eatgrow.rules.tempo import ARENA

GIANT_MINE_PERCENT = 15  # the same for all, so that a giant shrinks evenly
GULP = ARENA.steps(0.6)  # The last bee has gone down by then.


class Grow(Goal):
    """Reach a size."""

    def progress(self, world: World) -> Progress:
        """Once every player is eaten, the progress is the best size that any reached."""
        size = max((player.size for player in world.players), default=0) or peak_size(world)
        return Progress(int(size), self.target)


class EatBee(Goal):
    """Outgrow every bumblebee, and eat it. The `target` is the size that this takes."""

    def progress(self, world: World) -> Progress:
        size = max((cell.radius for cell in world.player_cells()), default=0) or peak_size(world)
        return Progress(int(size), self.target)

    def awaits_swallow(self, world: World) -> bool:
        return bool(world.saved_ints.get(BUMBLEBEE)) and not _has_bees(world)

    def is_reached(self, world: World) -> bool:
        if not self.awaits_swallow(world):
            return False
        return world.age >= world.saved_ints[BUMBLEBEE][-1] + GULP or time_is_up(world)


def _has_bees(world: World) -> bool:
    return any(beast.kind == BUMBLEBEE for beast in world.beasts)


class Hunt(Goal):
    """Eat every marked rival."""

    def progress(self, world: World) -> Progress:
        return Progress(sum(rival.tally.deaths for rival in world.marked), len(world.marked))

    def respawns(self, world: World, eaten: Contestant) -> bool:
        return super().respawns(world, eaten) and not eaten.spec.marked

    def marked_places(self, world: World, hunted: bool = True) -> Iterator[Circle]:
        return super().marked_places(world, hunted)


class Outlast(Goal):
    """Be alive when the time is up."""

    stars_by_time = False

    def progress(self, world: World) -> Progress:
        return Progress(world.age // ARENA.rate, world.setup.seconds)


class Score(Goal):
    """Grow as big as possible, and be alive when the time is up."""

    stars_by_time = False

    def progress(self, world: World) -> Progress:
        return Progress(int(peak_size(world)), 0)


class Clear(Goal):
    """Eat a share of the food, and touch no mine."""

    def progress(self, world: World) -> Progress:
        eaten = world.setup.pellets - world.food.pellets
        return Progress(eaten, pellets_needed(world.setup, self.target))

    def loss(self, world: World) -> Loss | None:
        touched = any(player.tally.mines_hit for player in world.players)
        return super().loss(world) or (Loss.MINE if touched else None)


def pellets_needed(setup: Setup, percent: int) -> int:
    return math.ceil(setup.pellets * percent / 100)


class Defeat(Goal):
    """Beat every boss. The `target` is the total health of the bosses."""

    def progress(self, world: World) -> Progress:
        return Progress(self.target - sum(boss.health for boss in world.bosses()), self.target)

    def awaits_swallow(self, world: World) -> bool:
        return super().is_reached(world)

    def is_reached(self, world: World) -> bool:
        """Whether the goal is met and the last boss has finished falling, or time is up."""
        return self.awaits_swallow(world) and (not world.bosses() or time_is_up(world))

    def allows_mine(self, world: World, place: Circle) -> bool:
        return is_shootable(world, place)


class Topple(Goal):
    """Shoot mines into a giant that cannot be eaten."""

    def progress(self, world: World) -> Progress:
        return Progress(world.marked[0].tally.mines_hit, self.target)

    def roster_changed(self, world: World) -> None:
        super().roster_changed(world)
        world.marked[0].safe_from = frozenset(each.id for each in world.contestants)

    def allows_mine(self, world: World, place: Circle) -> bool:
        return is_shootable(world, place)

    def may_hit(self, world: World, mine: Mine, cell: Cell) -> bool:
        # Only a player's shot hurts the giant, so that it cannot blunder into defeat.
        return not cell.owner.spec.marked or world.is_shot_by_player(mine)

    def after_feeding(self, world: World) -> None:
        giant = world.marked[0]
        for event in world.events:
            match event:
                case MineHit(_, victim, _, left) if victim.owner == giant.id and giant.mass_limit:
                    giant.mass_limit *= left
        super().after_feeding(world)

    def after_step(self, world: World) -> None:
        keep_mines_shootable(world, GIANT_MINE_PERCENT)

    begin = after_step
