"""Parts of the field that carry every cell whose centre is in them."""

from collections.abc import Sequence
from dataclasses import dataclass

from eatgrow.rules.arena.bodies import Body, Current
from eatgrow.rules.arena.game_system import GameSystem
from eatgrow.rules.arena.movement import keep_inside
from eatgrow.rules.arena.world import World
from eatgrow.rules.geometry import Box, Circle, Point, is_inside
from eatgrow.rules.tempo import ARENA


@dataclass(frozen=True)
class Currents(GameSystem):
    currents: tuple[Current, ...]

    def prepare(self, world: World) -> None:
        world.currents += self.currents

    def after_moving(self, world: World) -> None:
        for cell in world.cells():
            carry(cell, self.currents, world.bounds)


def carry(body: Body, currents: Sequence[Current], bounds: Box) -> None:
    flow = flow_at(currents, body)
    body.x += flow.x * ARENA.step_seconds
    body.y += flow.y * ARENA.step_seconds
    keep_inside(body, bounds)


def flow_at(currents: Sequence[Current], place: Circle) -> Point:
    """Returns the flow at a place. Where currents overlap, the first one counts."""
    for box, vx, vy in currents:
        if is_inside(place, box):
            return Point(vx, vy)
    return Point(0, 0)
