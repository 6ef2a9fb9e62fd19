"""Heads for the nearest food that is safe to cover, and steers round mines."""

import math

from eatgrow.rules.classic import FIELD_HEIGHT, FIELD_WIDTH, ClassicWorld
from eatgrow.rules.geometry import Point, distance

STRIDE = 12
HEADINGS = [(math.cos(turn * math.tau / 24), math.sin(turn * math.tau / 24)) for turn in range(24)]
PATIENCE = 900  # steps; then the food counts as out of reach for a while


class ClassicPilot:
    def __init__(self, world: ClassicWorld) -> None:
        self._world = world
        self._chased: dict[object, int] = {}
        self._last_look = world.age

    def pointer(self) -> Point:
        world, player = self._world, self._world.player
        waited, self._last_look = world.age - self._last_look, world.age
        here = Point(player.x, player.y)
        if not world.food:
            return here
        food = min(
            world.food,
            key=lambda food: (self._chased.get(food, 0) // PATIENCE, distance(player, food)),
        )
        self._chased[food] = self._chased.get(food, 0) + waited
        places = [Point(here.x + dx * STRIDE, here.y + dy * STRIDE) for dx, dy in HEADINGS]
        if distance(here, food) < STRIDE:
            places.append(Point(food.x, food.y))
        return min(filter(self._is_safe, places), key=lambda p: distance(p, food), default=here)

    def _is_safe(self, place: Point) -> bool:
        reach = self._world.player.radius
        return (0 <= place.x <= FIELD_WIDTH and 0 <= place.y <= FIELD_HEIGHT) and all(
            distance(place, mine) > reach + mine.radius - 4 for mine in self._world.mines
        )
