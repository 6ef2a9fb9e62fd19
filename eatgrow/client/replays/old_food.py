"""Resting food as whole numbers, which sort by block, pack small and cost the collector nothing.

From the top: 7 bits each for the block's row and column, 9 each for y and x inside it, 9 for the
radius and 4 for the hue.
"""

from bisect import bisect_left
from collections.abc import Iterable
from itertools import pairwise

from eatgrow.rules.arena.bodies import Food
from eatgrow.rules.arena.food import PELLET_RADIUS
from eatgrow.rules.ranges import HUES

BITS = 45
BLOCK_SIDE = 512  # the same as the live food's, whose blocks the pictures of it go by
_BLOCK_SHIFT = 31


def crumb_of(food: Food) -> int:
    (row, y), (column, x) = divmod(int(food.y), BLOCK_SIDE), divmod(int(food.x), BLOCK_SIDE)
    radius = min(round(food.radius), 511)
    return row << 38 | column << _BLOCK_SHIFT | y << 22 | x << 13 | radius << 4 | food.hue


def food_of(crumb: int) -> Food:
    (column, row), radius = block_of(crumb), crumb >> 4 & 511
    x, y = column * BLOCK_SIDE + (crumb >> 13 & 511), row * BLOCK_SIDE + (crumb >> 22 & 511)
    return Food(x, y, radius, hue=(crumb & 15) % HUES, regrows=radius == PELLET_RADIUS)


def block_of(crumb: int) -> tuple[int, int]:
    return crumb >> _BLOCK_SHIFT & 127, crumb >> 38


def in_block(crumbs: list[int], column: int, row: int) -> list[int]:
    """Of a sorted list."""
    if not (0 <= column < 128 and 0 <= row < 128):
        return []
    first = row << 38 | column << _BLOCK_SHIFT
    return crumbs[bisect_left(crumbs, first) : bisect_left(crumbs, first + (1 << _BLOCK_SHIFT))]


def as_gaps(crumbs: Iterable[int]) -> list[int]:
    """Sorted, and each as its distance from the one before."""
    return [after - before for before, after in pairwise([0, *sorted(crumbs)])]
