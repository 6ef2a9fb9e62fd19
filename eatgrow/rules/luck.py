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

    def start_afresh(self, age: int) -> None:
        """For a round that is taken up again, where the first numbers must not come round twice."""
        self._seed = f"{self._seed} from {age}"
        for purpose, stream in self._streams.items():
            stream.seed(f"{self._seed} {purpose}")
