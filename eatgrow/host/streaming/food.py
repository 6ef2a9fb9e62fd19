"""The food of a round as it is sent: encoded once, and then picked for each computer."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import count
from typing import NamedTuple

from eatgrow.host.streaming.lit_food import FoodTiles, LitFood
from eatgrow.host.streaming.sight import Sight
from eatgrow.protocol.frame import Field
from eatgrow.protocol.packed_food import BLOCK_SHIFT, BLOCK_SIDE, BLOCKS_ACROSS
from eatgrow.protocol.streaming.contestants import TOP
from eatgrow.protocol.streaming.food import Action, encode_flight, encode_run
from eatgrow.protocol.update import FoodChange
from eatgrow.rules.arena.bodies import Food
from eatgrow.rules.geometry import Box

OVERHANG = 30  # Food whose centre is this far outside a view may reach into it.
KEPT_WITHIN = 150  # A block is kept this far outside, so that a wavering view does not resend it.

Span = tuple[range, range]  # the rows and the columns of some blocks


class FlightEntry(NamedTuple):
    key: int
    x: float
    y: float
    speed: float
    data: bytes


class SharedFood:
    """The food as of the latest snapshot."""

    def __init__(self, resting: Sequence[int], field: Field) -> None:
        self.side = field.side
        self.tiles = None if field.sight is None else FoodTiles(resting)
        self.blocks = _by_block(resting)
        self.changed: set[int] = set()  # the blocks, since the snapshot before
        self._come = self._gone = _by_block(())
        self._changes: dict[int, bytes] = {}  # encoded, for the blocks that someone sees
        self.flights: dict[Food, FlightEntry] = {}
        self.flight_keys: set[int] = set()
        self._whole: dict[int, bytes] = {}
        self._keys = count()

    def update(self, change: FoodChange, flying: Sequence[Food]) -> None:
        if self.tiles:
            self.tiles.update(change)
        self._come, self._gone = come, gone = _by_block(change.come), _by_block(change.gone)
        self.changed, self._changes = come.keys() | gone.keys(), {}
        for block in self.changed:
            self.blocks[block] += come[block]
            for food in gone[block]:
                self.blocks[block].remove(food)
            self._whole.pop(block, None)
        self.flights = {food: self._flight_of(food) for food in flying}
        self.flight_keys = {each.key for each in self.flights.values()}

    def change(self, block: int) -> bytes:
        if block not in self._changes:
            come = encode_run(Action.COME, block, self._come[block])
            self._changes[block] = come + encode_run(Action.GONE, block, self._gone[block])
        return self._changes[block]

    def whole(self, block: int) -> bytes:
        if block not in self._whole:
            self._whole[block] = encode_run(Action.COME, block, self.blocks[block])
        return self._whole[block]

    def _flight_of(self, food: Food) -> FlightEntry:
        old, speed = self.flights.get(food), math.hypot(food.vx, food.vy)
        # Food that has sped up has been thrown again.
        key = old.key if old and speed <= old.speed else next(self._keys) & TOP
        return FlightEntry(key, food.x, food.y, speed, encode_flight(key, food, self.side))


class FoodFeed:
    """Knows what food one computer has, and says how that changes."""

    def __init__(self, shared: SharedFood) -> None:
        self._shared = shared
        self._spans: list[Span] = []
        self._blocks: set[int] = set()
        self._wanted = self._blocks
        self._runs: list[bytes] = []  # for the next delta
        self._lit = LitFood(shared.tiles) if shared.tiles else None  # in place of the blocks
        self._flights: set[int] = set()

    def note_changes(self) -> None:
        """Call this for each snapshot, after any survey."""
        known = self._blocks
        self._runs += map(self._shared.change, known & self._shared.changed)
        if (wanted := self._wanted) is not known:
            self._runs += [encode_run(Action.FORGET, block) for block in known - wanted]
            self._runs += map(self._shared.whole, wanted - known)
            self._blocks = wanted

    def survey(self, sights: Sequence[Sight]) -> None:
        side = self._shared.side
        if self._lit:
            self._runs += _runs_of(self._lit.change(each.light for each in sights if each.light))
        elif (spans := [_span_of(sight.view, OVERHANG, side) for sight in sights]) != self._spans:
            kept = _blocks_in(_span_of(sight.view, KEPT_WITHIN, side) for sight in sights)
            self._spans, self._wanted = spans, _blocks_in(spans) | self._blocks & kept

    def take_runs(self) -> bytes:
        runs, self._runs = self._runs, []
        return b"".join(runs)

    def flying(self, sights: Sequence[Sight]) -> tuple[bytes, list[int]]:
        """Returns the flights that have come into sight, and the keys of those that have ended."""
        shared, known, new = self._shared, self._flights, []
        landed = list(known - shared.flight_keys)
        known.difference_update(landed)
        for sight in sights:
            left, top, right, bottom = sight.view
            for key, x, y, _, data in shared.flights.values():
                is_new = top < y < bottom and left < x < right and key not in known
                if is_new and sight.shows(x, y, 0):
                    known.add(key)
                    new.append(data)
        return b"".join(new), landed


def _runs_of(change: FoodChange) -> list[bytes]:
    return [
        encode_run(action, block, foods)
        for action, changed in ((Action.COME, change.come), (Action.GONE, change.gone))
        for block, foods in _by_block(changed).items()
    ]


def _by_block(foods: Iterable[int]) -> defaultdict[int, list[int]]:
    blocks = defaultdict(list)
    for food in foods:
        blocks[food >> BLOCK_SHIFT].append(food)
    return blocks


def _span_of(box: Box, margin: float, side: float) -> Span:
    left, top, right, bottom = box
    rows = _between(top - margin, bottom + margin, side)
    return rows, _between(left - margin, right + margin, side)


def _between(low: float, high: float, side: float) -> range:
    first = int(low) // BLOCK_SIDE if low > 0 else 0
    return range(first, int(high if high < side else side) // BLOCK_SIDE + 1)


def _blocks_in(spans: Iterable[Span]) -> set[int]:
    return {row * BLOCKS_ACROSS + n for rows, columns in spans for row in rows for n in columns}
