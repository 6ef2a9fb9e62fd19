"""Keeps a port open in a thread of its own, as a router may take seconds over each reply."""

import atexit
import time
from contextlib import closing, suppress
from threading import Event, Thread

from eatgrow.net.interfaces import local_addresses
from eatgrow.net.router.mapping import Mapping
from eatgrow.net.router.pinhole import Pinhole
from eatgrow.net.router.search import find_routers
from eatgrow.net.router.state import RouterState
from eatgrow.net.router.upnp import NoReply, services_at

RENEW_SECONDS = 60.0  # This is also how soon the port is open again after the router has restarted.
SECONDS_AT_EXIT = 3  # how long the program waits for the router to close the port
# Of the answers of several routers or connections, the later in this list says more.
FAILURES = (
    RouterState.NO_ROUTER,
    RouterState.BEHIND_NAT,
    RouterState.REFUSED,
    RouterState.PORT_TAKEN,
)


class Keeper(Thread):
    """Opens the port, renews its lease until `stop` is set, and then closes it."""

    def __init__(self, kind: type[Mapping | Pinhole], port: int, listen: str | None) -> None:
        super().__init__(name="router", daemon=True)
        self.state = RouterState.ASKING
        self.external_address: tuple[str, int] | None = None
        self.stop = Event()
        self._kind = kind
        self._port = port
        self._listen = listen
        self._opening: Mapping | Pinhole | None = None
        # One that is still closing the port might close it after we had opened it.
        self._earlier = [k for k in list(_running) if k._kind is kind and k.stop.is_set()]

    def start(self) -> None:
        _running.add(self)
        super().start()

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
        self.external_address = self._opening.external_address if self._opening else None
        self.state = state

    def _renew(self) -> RouterState:
        if self._opening and self._opening.renew() is RouterState.OPEN:
            return RouterState.OPEN
        self._remove()
        return self._search()  # A router that has restarted often listens on another port.

    def _search(self) -> RouterState:
        outcome = RouterState.NO_ROUTER
        addresses = list(filter(self._kind.suits, local_addresses(self._listen)))
        addresses = [address for address in addresses if not address.is_virtual] or addresses
        with closing(find_routers(addresses, self.stop)) as descriptions:
            for description in descriptions:
                with suppress(NoReply):
                    for service in services_at(description, self._kind.SERVICES):
                        if self.stop.is_set():
                            return RouterState.CLOSED
                        self._opening = self._kind(service, self._port)
                        if (state := self._opening.renew()) is RouterState.OPEN:
                            return state
                        self._remove()
                        outcome = max(outcome, state, key=FAILURES.index)
        return outcome

    def _remove(self) -> None:
        if self._opening:
            self._opening.remove()
            self._opening = None


_running: set[Keeper] = set()


@atexit.register
def close_all_ports() -> None:
    """Unlike Router.close, this waits, since the threads end with the program."""
    keepers, deadline = list(_running), time.monotonic() + SECONDS_AT_EXIT
    for keeper in keepers:
        keeper.stop.set()
    for keeper in keepers:
        keeper.join(max(0, deadline - time.monotonic()))
