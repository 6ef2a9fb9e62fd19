"""Presses that wait their turn."""

from collections import Counter


class WaitingPresses:
    """A press between two steps, or in the pause after the last one, acts as soon as it can."""

    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()

    def add(self, action: str) -> None:
        self._counts[action] += 1

    def take(self, action: str, ready: bool) -> bool:
        due = ready and self._counts[action] > 0
        self._counts[action] -= due
        return due

    def clear(self) -> None:
        self._counts.clear()
