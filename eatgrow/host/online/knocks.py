"""Keeps knocks from pestering the host."""

from collections import deque
from collections.abc import Sequence

from eatgrow.protocol.online.addresses import is_loopback
from eatgrow.protocol.online.limits import MAX_KNOCKS, Allowance, Rate
from eatgrow.protocol.online.link import Goodbye

KNOCK_RATE = Rate(1 / 5, 20)  # from everyone together; the burst lets a whole party arrive
KNOCKS_A_MINUTE = 3  # from one address
QUIET_SECONDS = 60  # after the host's no
MAX_BANS = 256


class KnockLimits:
    """Several copies of the game on the host's own computer share an address, so it is spared."""

    def __init__(self) -> None:
        self._allowance = Allowance(KNOCK_RATE)
        # Only a knock that the allowance lets through is noted, which bounds these two.
        self._knocked: list[tuple[float, str]] = []
        self._declined: list[tuple[float, str]] = []
        self._banned: deque[str] = deque(maxlen=MAX_BANS)

    def refusal(self, address: str, waiting: Sequence[str], now: float) -> Goodbye | None:
        """Returns None, and counts the knock, if the host is to be asked."""
        self._knocked = [(at, who) for at, who in self._knocked if now < at + 60]
        self._declined = [(at, who) for at, who in self._declined if now < at + QUIET_SECONDS]
        if not is_loopback(address):
            if self.is_banned(address):
                return Goodbye.REMOVED
            if any(who == address for _, who in self._declined):
                return Goodbye.DECLINED
            lately = sum(who == address for _, who in self._knocked)
            if address in waiting or lately >= KNOCKS_A_MINUTE:
                return Goodbye.BUSY
        if len(waiting) >= MAX_KNOCKS or not self._allowance.take(now):
            return Goodbye.BUSY
        self._knocked.append((now, address))
        return None

    def decline(self, address: str, now: float) -> None:
        self._declined.append((now, address))

    def ban(self, address: str) -> None:
        if not (is_loopback(address) or self.is_banned(address)):
            self._banned.append(address)

    def is_banned(self, address: str) -> bool:
        return address in self._banned
