"""Keeps a port open in a thread of its own, as a router may take seconds over each reply."""

import atexit
from contextlib import closing, suppress
from threading import Event, Thread

from eatgrow.net.interfaces import local_addresses
from eatgrow.net.router.mapping import Mapping
from eatgrow.net.router.search import can_have_router, find_routers
from eatgrow.net.router.state import RouterState
from eatgrow.net.router.upnp import NoReply, services_at

RENEW_SECONDS = 60  # This is also how soon the port is open again after the router has restarted.
SECONDS_AT_EXIT = 3  # how long the program waits for the router to close the port
# Of the answers of several routers or connections, the later in this list says more.
TELLING = (
    RouterState.NO_ROUTER,
    RouterState.BEHIND_NAT,
    RouterState.REFUSED,
    RouterState.PORT_TAKEN,
)


class Router:
    """Sends nothing before `open`. No method waits for the router."""

    def __init__(self, port: int, listen: str | None = None) -> None:
        self._port = port
        self._listen = listen
        self._keeper: _Keeper | None = None

    @property
    def state(self) -> RouterState:
        keeper = self._keeper
        return keeper.state if keeper and not keeper.stop.is_set() else RouterState.CLOSED

    @property
    def external_address(self) -> tuple[str, int] | None:
        """Where guests from outside can reach the room, while the port is open."""
        keeper = self._keeper
        return keeper.external_address if keeper and self.state is RouterState.OPEN else None

    def open(self) -> None:
        """After a failure, this tries again."""
        if self.state not in (RouterState.ASKING, RouterState.OPEN):
            self.close()
            self._keeper = _Keeper(self._port, self._listen)
            self._keeper.start()

    def close(self) -> None:
        if self._keeper:
            self._keeper.stop.set()


class _Keeper(Thread):
    """Opens the port, renews its lease until it is stopped, and then closes it."""

    def __init__(self, port: int, listen: str | None) -> None:
        super().__init__(name="router", daemon=True)
        self.state = RouterState.ASKING
        self.external_address: tuple[str, int] | None = None
        self.stop = Event()
        self.port = port
        self._listen = listen
        self._mapping: Mapping | None = None
        # One that is still closing this port would close it after we had opened it.
        self._earlier = [k for k in list(_running) if k.port == port and k.stop.is_set()]
        _running.add(self)

    def run(self) -> None:
        try:
            while self._earlier:
                self._earlier.pop().join()
            self._report(self._search())
            # Once the port has been open, a failure may pass, so the router is asked again.
            if self.state is RouterState.OPEN:
                while not self.stop.wait(RENEW_SECONDS):
                    self._report(self._renew())
        finally:
            self._remove()
            _running.discard(self)

    def _report(self, state: RouterState) -> None:
        self.external_address = self._mapping.external_address if self._mapping else None
        self.state = state

    def _renew(self) -> RouterState:
        if self._mapping and self._mapping.renew() is RouterState.OPEN:
            return RouterState.OPEN
        self._remove()
        return self._search()  # A router that has restarted often listens on another port.

    def _search(self) -> RouterState:
        outcome = RouterState.NO_ROUTER
        addresses = list(filter(can_have_router, local_addresses(self._listen)))
        addresses = [address for address in addresses if not address.is_virtual] or addresses
        with closing(find_routers(addresses, self.stop)) as descriptions:
            for description in descriptions:
                with suppress(NoReply):
                    for service in services_at(description):
                        if self.stop.is_set():
                            return RouterState.CLOSED
                        self._mapping = Mapping(service, self.port)
                        if (state := self._mapping.renew()) is RouterState.OPEN:
                            return state
                        self._remove()
                        outcome = max(outcome, state, key=TELLING.index)
        return outcome

    def _remove(self) -> None:
        if self._mapping:
            self._mapping.remove()
            self._mapping = None


_running: set[_Keeper] = set()


@atexit.register
def _close_all() -> None:
    keepers = list(_running)
    for keeper in keepers:
        keeper.stop.set()
    for keeper in keepers:
        keeper.join(SECONDS_AT_EXIT)
