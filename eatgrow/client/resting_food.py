"""A client's copy of the resting food. Only the blocks that are looked at become objects."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import product

from eatgrow.protocol.bodies import FoodState
from eatgrow.protocol.packed_food import BLOCK_SIDE, block_of, food_of
from eatgrow.protocol.update import FoodChange

Block = tuple[int, int]


class RestingFood:
    def __init__(self, packed: Iterable[int]) -> None:
        # How often each block has changed, so that a picture of it can be kept.
        self.revisions: Counter[Block] = Counter()
        self._blocks: defaultdict[Block, dict[int, FoodState | None]] = defaultdict(dict)
        self.change(FoodChange([], list(packed)))

    def resting_near(
        self, left: float, top: float, right: float, bottom: float
    ) -> Iterator[FoodState]:
        """Everything in the box, and some that is just outside it."""
        columns = range(int(left // BLOCK_SIDE), int(right // BLOCK_SIDE) + 1)
        rows = range(int(top // BLOCK_SIDE), int(bottom // BLOCK_SIDE) + 1)
        for block in product(columns, rows):
            foods = self._blocks[block]
            for packed, state in foods.items():
                if state is None:
                    f = food_of(packed)
                    state = foods[packed] = FoodState(f.x, f.y, f.radius, f.x, f.y, f.hue)
                yield state

    def change(self, change: FoodChange) -> None:
        for packed in change.gone:
            self._blocks[block := block_of(packed)].pop(packed, None)
            self.revisions[block] += 1
        for packed in change.come:
            self._blocks[block := block_of(packed)][packed] = None
            self.revisions[block] += 1
