"""The game's only source of time, so that tests can drive it by hand."""

from datetime import date
from typing import Protocol


class Clock(Protocol):
    def now(self) -> float:
        """Returns the seconds since the epoch, which may jump either way."""

    def today(self) -> date:
        """Returns the date in the player's time zone."""

    def monotonic(self) -> float:
        """Returns seconds that only run forwards. Frames are timed by these."""
