"""The pellets and other loose mass, on a grid so that a cell looks only at what is near."""

import math
import struct
from collections.abc import Callable, Iterable
from itertools import chain
from random import Random
from typing import Final

from eatgrow.rules.arena.bodies import Cell, Food
from eatgrow.rules.arena.movement import glide
from eatgrow.rules.geometry import Box, Circle
from eatgrow.rules.ranges import HUES

PELLET_RADIUS = 6
GLIDE_FADE = 3.5  # the rate at which thrown food slows, per second
GRID_SQUARE_SIDE: Final = 128
SAVE_BLOCK_SIDE: Final = 4 * GRID_SQUARE_SIDE
# Food at rest, as suspended rounds hold it: x, y, radius, hue, whether it regrows, the id of its
# source or -1, and the step from which the source may eat it.
PACKED_FOOD = struct.Struct("<dddB?hI")


class FoodField:
    def __init__(self, side: float) -> None:
        self.pellets = 0
        self.flying: list[Food] = []
        across = range(int(side // GRID_SQUARE_SIDE) + 1)
        self._rows: list[list[list[Food]]] = [[[] for _ in across] for _ in across]
        # This is told of each food that comes to rest (True) or leaves its rest (False).
        self.listener: Callable[[Food, bool], None] | None = None
        # Food is packed as it changes, since a checkpoint has no time to visit 30,000 pellets.
        blocks = range(int(side // SAVE_BLOCK_SIDE) + 1)
        self._packed = [[bytearray() for _ in blocks] for _ in blocks]

    def add(self, food: Food) -> None:
        self.pellets += food.regrows
        if food.vx or food.vy:
            self.flying.append(food)
        else:
            self._record_and_get_square(food, resting=True).append(food)

    def sow(self, place: Circle, rng: Random) -> None:
        self.add(Food(place.x, place.y, PELLET_RADIUS, hue=rng.randrange(HUES), regrows=True))

    def remove(self, food: Food) -> None:
        self.pellets -= food.regrows
        (
            self.flying if food.vx or food.vy else self._record_and_get_square(food, resting=False)
        ).remove(food)

    def throw(self, food: Food, vx: float, vy: float) -> None:
        self.remove(food)
        food.vx, food.vy = vx, vy
        self.add(food)

    def step(self, bounds: Box) -> None:
        flying, self.flying = self.flying, []
        for food in flying:
            moving = glide(food, GLIDE_FADE, bounds)
            (self.flying if moving else self._record_and_get_square(food, resting=True)).append(
                food
            )

    def resting_near(self, left: float, top: float, right: float, bottom: float) -> Iterable[Food]:
        """Returns everything at rest in the box, and some that is just outside it."""
        columns = slice(
            int(left) // GRID_SQUARE_SIDE if left > 0 else 0, int(right) // GRID_SQUARE_SIDE + 1
        )
        rows = self._rows[
            int(top) // GRID_SQUARE_SIDE if top > 0 else 0 : int(bottom) // GRID_SQUARE_SIDE + 1
        ]
        return chain.from_iterable(square for row in rows for square in row[columns])

    def resting_within(self, x: float, y: float, reach: float) -> list[Food]:
        """Returns the resting food in reach. It runs for every cell, so it uses plain loops."""
        first = int(x - reach) // GRID_SQUARE_SIDE if x > reach else 0
        top = int(y - reach) // GRID_SQUARE_SIDE if y > reach else 0
        end, bottom = int(x + reach) // GRID_SQUARE_SIDE + 1, int(y + reach) // GRID_SQUARE_SIDE + 1
        found, rough = [], 1.001 * reach * reach  # Most food is ruled out without a square root.
        for row in self._rows[top:bottom]:
            for square in row[first:end]:
                for food in square:
                    dx, dy = food.x - x, food.y - y
                    if dx * dx + dy * dy <= rough and math.hypot(dx, dy) < reach:
                        found.append(food)
        return found

    def packed(self) -> bytes:
        """Returns the resting food, in an order that rebuilds exactly the same field."""
        return b"".join(chain.from_iterable(self._packed))

    def feed(self, cell: Cell, meals: list[Food], now: int) -> list[Food]:
        """Lets a cell eat those of the meals that it may, and returns them."""
        owner = cell.owner
        meals = [m for m in meals if m.source_id != owner.id or now >= m.source_waits_until]
        if meals:
            # mypyc would add up a generator itself, and round differently from Python 3.12.
            mass = sum([food.radius**2 for food in meals])
            cell.set_mass(cell.mass + mass)
            owner.tally.food_mass += mass
            owner.tally.meals += len(meals)
            for food in meals:
                self.remove(food)
        return meals

    def _record_and_get_square(self, food: Food, resting: bool) -> list[Food]:
        """Notes that a food comes to rest or leaves, and returns the list of its square."""
        if self.listener:
            self.listener(food, resting)
        x, y = int(food.x), int(food.y)
        block, record = self._packed[y // SAVE_BLOCK_SIDE][x // SAVE_BLOCK_SIDE], _pack(food)
        if resting:
            block += record
        else:
            start = block.index(record)
            del block[start : start + len(record)]
        return self._rows[y // GRID_SQUARE_SIDE][x // GRID_SQUARE_SIDE]


def _pack(food: Food) -> bytes:
    source = -1 if food.source_id is None else food.source_id
    return PACKED_FOOD.pack(
        food.x, food.y, food.radius, food.hue, food.regrows, source, food.source_waits_until
    )
