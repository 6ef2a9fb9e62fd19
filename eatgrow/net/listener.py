"""Takes connections at a port, within the limits."""

import hmac
import secrets
import struct
from functools import lru_cache

from eatgrow.net import limits, quic
from eatgrow.net.identity import Identity
from eatgrow.net.quic import Initial, QuicEnd, SocketAddress
from eatgrow.net.quic_link import GuestLink
from eatgrow.net.udp import Port, Route
from eatgrow.protocol.online.addresses import household
from eatgrow.protocol.online.limits import Allowance
from eatgrow.protocol.online.link import Goodbye

# Whoever tries a server out may fill it from there.
_OWN_COMPUTER = household("127.0.0.1"), household("::1")


class RetryTokens:
    """A caller echoes one to prove its address. Until then, the host keeps nothing about it."""

    _HEAD = struct.Struct("!16sd")  # the signature and the token's age; the first id follows

    def __init__(self, now: float) -> None:
        self._key = secrets.token_bytes(32)
        self._epoch = now  # so that a token does not tell how long this computer has been on

    def issue(self, sender: SocketAddress, first_id: bytes, retry_id: bytes, now: float) -> bytes:
        return self._token(sender, first_id, retry_id, now - self._epoch)

    def first_id(self, sender: SocketAddress, initial: Initial, now: float) -> bytes | None:
        """Returns the id that the caller used before the retry, if its token is good."""
        if len(initial.token) < self._HEAD.size:
            return None
        _, issued = self._HEAD.unpack_from(initial.token)
        first_id = initial.token[self._HEAD.size :]
        expected = self._token(sender, first_id, initial.destination, issued)
        is_fresh = now - self._epoch - issued <= limits.TOKEN_SECONDS
        return first_id if is_fresh and hmac.compare_digest(initial.token, expected) else None

    def _token(self, sender: SocketAddress, first_id: bytes, retry_id: bytes, time: float) -> bytes:
        signed = repr((sender[:2], first_id, retry_id, time)).encode()
        return self._HEAD.pack(hmac.digest(self._key, signed, "sha256"), time) + first_id


class Listener:
    def __init__(self, port: Port, identity: Identity, now: float) -> None:
        self.port = port
        self.links: dict[GuestLink, str] = {}  # with the household of each
        self.strangers = 0  # the packets of the last poll that were for no connection
        self._credentials = identity.credentials
        self._tokens = RetryTokens(now)
        self._by_id: dict[bytes, GuestLink] = {}
        self._ids: dict[GuestLink, set[bytes]] = {}
        self._handshakes = Allowance(limits.HANDSHAKES)
        self._handshakes_from = lru_cache(limits.REMEMBERED_ADDRESSES)(
            lambda _home: Allowance(limits.HANDSHAKES_FROM_ADDRESS)
        )
        self._refusals = Allowance(limits.REFUSALS)

    def receive(self, now: float) -> list[GuestLink]:
        """Reads the packets that have come, and returns the links that have just opened."""
        opened = []
        self.strangers = 0
        for data, sender, route in self.port.receive():
            link = self._by_id.get(quic.destination_of(data))
            if link is None:
                self.strangers += 1
                link = self._answer_stranger(data, sender, route, now)
            if link is not None:
                was_established = link.connection.is_established
                link.admit_packet(data, sender, now)
                if link.connection.ids != self._ids.get(link):
                    self._file(link, link.connection.ids)
                if link.connection.is_established and not was_established:
                    opened.append(link)
        for link in self.links:
            link.set_time(now)
        return opened

    def flush(self, now: float) -> None:
        for link in list(self.links):
            link.flush(now)
            if link.is_finished:
                self._file(link, set())
                del self.links[link]

    def say_goodbye(self, goodbye: Goodbye, now: float) -> None:
        for link in self.links:
            link.close(goodbye)
        self.flush(now)

    def close(self, now: float) -> None:
        for link in self.links:
            link.finish(now)
        self.links.clear()
        self.port.close()

    def _file(self, link: GuestLink, ids: set[bytes]) -> None:
        for old in self._ids.pop(link, ()):
            del self._by_id[old]
        if ids:
            self._ids[link] = set(ids)
            self._by_id.update(dict.fromkeys(ids, link))

    def _answer_stranger(
        self, data: bytes, sender: SocketAddress, route: Route, now: float
    ) -> GuestLink | None:
        """Junk gets no answer, and an unproven address one that is far shorter than its packet."""
        initial = quic.read_initial(data)
        if initial is None:
            return None
        if not initial.token:
            retry_id = secrets.token_bytes(quic.ID_BYTES)
            token = self._tokens.issue(sender, initial.destination, retry_id, now)
            route.send(quic.retry_packet(initial, retry_id, token), sender)
            return None
        first_id = self._tokens.first_id(sender, initial, now)
        if first_id is None:
            return None
        home = household(sender[0])
        has_place = self._has_place(home, now)
        if not (has_place or self._refusals.take(now)):
            return None
        connection = QuicEnd.accept(self._credentials, first_id, initial.destination)
        link = GuestLink(connection, sender[0], route.send, now)
        if has_place:
            self.links[link] = home
            return link
        link.take_packet(data, sender, now)
        link.abort(Goodbye.BUSY)
        link.flush(now)
        return None

    def _has_place(self, home: str, now: float) -> bool:
        homes = list(self.links.values())
        if len(homes) >= limits.MAX_CONNECTIONS:
            return False
        if home in _OWN_COMPUTER:
            return self._handshakes.take(now)
        if homes.count(home) >= limits.MAX_CONNECTIONS_FROM_ADDRESS:
            return False
        # The address pays first, so that one caller cannot use up everyone's handshakes.
        return self._handshakes_from(home).take(now) and self._handshakes.take(now)
