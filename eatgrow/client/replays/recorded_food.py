"""A replay's food. Only the blocks that somebody looks at become objects, so a seek is quick."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import product

from eatgrow.client.replays.old_food import BLOCK_SIDE, block_of, food_of, in_block
from eatgrow.protocol.replay_format import FoodChange
from eatgrow.rules.arena.bodies import Food

Block = tuple[int, int]


class RecordedFood:
    def __init__(self) -> None:
        self.flying: list[Food] = []
        self.revisions: Counter[Block] = Counter()
        self._crumbs: set[int] = set()
        self._at_seek: list[int] = []  # sorted
        self._come: defaultdict[Block, set[int]] = defaultdict(set)  # since then
        self._seen: dict[Block, dict[int, Food]] = {}

    def resting_near(self, left: float, top: float, right: float, bottom: float) -> Iterable[Food]:
        columns = range(int(left // BLOCK_SIDE), int(right // BLOCK_SIDE) + 1)
        rows = range(int(top // BLOCK_SIDE), int(bottom // BLOCK_SIDE) + 1)
        for block in product(columns, rows):
            if block not in self._seen:
                crumbs = self._come.pop(block, set()).union(in_block(self._at_seek, *block))
                self._seen[block] = {crumb: food_of(crumb) for crumb in crumbs & self._crumbs}
            yield from self._seen[block].values()

    def replace(self, crumbs: set[int], in_order: list[int]) -> None:
        self.revisions.update(list(self._seen))
        self._crumbs, self._at_seek = crumbs, in_order
        self._come, self._seen = defaultdict(set), {}

    def change(self, change: FoodChange) -> list[Food]:
        """Returns what has gone from the blocks that were looked at."""
        change.apply_to(self._crumbs)
        gone = []
        for crumb in change.gone:
            self._come[block := block_of(crumb)].discard(crumb)
            if food := self._seen.get(block, {}).pop(crumb, None):
                self.revisions[block] += 1
                gone.append(food)
        for crumb in change.come:
            if (block := block_of(crumb)) in self._seen:
                self.revisions[block] += 1
                self._seen[block][crumb] = food_of(crumb)
            else:
                self._come[block].add(crumb)
        return gone
