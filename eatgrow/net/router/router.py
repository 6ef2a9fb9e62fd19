"""What the host's button works: a forwarded IPv4 port, and a hole in the IPv6 firewall."""

from typing import TYPE_CHECKING

from eatgrow.net.router.state import RouterState

if TYPE_CHECKING:
    from eatgrow.net.router.keeper import Keeper


class Router:
    """Sends nothing before `open`. No method waits for the router."""

    def __init__(self, port: int, listen: str | None = None) -> None:
        self._port = port
        self._listen = listen
        self._ipv4: Keeper | None = None
        self._ipv6: Keeper | None = None

    @property
    def state(self) -> RouterState:
        """How it stands for IPv4, which is all that many guests have."""
        keeper = self._ipv4
        return keeper.state if keeper else RouterState.CLOSED

    @property
    def external_address(self) -> tuple[str, int] | None:
        """Where guests from outside can reach the room, while `state` is OPEN."""
        keeper = self._ipv4
        return keeper.external_address if keeper else None

    @property
    def is_open_for_ipv6(self) -> bool:
        """This may be so whatever `state` says. The address is in the invite in any case."""
        keeper = self._ipv6
        return keeper is not None and keeper.state is RouterState.OPEN

    def open(self) -> None:
        """After a failure, this tries again."""
        # Most players never get here, and need not load HTTP and XML.
        from eatgrow.net.router.keeper import Keeper
        from eatgrow.net.router.mapping import Mapping
        from eatgrow.net.router.pinhole import Pinhole

        if not _goes_on(self._ipv4):
            self._ipv4 = Keeper(Mapping, self._port, self._listen)
            self._ipv4.start()
        if not _goes_on(self._ipv6):
            self._ipv6 = Keeper(Pinhole, self._port, self._listen)
            self._ipv6.start()

    def close(self) -> None:
        for keeper in filter(None, (self._ipv4, self._ipv6)):
            keeper.stop.set()
        self._ipv4 = self._ipv6 = None


def _goes_on(keeper: "Keeper | None") -> bool:
    """Stops one that has failed."""
    if keeper and keeper.state not in (RouterState.ASKING, RouterState.OPEN):
        keeper.stop.set()
    return keeper is not None and not keeper.stop.is_set()
