"""A replay's file, checked and ready to be read at any point."""

from bisect import bisect_right
from collections import Counter
from itertools import accumulate, pairwise

from eatgrow.protocol.blocks import MOST_UNPACKED_BYTES, inflate, parse, unpack
from eatgrow.protocol.flaws import Flaw, Unreadable, damaged
from eatgrow.protocol.replay_format import (
    MOST_CELLS_EACH,
    MOST_LABEL_BYTES,
    MOST_REEL_BYTES,
    MOST_SETTING_BYTES,
    REELS_PER_KEY,
    REPLAY,
    FoodChange,
    Reel,
    ReplayLabel,
    Sample,
    Setting,
)
from eatgrow.protocol.spec import Classic, RoundSpec
from eatgrow.protocol.stored_spec import restore_spec


def read_label(data: bytes) -> tuple[RoundSpec, ReplayLabel]:
    """The start of a file will do. Raises Unreadable."""
    return _label(REPLAY.split(data))


class OldReplay:
    def __init__(self, data: bytes) -> None:
        """Raises Unreadable. A file that is cut short is taken as far as it goes."""
        self.data = data
        blocks = REPLAY.split(data)
        self.spec, self.label = _label(blocks)
        if len(blocks) < 3:
            raise Unreadable(Flaw.CUT_BEFORE_FIRST_SECOND)
        self.setting = unpack(blocks[1], Setting, MOST_SETTING_BYTES)
        self._reels, notes = blocks[2:], self.setting.reels
        self._starts = [0, *accumulate(note.samples for note in notes[: len(self._reels)])]
        self.length = self._starts[-1]  # in samples
        self.whole = len(self._reels) == len(notes)
        self._kept: tuple[int, Reel] | None = None
        self._check()

    def sample(self, index: int) -> Sample:
        """Raises Unreadable, as the inside of a reel is checked only when it is reached."""
        number, offset = self._place_of(index)
        sample = parse(self._reel(number).samples[offset], Sample)
        cells = Counter(sample.cells[0])
        if cells and (
            max(cells) >= len(self.setting.cast) or max(cells.values()) > MOST_CELLS_EACH
        ):
            raise damaged()
        return sample

    def food_change(self, index: int) -> FoodChange:
        number, offset = self._place_of(index)
        return self._reel(number).changes[offset]

    def food_at(self, index: int) -> tuple[set[int], list[int]]:
        """The crumbs, and a sorted list that holds them all and some that have gone."""
        last, offset = self._place_of(index)
        key = max(number for number in range(last + 1) if self.setting.reels[number].key)
        ever = list(accumulate(self._reel(key).food or ()))
        food = set(ever)
        for number in range(key, last + 1):
            for change in self._reel(number).changes[: offset + 1 if number == last else None]:
                change.apply_to(food)
                ever += change.come
        return food, sorted(ever)  # which is quick, as most of it is in order

    def _place_of(self, index: int) -> tuple[int, int]:
        number = bisect_right(self._starts, index) - 1
        return number, index - self._starts[number]

    def _reel(self, number: int) -> Reel:
        if not (self._kept and self._kept[0] == number):
            reel = unpack(self._reels[number], Reel, MOST_REEL_BYTES)
            if not len(reel.samples) == len(reel.changes) == self.setting.reels[number].samples:
                raise damaged()
            self._kept = number, reel
        return self._kept[1]

    def _check(self) -> None:
        cast, notes = self.setting.cast, self.setting.reels
        keys = [number for number, note in enumerate(notes) if note.key]
        gaps = [after - before for before, after in pairwise([*keys, len(notes)])]
        sound = keys[:1] == [0] and max(gaps) <= REELS_PER_KEY and len(self._reels) <= len(notes)
        people = [role.personality is None for role in cast]
        if not sound or people != [number < len(self.spec.people) for number in range(len(cast))]:
            raise damaged()
        unpacked = 0
        for block in self._reels:
            unpacked += len(inflate(block, MOST_REEL_BYTES))
            if unpacked > MOST_UNPACKED_BYTES:
                raise Unreadable(Flaw.UNPACKS_TOO_BIG, limit=MOST_UNPACKED_BYTES)
        self.food_at(0)
        self.sample(0)


def _label(blocks: list[bytes]) -> tuple[RoundSpec, ReplayLabel]:
    if not blocks:
        raise Unreadable(Flaw.CUT_BEFORE_FIRST_SECOND)
    label = unpack(blocks[0], ReplayLabel, MOST_LABEL_BYTES)
    spec = restore_spec(label.spec)
    if isinstance(spec.contest, Classic):
        raise damaged()
    return spec, label
