"""Counts the pellets that a contestant eats without a pause."""

from eatgrow.rules.tempo import ARENA

RUN_GAP_SECONDS = 1.2
MILESTONES = (10, 25, 50, 100, 250, 500, 1000)
LARGEST_COUNTED = 110  # A larger cell cannot help eating pellets, so a run is no feat.


class PelletRun:
    def __init__(self) -> None:
        self.pellets = 0
        self._fed_at = 0

    def add(self, pellets: int, age: int) -> int | None:
        """Counts the pellets eaten by this step. Returns the milestone that they pass, if any."""
        if not pellets:
            return None
        before = self.pellets if age - self._fed_at <= ARENA.steps(RUN_GAP_SECONDS) else 0
        self.pellets, self._fed_at = before + pellets, age
        return max((each for each in MILESTONES if before < each <= self.pellets), default=None)
