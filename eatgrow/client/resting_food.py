"""A client's copy of the resting food. Only the blocks that are looked at become objects."""

from array import array
from bisect import bisect_left, insort
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import product

from eatgrow.protocol.bodies import FoodState
from eatgrow.protocol.packed_food import BLOCK_SHIFT, BLOCK_SIDE, BLOCKS_ACROSS, unpack_food
from eatgrow.protocol.update import FoodChange

MOST_IN_BLOCK = 10_000  # more could not be told apart, and would only make each change slow
MOST_UNPACKED_BLOCKS = 400  # which is more than a view shows


class RestingFood:
    def __init__(self, packed: Iterable[int] = ()) -> None:
        # A block's revision, by column and row, rises if it changes after it has been looked at.
        self.revisions: Counter[tuple[int, int]] = Counter()
        # Each block is sorted, and holds a number twice where two foods round to the same.
        self._blocks: dict[int, array[int]] = {}
        self._looked_at: set[int] = set()
        self._unpacked: dict[int, list[FoodState]] = {}
        self._replace(packed)

    def __len__(self) -> int:
        return sum(map(len, self._blocks.values()))

    def packed(self) -> list[int]:
        """Returns all of it, in order."""
        return array("q", b"".join([self._blocks[n] for n in sorted(self._blocks)])).tolist()

    def resting_near(
        self, left: float, top: float, right: float, bottom: float
    ) -> Iterator[FoodState]:
        """Yields everything in the box, and some that is just outside it."""
        if len(self._unpacked) > MOST_UNPACKED_BLOCKS:
            self._unpacked.clear()
        for row, column in product(_blocks_between(top, bottom), _blocks_between(left, right)):
            number = row * BLOCKS_ACROSS + column
            if number not in self._unpacked:
                self._looked_at.add(number)
                self._unpacked[number] = list(map(unpack_food, self._blocks.get(number, ())))
            yield from self._unpacked[number]

    def change(self, change: FoodChange) -> None:
        if change.is_key:
            self._replace(change.come)
        blocks, come = self._blocks, [] if change.is_key else change.come
        for packed in come:
            if (block := blocks.get(packed >> BLOCK_SHIFT)) is None:
                block = blocks[packed >> BLOCK_SHIFT] = array("q")
            if len(block) < MOST_IN_BLOCK:
                insort(block, packed)
        for packed in change.gone:
            if block := blocks.get(packed >> BLOCK_SHIFT):
                place = bisect_left(block, packed)
                if place < len(block) and block[place] == packed:
                    del block[place]
        self._revise(self._looked_at.intersection([n >> BLOCK_SHIFT for n in come + change.gone]))

    def _replace(self, packed: Iterable[int]) -> None:
        ordered, start, blocks = sorted(packed), 0, {}
        everything = array("q", ordered)
        while start < len(ordered):
            number = ordered[start] >> BLOCK_SHIFT
            end = bisect_left(ordered, number + 1 << BLOCK_SHIFT, start)
            blocks[number], start = everything[start : min(end, start + MOST_IN_BLOCK)], end
        old, self._blocks = self._blocks, blocks
        self._revise([n for n in self._looked_at if old.get(n) != blocks.get(n)])

    def _revise(self, numbers: Iterable[int]) -> None:
        for number in numbers:
            self._looked_at.remove(number)
            self._unpacked.pop(number, None)
            self.revisions[number % BLOCKS_ACROSS, number // BLOCKS_ACROSS] += 1


def _blocks_between(low: float, high: float) -> range:
    return range(max(0, int(low // BLOCK_SIDE)), min(BLOCKS_ACROSS, int(high // BLOCK_SIDE) + 1))
