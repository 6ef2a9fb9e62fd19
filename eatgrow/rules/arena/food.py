"""The pellets and other loose mass, on a grid so that a cell looks only at what is near."""

import math
import struct
from collections import Counter
from collections.abc import Iterable
from itertools import chain
from random import Random
from typing import Protocol

from eatgrow.rules.arena.bodies import Cell, Food
from eatgrow.rules.arena.movement import glide
from eatgrow.rules.geometry import Box, Circle
from eatgrow.rules.ranges import HUES

PELLET_RADIUS = 6
GLIDE_FADE = 3.5  # a second
SQUARE = 128
BLOCK = 4 * SQUARE
# Food at rest, as suspended rounds hold it: x, y, radius, hue, whether it regrows, the id of its
# source or -1, and the step for which that waits.
PACKED_FOOD = struct.Struct("<dddB?hI")


class FoodInSight(Protocol):
    """As much of the food as it takes to draw it."""

    flying: list[Food]
    revisions: Counter[tuple[int, int]]

    def resting_near(
        self, left: float, top: float, right: float, bottom: float
    ) -> Iterable[Food]: ...


class FoodField:
    def __init__(self, side: float) -> None:
        self.pellets = 0
        self.flying: list[Food] = []
        across = range(int(side // SQUARE) + 1)
        self._rows: list[list[list[Food]]] = [[[] for _ in across] for _ in across]
        # How often each block's resting food has changed, so that a picture of it can be kept.
        self.revisions: Counter[tuple[int, int]] = Counter()
        # For a recorder: the food that has come to rest (True) or left it, since it last looked.
        self.listeners: list[dict[Food, bool]] = []
        # Kept up to date for each block, as a checkpoint has no time to visit 30,000 pellets.
        blocks = range(int(side // BLOCK) + 1)
        self._packed = [[bytearray() for _ in blocks] for _ in blocks]

    def add(self, food: Food) -> None:
        self.pellets += food.regrows
        if food.vx or food.vy:
            self.flying.append(food)
        else:
            self._square_of(food, resting=True).append(food)

    def sow(self, place: Circle, rng: Random) -> None:
        self.add(Food(place.x, place.y, PELLET_RADIUS, hue=rng.randrange(HUES), regrows=True))

    def remove(self, food: Food) -> None:
        self.pellets -= food.regrows
        (self.flying if food.vx or food.vy else self._square_of(food, resting=False)).remove(food)

    def throw(self, food: Food, vx: float, vy: float) -> None:
        self.remove(food)
        food.vx, food.vy = vx, vy
        self.add(food)

    def step(self, bounds: Box) -> None:
        flying, self.flying = self.flying, []
        for food in flying:
            moving = glide(food, GLIDE_FADE, bounds)
            (self.flying if moving else self._square_of(food, resting=True)).append(food)

    def resting_near(self, left: float, top: float, right: float, bottom: float) -> Iterable[Food]:
        """Everything at rest in the box, and some that is just outside it."""
        return chain.from_iterable(self._squares(left, top, right, bottom))

    def resting_within(self, x: float, y: float, reach: float) -> list[Food]:
        squares = self._squares(x - reach, y - reach, x + reach, y + reach)
        hypot = math.hypot
        return [f for square in squares for f in square if hypot(f.x - x, f.y - y) < reach]

    def packed(self) -> bytes:
        """All that is at rest. Adding it to a new field in this order gives the same field."""
        return b"".join(chain.from_iterable(self._packed))

    def feed(self, cell: Cell, meals: list[Food], now: int) -> list[Food]:
        """Let a cell eat those of the meals that it may."""
        owner = cell.owner
        meals = [m for m in meals if m.source is not owner or now >= m.source_waits_until]
        if meals:
            mass = sum(food.radius**2 for food in meals)
            cell.set_mass(cell.mass + mass)
            owner.tally.food_mass += mass
            owner.tally.meals += len(meals)
            for food in meals:
                self.remove(food)
        return meals

    def _squares(self, left: float, top: float, right: float, bottom: float) -> list[list[Food]]:
        columns = slice(int(left) // SQUARE if left > 0 else 0, int(right) // SQUARE + 1)
        squares = []
        for row in self._rows[int(top) // SQUARE if top > 0 else 0 : int(bottom) // SQUARE + 1]:
            squares += row[columns]
        return squares

    def _square_of(self, food: Food, resting: bool) -> list[Food]:
        """The list to which it is about to be added, or from which removed."""
        for journal in self.listeners:
            journal[food] = resting
        x, y = int(food.x), int(food.y)
        self.revisions[x // BLOCK, y // BLOCK] += 1
        block, record = self._packed[y // BLOCK][x // BLOCK], _pack(food)
        if resting:
            block += record
        else:
            start = block.index(record)
            del block[start : start + len(record)]
        return self._rows[y // SQUARE][x // SQUARE]


def _pack(food: Food) -> bytes:
    source = food.source.id if food.source else -1
    return PACKED_FOOD.pack(
        food.x, food.y, food.radius, food.hue, food.regrows, source, food.source_waits_until
    )
