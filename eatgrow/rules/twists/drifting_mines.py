"""Mines that go in straight lines, and bounce off the border."""

import math
from dataclasses import dataclass

from eatgrow.rules.arena.game_system import GameSystem
from eatgrow.rules.arena.movement import keep_inside
from eatgrow.rules.arena.world import World
from eatgrow.rules.geometry import Point, vector
from eatgrow.rules.tempo import ARENA


@dataclass(frozen=True)
class DriftingMines(GameSystem):
    speed: float  # units a second

    def after_step(self, world: World) -> None:
        for mine in world.mines:
            mine.drift = mine.drift or self._set_off(world)

    begin = after_step

    def after_moving(self, world: World) -> None:
        for mine in world.mines:
            vx, vy = mine.drift or self._set_off(world)
            if not (mine.vx or mine.vy):  # a mine that has been shot does not drift
                mine.last_x, mine.last_y = mine.x, mine.y
                mine.x += vx * ARENA.step_seconds
                mine.y += vy * ARENA.step_seconds
            x, y = mine.x, mine.y
            keep_inside(mine, world.bounds, overlap=0)
            mine.drift = Point(
                vx if mine.x == x else math.copysign(vx, mine.x - x),
                vy if mine.y == y else math.copysign(vy, mine.y - y),
            )

    def _set_off(self, world: World) -> Point:
        return vector(world.streams.stream("drift").uniform(0, math.tau), self.speed)
