"""What the game calls out, and which call comes first when there are several."""

import math
from dataclasses import dataclass
from enum import Enum, IntEnum

READING_SECONDS = 0.8  # A call has been read once it has shown for this long.
STALE_SECONDS = 2.5  # One that has waited this long is no news any more.


class Tone(Enum):
    """The colour of a call's ribbon."""

    GOOD = "#17ad3c"
    PRAISE = "#ff8a0a"
    NEWS = "#7a45e8"
    DANGER = "#ee2412"


class Rank(IntEnum):
    PRAISE = 0
    NEWS = 1
    URGENT = 2
    CLOSING = 3  # The round is over, and this stays until the results.


@dataclass(frozen=True)
class Call:
    text: str
    tone: Tone
    rank: Rank = Rank.NEWS
    icon: str = ""  # the name of a piece of art
    detail: str = ""  # a second, smaller line
    delay: float = 0  # seconds, for which it waits for the picture to match it

    @property
    def is_count(self) -> bool:
        return len(self.text) == 1

    @property
    def seconds(self) -> float:
        if self.rank is Rank.CLOSING:
            return math.inf
        return 1.2 if self.is_count else 2.6 if self.detail else 1.7


class CallQueue:
    """One call shows at a time. A higher rank cuts in, and an equal one waits until it is read."""

    def __init__(self) -> None:
        self.current: Call | None = None
        self.age = 0.0
        self._waiting: dict[Call, float] = {}  # how long each has waited

    def add(self, call: Call) -> None:
        """A call replaces a waiting one of its own kind, as "Triple!" does "Double!"."""
        self._waiting = {
            each: waited
            for each, waited in self._waiting.items()
            if (each.rank, each.tone, each.icon) != (call.rank, call.tone, call.icon)
        }
        self._waiting[call] = 0
        self.tick(0)

    def withdraw(self, call: Call) -> None:
        """Ends a call that is no longer true."""
        self._waiting.pop(call, None)
        if call == self.current:
            self.current = None

    def clear(self) -> None:
        self.current, self._waiting = None, {}

    def tick(self, seconds: float) -> None:
        self.age += seconds
        if self.current and self.age >= self.current.seconds:
            self.current = None
        if self._waiting:
            aged = ((call, waited + seconds) for call, waited in self._waiting.items())
            self._waiting = {call: waited for call, waited in aged if waited < STALE_SECONDS}
            self._show_next()

    def _show_next(self) -> None:
        due = (call for call, waited in self._waiting.items() if waited >= call.delay)
        call, current = max(due, key=lambda call: call.rank, default=None), self.current
        unread = current is not None and self.age < READING_SECONDS
        if call is None or (current and call.rank < current.rank + unread):
            return
        del self._waiting[call]
        if current and unread:
            self._waiting[current] = 0
        self.current, self.age = call, 0
