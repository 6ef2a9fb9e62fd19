"""A stay in someone else's room."""

import hmac
import threading
import time
from collections.abc import Callable, Sequence

from eatgrow.client.online.session import Session
from eatgrow.net.dialling import HostLink
from eatgrow.net.room_server import PARTING_POLLS, POLL_SECONDS
from eatgrow.protocol.online.addresses import Address
from eatgrow.protocol.online.link import Goodbye
from eatgrow.protocol.spec import Person


class Visit:
    """Without a `secret` it knocks, and waits for the host's yes."""

    def __init__(
        self,
        addresses: Sequence[Address],
        fingerprint: bytes,
        secret: bytes | None,
        people: Sequence[Person],
        watching: bool,
        *,
        listen: str | None,
        monotonic: Callable[[], float],
        threaded: bool,
        computer_key: bytes | None = None,
    ) -> None:
        self._monotonic = monotonic
        self._threaded = threaded
        self._links: list[HostLink] = []  # the present one, and any that still say goodbye
        self._latest: HostLink | None = None

        def dial() -> HostLink:
            reached = self._latest.last_reached if self._latest else None
            self._latest = HostLink(addresses, fingerprint, listen, monotonic, reached)
            self._links.append(self._latest)
            return self._latest

        # Only the holder of the pinned key is ever sent this, and it is worthless in another room.
        badge = hmac.digest(computer_key, fingerprint, "sha256") if computer_key else None
        self.session = Session(dial, secret, tuple(people), watching, badge)

    def poll(self) -> None:
        self._links = _poll(self._links)
        self.session.tick(self._monotonic())

    def close(self) -> None:
        """Returns at once. A thread sees that the goodbye arrives, and the program waits for it."""
        self.session.leave()
        links, self._links = self._links, []
        for link in links:
            link.close(Goodbye.LEFT)
        if self._threaded:
            threading.Thread(target=_part, args=(links, PARTING_POLLS), name="goodbye").start()
        else:
            _part(links, 0)


def _poll(links: list[HostLink]) -> list[HostLink]:
    """Returns those that are not finished."""
    for link in links:
        link.poll()
    return [link for link in links if not link.is_finished]


def _part(links: list[HostLink], polls: int) -> None:
    for _ in range(polls):
        if not (links := _poll(links)):
            break
        time.sleep(POLL_SECONDS)
    for link in links:
        link.hang_up()
