"""A client's copy of the resting food. Only the blocks that are looked at become objects."""

from array import array
from bisect import bisect_left, insort
from collections import deque
from collections.abc import Collection, Iterable
from itertools import islice, product

from eatgrow.protocol.bodies import FoodState
from eatgrow.protocol.packed_food import (
    BLOCK_SHIFT,
    BLOCK_SIDE,
    BLOCKS_ACROSS,
    largest_radius,
    unpack_food,
)
from eatgrow.protocol.update import FoodChange

MAX_IN_BLOCK = 10_000  # More would overlap completely on screen, and slow each change.
SMALL = 20  # Food with a larger radius is returned even if its centre is outside the box.
JOURNAL_LENGTH = 1000
MAX_UNPACKED_BLOCKS = 400  # This is more than a view shows.


class RestingFood:
    def __init__(self, packed: Iterable[int] = ()) -> None:
        self.revision = 0  # how many foods have come or gone in blocks that were ever looked at
        self.largest = 0  # the radius of the largest food so far
        self._journal: deque[int] = deque(maxlen=JOURNAL_LENGTH)  # the latest of those foods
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

    def resting_near(self, left: float, top: float, right: float, bottom: float) -> list[FoodState]:
        """Returns the food centred in the box, and large food near it, which may reach in."""
        rows, columns = _blocks_between(top, bottom), _blocks_between(left, right)
        found: list[FoodState] = []
        for row, column in product(rows, columns):
            foods = self.in_block(row * BLOCKS_ACROSS + column)
            if row in (rows[0], rows[-1]):
                foods = [each for each in foods if top <= each.y <= bottom or each.radius > SMALL]
            if column in (columns[0], columns[-1]):
                foods = [each for each in foods if left <= each.x <= right or each.radius > SMALL]
            found += foods
        return found

    def in_block(self, number: int) -> list[FoodState]:
        """Returns the food of a block, whose changes the journal notes from then on."""
        if number not in self._unpacked:
            if len(self._unpacked) >= MAX_UNPACKED_BLOCKS:
                self._unpacked.clear()
            self._looked_at.add(number)
            self._unpacked[number] = list(map(unpack_food, self._blocks.get(number, ())))
        return self._unpacked[number]

    def changed_since(self, revision: int) -> list[FoodState] | None:
        """Returns the food that has come or gone since then, or None if there was too much."""
        count = self.revision - revision
        if count > len(self._journal):
            return None
        return list(map(unpack_food, islice(reversed(self._journal), count)))

    def change(self, change: FoodChange) -> None:
        if change.is_keyframe:
            self._replace(change.come)
            return
        blocks, come = self._blocks, change.come
        for packed in come:
            if (block := blocks.get(number := packed >> BLOCK_SHIFT)) is None:
                block = blocks[number] = array("q")
            if len(block) < MAX_IN_BLOCK:
                insort(block, packed)
                if number in self._unpacked:
                    self._unpacked[number].append(unpack_food(packed))
        for packed in change.gone:
            if block := blocks.get(number := packed >> BLOCK_SHIFT):
                place = bisect_left(block, packed)
                if place < len(block) and block[place] == packed:
                    del block[place]
                    if number in self._unpacked:
                        self._unpacked[number].remove(unpack_food(packed))
        self.largest = max(self.largest, largest_radius(come))
        self._note([n for n in come + change.gone if n >> BLOCK_SHIFT in self._looked_at])

    def _replace(self, packed: Iterable[int]) -> None:
        ordered, start, blocks = sorted(packed), 0, {}
        everything = array("q", ordered)
        while start < len(ordered):
            number = ordered[start] >> BLOCK_SHIFT
            end = bisect_left(ordered, number + 1 << BLOCK_SHIFT, start)
            blocks[number], start = everything[start : min(end, start + MAX_IN_BLOCK)], end
        old, self._blocks = self._blocks, blocks
        self.largest = max(self.largest, largest_radius(ordered))
        for number in (n for n in self._looked_at if old.get(n) != blocks.get(n)):
            self._unpacked.pop(number, None)
            self._note(set(old.get(number, ())).symmetric_difference(blocks.get(number, ())))

    def _note(self, changed: Collection[int]) -> None:
        self._journal.extend(changed)
        self.revision += len(changed)


def block_of(food: FoodState) -> int:
    return int(food.y // BLOCK_SIDE) * BLOCKS_ACROSS + int(food.x // BLOCK_SIDE)


def blocks_in(left: float, top: float, right: float, bottom: float) -> list[int]:
    """Returns the numbers of the blocks that a box touches, row by row."""
    rows, columns = _blocks_between(top, bottom), _blocks_between(left, right)
    return [row * BLOCKS_ACROSS + column for row in rows for column in columns]


def _blocks_between(low: float, high: float) -> range:
    return range(max(0, int(low // BLOCK_SIDE)), min(BLOCKS_ACROSS, int(high // BLOCK_SIDE) + 1))
