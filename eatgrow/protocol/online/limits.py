"""The limits on time, size and rate that a room and its guests both keep to."""

import math
from typing import NamedTuple

from eatgrow.protocol.match import MAX_DEPARTED, ROUND_COUNTS
from eatgrow.protocol.spec import MAX_PEOPLE

HELLO_SECONDS = 5  # A link that has said nothing by then is closed.
KNOCK_SECONDS = 30  # for the host to answer
RETURN_SECONDS = 60  # for a computer that is cut off to come back
COUNTDOWN_SECONDS = 3
RESULTS_SECONDS = 12  # between two rounds
DELAYS_SECONDS = 2  # between two reports of everyone's delay

MAX_REQUEST_BYTES = 4096  # from a guest; only the host sends a level
MAX_BULLETIN_BYTES = 1_000_000  # once it is unpacked
MAX_KNOCKS = 4  # that wait for the host at once
# A LAN party behind one router fits, and one household cannot fill a server.
MAX_PEOPLE_FROM_ADDRESS = 24
MAX_ROUNDS = max(ROUND_COUNTS)
# Each round can be played by a new roomful, and the last one still has people in it.
MAX_MATCH_PEOPLE = MAX_ROUNDS * (MAX_PEOPLE + MAX_DEPARTED) + MAX_PEOPLE


class Rate(NamedTuple):
    per_second: float
    burst: int


# A guest who goes over one of these two is sent away.
MESSAGE_RATE = Rate(100, 300)
DATAGRAM_RATE = Rate(240, 1200)
# Over this, a person's emotes and pings are dropped.
SIGNAL_RATE = Rate(1, 4)
# Over this, a computer's change of people or of watching waits for its turn.
WISH_RATE = Rate(4, 20)
# In a round the turns come more slowly, as each changes what everyone is sent.
RESEATING_RATE = Rate(1 / 5, 5)


class Allowance:
    """A token bucket: it allows a burst, and then a steady rate."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._tokens = float(rate.burst)
        self._counted_at = -math.inf

    def take(self, now: float, count: int = 1) -> bool:
        """Takes `count` tokens if there are that many, and returns whether there were."""
        if now > self._counted_at:  # Each packet takes several, so this avoids `min` and `max`.
            per_second, burst = self._rate
            tokens = self._tokens + (now - self._counted_at) * per_second
            self._tokens, self._counted_at = tokens if tokens < burst else burst, now
        if self._tokens < count:
            return False
        self._tokens -= count
        return True
