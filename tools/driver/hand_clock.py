"""A clock that moves only when it is told to."""

import time
from datetime import UTC, date, datetime, tzinfo


class HandClock:
    def __init__(self, start: datetime = datetime(2025, 10, 2, 12, tzinfo=UTC)) -> None:
        self.zone: tzinfo | None = start.tzinfo
        self._elapsed = 0.0
        self._offset = start.timestamp()
        self._freed_at: float | None = None

    def now(self) -> float:
        return self._offset + self.monotonic()

    def today(self) -> date:
        return datetime.fromtimestamp(self.now(), self.zone).date()

    def monotonic(self) -> float:
        return self._elapsed + (time.perf_counter() - self._freed_at if self._freed_at else 0)

    def run_freely(self) -> None:
        """Lets real time pass too from now on. The benchmark needs this, and no test may use it."""
        self._freed_at = time.perf_counter()

    def advance(self, seconds: float) -> None:
        self._elapsed += seconds

    def jump(self, seconds: float) -> None:
        """Move the wall clock alone, as setting it or sleeping does."""
        self._offset += seconds
