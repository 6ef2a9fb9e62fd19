"""A border that closes in evenly, and takes the food that it passes."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from eatgrow.rules.arena.game_system import GameSystem
from eatgrow.rules.arena.movement import keep_inside
from eatgrow.rules.arena.world import World
from eatgrow.rules.geometry import Box, is_inside
from eatgrow.rules.tempo import ARENA

SWEEP_EVERY = ARENA.steps(0.2)


class Border(GameSystem, ABC):
    @abstractmethod
    def side_at(self, world: World, age: int) -> float:
        pass

    def before_moving(self, world: World) -> None:
        now = world.bounds = self._bounds_at(world, world.age)
        if world.age % SWEEP_EVERY == 0 and now.width < world.side:
            before = self._bounds_at(world, world.age - SWEEP_EVERY)
            for strip in (
                before._replace(right=now.left),
                before._replace(left=now.right),
                before._replace(bottom=now.top),
                before._replace(top=now.bottom),
            ):
                for food in list(world.food.resting_near(*strip)):
                    if not is_inside(food, now):
                        world.food.remove(food)

    def _bounds_at(self, world: World, age: int) -> Box:
        inset = (world.side - self.side_at(world, age)) / 2
        return Box(inset, inset, world.side - inset, world.side - inset)


@dataclass(frozen=True)
class ClosingBorder(Border):
    final_side: float  # the side of the field when the time is up

    def side_at(self, world: World, age: int) -> float:
        return world.side - (world.side - self.final_side) * age / ARENA.steps(world.seconds)

    def after_moving(self, world: World) -> None:
        for mine in world.mines:
            if not (mine.drift or mine.vx or mine.vy):  # moving mines stay inside by themselves
                mine.last_x, mine.last_y = mine.x, mine.y
                keep_inside(mine, world.bounds, overlap=0)
