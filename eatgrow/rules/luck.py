"""Randomness that follows from a round's seed."""

from random import Random


class Luck:
    """A stream for each purpose, so that what one bot or spawn draws never shifts another."""

    def __init__(self, seed: int | str) -> None:
        self._seed = seed
        self._streams: dict[str, Random] = {}

    def stream(self, purpose: str) -> Random:
        if purpose not in self._streams:
            self._streams[purpose] = Random(f"{self._seed} {purpose}")
        return self._streams[purpose]
