"""A replay's food. Only the blocks that somebody looks at become objects, so a seek is quick."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import product

from eatgrow.play.storage.blocks import damaged
from eatgrow.play.storage.replay_format import MOST_FOOD, Crumb, FoodChange
from eatgrow.rules.arena.bodies import Food
from eatgrow.rules.arena.food import BLOCK, PELLET_RADIUS

Block = tuple[int, int]


class RecordedFood:
    def __init__(self) -> None:
        self.flying: list[Food] = []
        self.revisions: Counter[Block] = Counter()
        self._crumbs: defaultdict[Block, set[Crumb]] = defaultdict(set)
        self._seen: dict[Block, dict[Crumb, Food]] = {}
        self._count = 0

    def resting_near(self, left: float, top: float, right: float, bottom: float) -> Iterable[Food]:
        columns = range(int(left // BLOCK), int(right // BLOCK) + 1)
        for block in product(columns, range(int(top // BLOCK), int(bottom // BLOCK) + 1)):
            if block in self._crumbs:
                if block not in self._seen:
                    self._seen[block] = {crumb: _food(crumb) for crumb in self._crumbs[block]}
                yield from self._seen[block].values()

    def replace(self, crumbs: set[Crumb]) -> None:
        self.revisions.update(list(self._crumbs))
        self._crumbs, self._seen, self._count = defaultdict(set), {}, len(crumbs)
        for crumb in crumbs:
            self._crumbs[crumb[0] // BLOCK, crumb[1] // BLOCK].add(crumb)
        self.revisions.update(list(self._crumbs))

    def change(self, change: FoodChange) -> list[Food]:
        """Returns what has gone from the blocks that were looked at."""
        gone = []
        for crumb in change.gone:
            block = self._touch(crumb)
            self._count -= crumb in self._crumbs[block]
            self._crumbs[block].discard(crumb)
            if food := self._seen.get(block, {}).pop(crumb, None):
                gone.append(food)
        for crumb in change.come:
            block = self._touch(crumb)
            self._count += crumb not in self._crumbs[block]
            self._crumbs[block].add(crumb)
            if block in self._seen:
                self._seen[block][crumb] = _food(crumb)
        if self._count > MOST_FOOD:
            raise damaged()
        return gone

    def _touch(self, crumb: Crumb) -> Block:
        block = crumb[0] // BLOCK, crumb[1] // BLOCK
        self.revisions[block] += 1
        return block


def _food(crumb: Crumb) -> Food:
    x, y, radius, hue = crumb
    return Food(x, y, radius, hue=hue, regrows=radius == PELLET_RADIUS)
