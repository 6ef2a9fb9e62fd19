"""Hosts and guests without windows, each on a computer of the lab."""

import time
from collections.abc import Callable
from contextlib import ExitStack
from typing import TypeVar

from eatgrow.client.online.connection import Connection
from eatgrow.net.discovery import Finder, NearbyRoom
from eatgrow.net.hosting import Hosting
from eatgrow.net.invite import Invite
from eatgrow.net.network import Network
from eatgrow.net.router import RouterState
from eatgrow.net.visit import Visit
from eatgrow.protocol.spec import Person
from tools.network.lab import Computer

PATIENCE_SECONDS = 30
NETWORK = Network(time.monotonic)

Part = TypeVar("Part", Finder, Hosting, Visit)


def expect(condition: object, what: str, seen: object = "") -> None:
    if not condition:
        raise AssertionError(f"it is not so that {what}. {seen}")
    print(f"ok: {what}\n", end="", flush=True)  # in one piece, as several threads print


class Players(ExitStack):
    def __init__(self) -> None:
        super().__init__()
        self._parts: list[tuple[Computer, Finder | Hosting | Visit]] = []

    def host(self, computer: Computer) -> Hosting:
        return self._add(computer, lambda: NETWORK.host("Ann", [Person("Ann")]))

    def finder(self, computer: Computer) -> Finder:
        return self._add(computer, NETWORK.look_nearby)

    def join(self, computer: Computer, room: Invite | NearbyRoom) -> Visit:
        """Return once the guest is in, is knocking, or has failed."""
        visit = self._add(computer, lambda: NETWORK.join(room, [Person("Ben")]))
        self.until(lambda: visit.session.stage is not Connection.CONNECTING, "the call ends")
        return visit

    def ask_router(self, hosting: Hosting) -> RouterState:
        with next(computer for computer, part in self._parts if part is hosting).entered():
            hosting.router.open()
        self.until(lambda: hosting.router.state is not RouterState.ASKING, "the router answers")
        return hosting.router.state

    def until(self, condition: Callable[[], object], what: str) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            if time.monotonic() > deadline:
                raise TimeoutError(f"gave up after {PATIENCE_SECONDS} s of waiting until {what}")
            for computer, part in self._parts:
                with computer.entered():
                    part.poll()
            time.sleep(1 / 60)

    def see(self, condition: Callable[[], object], what: str) -> None:
        self.until(condition, what)
        expect(True, what)

    def wait(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        self.until(lambda: time.monotonic() > end, "some time has passed")

    def _add(self, computer: Computer, make: Callable[[], Part]) -> Part:
        with computer.entered():
            part = make()
        self._parts.append((computer, part))
        self.callback(part.close)
        return part
