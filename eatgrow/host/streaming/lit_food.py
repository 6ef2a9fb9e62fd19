"""Finds the resting food that comes into a computer's light in darkness, or goes out of it.

A block is far larger than the edge of the light is sharp, so this goes by small tiles. A row of
tiles is the bits of one integer, and the work grows with the light's height, not with its food.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from eatgrow.protocol.packed_food import unpack_food
from eatgrow.protocol.update import FoodChange
from eatgrow.rules.geometry import Circle

TILE = 32  # world units; a tile is lit only if all of it is


class Placed(NamedTuple):
    row: int
    bit: int  # that of its column
    food: int


class FoodTiles:
    """The resting food as of the latest snapshot, which all the feeds share."""

    def __init__(self, resting: Iterable[int]) -> None:
        self._foods: dict[tuple[int, int], list[int]] = defaultdict(list)  # by row and bit
        self._filled: dict[int, int] = defaultdict(int)  # the tiles that hold any, by row
        self.update(FoodChange([], list(resting)))

    def update(self, change: FoodChange) -> None:
        self.come, self.gone = list(map(_placed, change.come)), list(map(_placed, change.gone))
        for row, bit, food in self.come:
            self._foods[row, bit].append(food)
            self._filled[row] |= bit
        for row, bit, food in self.gone:
            self._foods[row, bit].remove(food)
            if not self._foods[row, bit]:
                del self._foods[row, bit]
                self._filled[row] ^= bit

    def only_in(self, rows: dict[int, int], others: dict[int, int]) -> Iterator[int]:
        """Yields the food of the tiles that are in `rows` and not in `others`."""
        for row, tiles in rows.items():
            tiles &= self._filled[row] & ~others.get(row, 0)
            while tiles:
                lowest = tiles & -tiles
                tiles ^= lowest
                yield from self._foods[row, lowest]


class LitFood:
    def __init__(self, tiles: FoodTiles) -> None:
        self._tiles = tiles
        self._lit: dict[int, int] = {}  # by row

    def change(self, lights: Iterable[Circle]) -> FoodChange:
        """Call this once for each snapshot. What has come must be applied first."""
        tiles, was_lit = self._tiles, self._lit
        self._lit = lit = _tiles_in(lights)
        come = [food for row, bit, food in tiles.come if was_lit.get(row, 0) & bit]
        gone = [food for row, bit, food in tiles.gone if was_lit.get(row, 0) & bit]
        come += tiles.only_in(lit, was_lit)
        gone += tiles.only_in(was_lit, lit)
        return FoodChange(gone, come)


def _placed(food: int) -> Placed:
    at = unpack_food(food)
    return Placed(int(at.y) // TILE, 1 << int(at.x) // TILE, food)


def _tiles_in(lights: Iterable[Circle]) -> dict[int, int]:
    rows: dict[int, int] = {}
    for light in lights:
        x, y = light.x / TILE - 0.5, light.y / TILE - 0.5
        radius = light.radius / TILE - math.sqrt(0.5)  # as far as the middle of a lit tile
        for row in range(max(0, math.ceil(y - radius)), math.floor(y + radius) + 1):
            half = math.sqrt(abs(radius * radius - (row - y) ** 2))
            first, end = math.ceil(x - half) if x > half else 0, int(x + half + 1)
            rows[row] = rows.get(row, 0) | (1 << end) - (1 << first)
    return rows
