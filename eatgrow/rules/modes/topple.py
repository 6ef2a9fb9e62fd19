"""Shoot mines into a giant that cannot be eaten."""

from eatgrow.rules.arena.ammunition import is_shootable, keep_mines_shootable
from eatgrow.rules.arena.bodies import Cell, Mine
from eatgrow.rules.arena.progress import Progress
from eatgrow.rules.arena.world import World
from eatgrow.rules.events import MineHit
from eatgrow.rules.geometry import Circle
from eatgrow.rules.modes.goal import Goal

GIANT_MINE_PERCENT = 15  # the same for all, so that a giant shrinks evenly


class Topple(Goal):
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
