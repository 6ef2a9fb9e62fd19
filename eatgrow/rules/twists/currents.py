"""Parts of the field that carry every cell whose centre is in them."""

from collections.abc import Sequence
from dataclasses import dataclass

from eatgrow.rules.arena.bodies import Current
from eatgrow.rules.arena.game_system import GameSystem
from eatgrow.rules.arena.movement import keep_inside
from eatgrow.rules.arena.world import World
from eatgrow.rules.geometry import Circle, Point, is_inside
from eatgrow.rules.tempo import ARENA


@dataclass(frozen=True)
class Currents(GameSystem):
    currents: tuple[Current, ...]

    def prepare(self, world: World) -> None:
        world.currents += self.currents

    def after_moving(self, world: World) -> None:
        for cell in world.cells():
            flow = flow_at(self.currents, cell)
            cell.x += flow.x * ARENA.step_seconds
            cell.y += flow.y * ARENA.step_seconds
            keep_inside(cell, world.bounds)


def flow_at(currents: Sequence[Current], place: Circle) -> Point:
    """Returns the flow at a place. Where currents overlap, the first one counts."""
    for box, vx, vy in currents:
        if is_inside(place, box):
            return Point(vx, vy)
    return Point(0, 0)
