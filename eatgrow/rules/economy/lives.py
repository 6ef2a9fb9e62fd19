"""Five lives that come back by the wall clock. `now` is in seconds since the epoch."""

import math

from msgspec import Struct

MAX_LIVES = 5
SECONDS_PER_LIFE = 20


class Lives(Struct, frozen=True):
    count: int = MAX_LIVES
    next_at: float | None = None  # when the next life arrives; None while full

    @property
    def full(self) -> bool:
        return self.count == MAX_LIVES

    def at(self, now: float) -> "Lives":
        """Returns these lives once the clock shows `now`, whichever way it has moved."""
        if self.full:
            return Lives()
        longest_wait = now + SECONDS_PER_LIFE
        if self.next_at is None or self.next_at > longest_wait:
            return Lives(self.count, longest_wait)
        if now < self.next_at:
            return self
        arrived = 1 + int((now - self.next_at) // SECONDS_PER_LIFE)
        return self._with(self.count + arrived, self.next_at + arrived * SECONDS_PER_LIFE)

    def changed(self, by: int, now: float) -> "Lives":
        """Spend or gain lives. A countdown that is running keeps running."""
        current = self.at(now)
        return self._with(current.count + by, current.next_at).at(now)

    def seconds_left(self, now: float) -> int | None:
        """Returns the wait as it is shown, from 20 down to 1, or None while full."""
        next_at = self.at(now).next_at
        return None if next_at is None else min(SECONDS_PER_LIFE, math.ceil(next_at - now))

    @staticmethod
    def _with(count: int, next_at: float | None) -> "Lives":
        return Lives() if count >= MAX_LIVES else Lives(max(0, count), next_at)
