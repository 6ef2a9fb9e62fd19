"""Collects frame time and pays it out in whole steps."""

from eatgrow.rules.tempo import CLASSIC


class Stepper:
    def __init__(self, step_seconds: float = CLASSIC.step_seconds) -> None:
        self._step_seconds = step_seconds
        self.fraction = 0.0  # of the next step: how far to draw between the last two states
        self.delay = 0.0  # seconds that must pass before any step, as in a countdown

    def steps_due(self, seconds: float) -> int:
        seconds, self.delay = max(0, seconds - self.delay), max(0, self.delay - seconds)
        owed = self.fraction + seconds / self._step_seconds
        due = int(owed + 1e-6)  # rounding error must not put a step into another frame
        self.fraction = owed - due
        return due

    def between(self, before: float, after: float) -> float:
        return before + (after - before) * self.fraction
