"""The closing border of Arena's modes, which is fastest in the last half minute."""

from dataclasses import dataclass

from eatgrow.rules.arena.world import World
from eatgrow.rules.geometry import is_inside
from eatgrow.rules.modes.arena_mode import FINALE
from eatgrow.rules.tempo import ARENA
from eatgrow.rules.twists.closing_border import Border

FASTEST = 65  # units a second, so that even a giant can keep ahead of it


@dataclass(frozen=True)
class Squeeze(Border):
    at_finale: float  # this and the next are shares of the starting side
    at_end: float
    gentle: bool = True  # whether it keeps to FASTEST, however large the field

    def side_at(self, world: World, age: int) -> float:
        finale_step, finale_side = ARENA.steps(world.seconds) - FINALE, self.at_finale * world.side
        if age < finale_step:
            return world.side + (finale_side - world.side) * age / finale_step
        closed = finale_side - self.at_end * world.side
        if self.gentle:
            closed = min(closed, 2 * FASTEST * FINALE / ARENA.rate)
        return finale_side - closed * (age - finale_step) / FINALE

    def after_moving(self, world: World) -> None:
        """Removes the mines that the border passes, so that the last cells have room to move."""
        if world.bounds.width < world.side:
            world.mines = [mine for mine in world.mines if is_inside(mine, world.bounds)]
            room = round(world.setup.mines * (world.bounds.width / world.side) ** 2)
            del world.saved_ints["mines"][max(0, room - len(world.mines)) :]
