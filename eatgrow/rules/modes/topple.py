"""Shoot mines into a giant that cannot be eaten."""

from eatgrow.rules.arena.bodies import Cell, Mine
from eatgrow.rules.arena.frame import Progress
from eatgrow.rules.arena.world import World
from eatgrow.rules.events import MineHit
from eatgrow.rules.geometry import Box, Circle, depth_in
from eatgrow.rules.modes.goal import Goal

GIANT_MINE_PERCENT = 15  # the same for all, so that a giant shrinks evenly


class Topple(Goal):
    def progress(self, world: World) -> Progress:
        return Progress(world.marked[0].tally.mines_hit, self.target)

    def prepare(self, world: World) -> None:
        super().prepare(world)
        world.marked[0].safe_from = frozenset(world.contestants)

    def suits_mine(self, world: World, place: Circle) -> bool:
        return world.layout.is_open(place) and not _touches_border(place, world.bounds)

    def may_hit(self, world: World, mine: Mine, cell: Cell) -> bool:
        # Or a giant could blunder into defeat while the player watches.
        return not cell.owner.entrant.marked or mine.pushed_by in world.players

    def after_feeding(self, world: World) -> None:
        giant = world.marked[0]
        for event in world.events:
            match event:
                case MineHit(_, Cell(owner=owner), _, left) if owner is giant and giant.mass_limit:
                    giant.mass_limit *= left
        super().after_feeding(world)

    def after_step(self, world: World) -> None:
        """A mine that stops at the border or beyond a wall cannot be shot, so it comes back."""
        for mine in list(world.mines):
            mine.percent = GIANT_MINE_PERCENT
            stranded = _touches_border(mine, world.bounds) or world.layout.is_shut_off(mine)
            if stranded and not (mine.vx or mine.vy or mine.drift):
                world.take_away(mine)

    begin = after_step


def _touches_border(thing: Circle, box: Box) -> bool:
    return depth_in(thing, box) < thing.radius + 1  # one at rest there is a rounding error away
