"""What a connection may cost. docs/protocol.md lists these limits, and a test compares the two."""

from typing import NamedTuple


class Rate(NamedTuple):
    per_second: float
    burst: float  # This much may come at once, as it does after a stall.


MAX_CONNECTIONS = 160
MAX_CONNECTIONS_FROM_ADDRESS = 24  # A whole room may be behind one NAT, and some reconnect.
HANDSHAKES = Rate(30, 160)
HANDSHAKES_FROM_ADDRESS = Rate(4, 48)
REFUSALS = Rate(30, 60)  # Past this, a host that is busy does not even say so.
TOKEN_SECONDS = 10
HANDSHAKE_SECONDS = 5
MAX_HANDSHAKE_BYTES = 32 * 1024

MAX_MESSAGE_UP = 4 * 1024
MAX_MESSAGE_DOWN = 1024 * 1024
PACKETS_UP = Rate(300, 1200)
BYTES_UP = Rate(64 * 1024, 256 * 1024)
MESSAGES_UP = Rate(300, 1200)  # This counts datagrams too, as one packet can hold hundreds.

MAX_BACKLOG = 2 * 1024 * 1024  # bytes that wait to be sent, or to be read
MAX_UNREAD_MESSAGES = 8192
MAX_UNREAD_DATAGRAMS = 256  # The oldest make room.
STUCK_SECONDS = 10  # for which a peer may take nothing of the backlog
PACKETS_PER_POLL = 512  # from one socket, so that a flood leaves time for the round

PING_SECONDS = 0.5
SILENCE_SECONDS = 3.75  # from the first ping that goes unanswered
DIAL_SECONDS = 7
LINGER_SECONDS = 2  # for the last messages and the goodbye to arrive
STALE_SECONDS = 0.05  # for which a datagram may wait for congestion control


class Allowance:
    """A token bucket, which is full at first."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._full_at = float("-inf")

    def is_full(self, now: float) -> bool:
        return self._full_at <= now

    def take(self, now: float, amount: float = 1) -> bool:
        per_second, burst = self._rate
        full_at = max(self._full_at, now) + amount / per_second
        if (full_at - now) * per_second >= burst + 0.5:  # The half allows for rounding.
            return False
        self._full_at = full_at
        return True
