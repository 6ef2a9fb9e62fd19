"""Resting food as integers, which sort by block, pack small and need no garbage collection.

From the top: 7 bits each for the block's row and column, 9 each for y and x inside it, 9 for the
radius and 4 for the hue.
"""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from eatgrow.protocol.bodies import FoodState
from eatgrow.rules.arena.bodies import Food
from eatgrow.rules.ranges import HUES, MAX_FOOD

BITS = 45
BLOCK_SIDE = 512
BLOCK_SHIFT = 31  # what is left of a packed food after this shift is the number of its block
BLOCKS_ACROSS = 128

Foods = Annotated[list[Annotated[int, Meta(ge=0, lt=2**BITS)]], Meta(max_length=MAX_FOOD)]


def pack_food(food: Food) -> int:
    (row, y), (column, x) = divmod(int(food.y), BLOCK_SIDE), divmod(int(food.x), BLOCK_SIDE)
    radius = min(round(food.radius), 511)
    return row << 38 | column << BLOCK_SHIFT | y << 22 | x << 13 | radius << 4 | food.hue


def unpack_food(packed: int) -> FoodState:
    x = float((packed >> BLOCK_SHIFT & 127) * BLOCK_SIDE + (packed >> 13 & 511))
    y = float((packed >> 38) * BLOCK_SIDE + (packed >> 22 & 511))
    return FoodState(x, y, packed >> 4 & 511, x, y, (packed & 15) % HUES)


def largest_radius(packed: Iterable[int]) -> int:
    return max([each & 511 << 4 for each in packed], default=0) >> 4
