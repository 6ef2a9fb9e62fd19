"""Reads a room's messages at a pace that cannot freeze the window, whatever the room sends."""

from collections import deque
from collections.abc import Iterator

from eatgrow.protocol.flaws import require
from eatgrow.protocol.online.limits import Allowance, Rate
from eatgrow.protocol.online.link import Goodbye, Link
from eatgrow.protocol.online.messages import Bulletin, Notice, decode_notice

# A message weighs its bytes, packed and unpacked, and these stand for the work on any of its kind.
MESSAGE_WEIGHT, BULLETIN_WEIGHT, OPENING_WEIGHT = 200, 2000, 20_000
WEIGHT_PER_TICK = 48_000  # The rest waits for the next tick.
WEIGHT_RATE = Rate(400_000, 3_000_000)  # A room that goes over this is left.


class Inbox:
    def __init__(self) -> None:
        self._waiting: deque[bytes] = deque()
        self._goodbye: Goodbye | None = None
        self._allowance = Allowance(WEIGHT_RATE)

    @property
    def goodbye(self) -> Goodbye | None:
        """Why the link has closed, once all that came before has been read."""
        return None if self._waiting else self._goodbye

    def read(self, link: Link, now: float) -> Iterator[Notice]:
        """Raises Unreadable for junk and for a flood."""
        if not self._waiting:  # A backlog stays in the link, which bounds it.
            self._goodbye = link.goodbye  # It is read first, so that no last message is missed.
            self._waiting.extend(link.receive())
        left = WEIGHT_PER_TICK
        while self._waiting and left > 0:
            notice, weight = _weigh(self._waiting.popleft())
            require(self._allowance.take(now, weight))
            left -= weight
            yield notice


def _weigh(message: bytes) -> tuple[Notice, int]:
    weights = [MESSAGE_WEIGHT, len(message)]
    notice = decode_notice(message, on_unpack=weights.append)
    if isinstance(notice, Bulletin):
        weights += BULLETIN_WEIGHT, OPENING_WEIGHT if notice.opening else 0
    return notice, sum(weights)
