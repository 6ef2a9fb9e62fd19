"""Randomness that follows from a round's seed, and can go on from where it stopped."""

from collections.abc import Mapping
from random import Random

from eatgrow.rules.ranges import Count, Number

WORD_BITS = 32
SKIPPED_AT_ONCE = 100_000  # words

Position = tuple[Count, Number | None]  # the words drawn, and the spare result that `gauss` keeps


class Stream(Random):
    """Counts what it draws, so that a save needs one number instead of `getstate`'s 2.5 kB."""

    gauss_next: float | None

    def __init__(self, seed: int | str) -> None:
        super().__init__(seed)
        self._seed = seed
        self._words = 0

    def random(self) -> float:
        self._words += 2
        return Random.random(self)

    def getrandbits(self, bits: int, /) -> int:
        self._words += (bits + WORD_BITS - 1) // WORD_BITS
        return Random.getrandbits(self, bits)

    def position(self) -> Position:
        return self._words, self.gauss_next

    def go_to(self, position: Position) -> None:
        self.seed(self._seed)
        self._words, (words, self.gauss_next) = 0, position
        while self._words < words:
            self.getrandbits(WORD_BITS * min(words - self._words, SKIPPED_AT_ONCE))

    def start_afresh(self, seed: str) -> None:
        self._seed = seed
        self.go_to((0, None))


class RandomStreams:
    """A stream for each purpose, so that what one bot or spawn draws never shifts another."""

    def __init__(self, seed: int | str) -> None:
        self._seed = seed
        self._streams: dict[str, Stream] = {}
        self.fresh_from = 0  # the step at which the streams began

    def stream(self, purpose: str) -> Stream:
        if purpose not in self._streams:
            self._streams[purpose] = Stream(self._seed_for(purpose))
        return self._streams[purpose]

    def once(self, purpose: str) -> Random:
        """Returns a generator that depends only on the seed and the purpose, not on past draws."""
        return Random(f"{self._seed} {purpose}")

    def positions(self) -> dict[str, Position]:
        return {purpose: stream.position() for purpose, stream in self._streams.items()}

    def go_to(self, positions: Mapping[str, Position]) -> None:
        for purpose, position in positions.items():
            self.stream(purpose).go_to(position)

    def start_afresh(self, age: int) -> None:
        """Reseeds from a step, so that a save with no positions does not repeat its numbers."""
        self.fresh_from = age
        for purpose, stream in self._streams.items():
            stream.start_afresh(self._seed_for(purpose))

    def _seed_for(self, purpose: str) -> str:
        since = f" from {self.fresh_from}" if self.fresh_from else ""
        return f"{self._seed}{since} {purpose}"
