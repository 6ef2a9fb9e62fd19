"""The game's only source of time, so that tests can drive it by hand."""

from datetime import date
from typing import Protocol


class Clock(Protocol):
    def now(self) -> float:
        """Seconds since the epoch. It may jump either way."""

    def today(self) -> date:
        """The date where the player is."""

    def monotonic(self) -> float:
        """Seconds that only run forwards, for frames."""
