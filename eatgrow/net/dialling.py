"""Reaches a host at whichever of its addresses answers first, or finds out why none does."""

import errno
import socket
import threading
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress

from eatgrow.net import limits, udp
from eatgrow.net.invite import MAX_ADDRESSES
from eatgrow.net.quic import QuicEnd, SocketAddress
from eatgrow.net.quic_link import QuicLink
from eatgrow.protocol.online.addresses import Address, is_loopback, is_one_computer, parse_ip
from eatgrow.protocol.online.link import NO_ROOM_THERE, Goodbye

# When addresses fail in different ways, the first of these that applies says the most. A private
# address may be another computer's on the guest's network, so its refusal ranks below silence.
_DIAGNOSES = (
    Goodbye.BUSY,
    Goodbye.WRONG_HOST,
    Goodbye.NO_ANSWER,
    Goodbye.NOBODY_LISTENS,
    Goodbye.NO_ROUTE,
)
# After the host's own refusal at one of its addresses, another has this long to do better.
_SECOND_OPINION_SECONDS = 1.5
_FRESH_START_SECONDS = 2  # of silence, as QUIC waits ever longer between tries
_EARLY_PACKETS = 8
_ADDRESSES_OF_A_NAME = 2  # in each of IPv4 and IPv6


class Call:
    """One socket to one of the host's addresses. Raises OSError if there is no way there."""

    def __init__(self, address: Address, pin: bytes, listen: str | None, now: float) -> None:
        self.address = host, port = address
        self._socket = socket.socket(udp.family_of(host), socket.SOCK_DGRAM)
        try:
            self._socket.setblocking(False)
            if listen:
                self._socket.bind(udp.socket_address(listen, 0, self._socket.family))
            self._peer = udp.socket_address(host, port, self._socket.family)
            self._socket.connect(self._peer)  # Only a connected socket is told of a refusal.
        except OSError:
            self._socket.close()
            raise
        self._pin = pin
        self._failure: Goodbye | None = None
        self._early: deque[bytes] = deque(maxlen=_EARLY_PACKETS)
        self._begin(now)

    @property
    def failure(self) -> Goodbye | None:
        return self._failure or self.link.goodbye

    def poll(self, now: float) -> None:
        for _ in range(limits.PACKETS_PER_POLL):
            try:
                data = self._socket.recv(udp.LONGEST_PACKET)
            except BlockingIOError:
                break
            except OSError as error:
                self._note(error)
            else:
                self._take(data, now)
        if now >= self._begin_again_at and not (self.link.is_open or self.failure is not None):
            self._begin(now)
        self.link.flush(now)

    def hang_up(self, now: float) -> None:
        self.link.finish(now)
        self._socket.close()

    def _take(self, data: bytes, now: float) -> None:
        is_handshake = not self.link.connection.is_established
        self.link.take_packet(data, self._peer, now)
        if is_handshake:
            # qh3 drops a packet that has overtaken its keys, so each gets another turn.
            for earlier in self._early:
                self.link.take_packet(earlier, self._peer, now)
            self._early.append(data)
            self._begin_again_at = now + _FRESH_START_SECONDS

    def _begin(self, now: float) -> None:
        connection = QuicEnd.dial(self._peer, self._pin, now)
        self.link = QuicLink(
            connection, self._peer[0], self._transmit, limits.MAX_MESSAGE_DOWN, now
        )
        self._begin_again_at = now + _FRESH_START_SECONDS

    def _transmit(self, data: bytes, _address: SocketAddress) -> None:
        try:
            self._socket.send(data)
        except OSError as error:
            self._note(error)

    def _note(self, error: OSError) -> None:
        """Anyone can forge these errors, so they count only until the link is open."""
        if self.link.connection.is_established:
            return
        if isinstance(error, ConnectionRefusedError | ConnectionResetError):  # Windows resets.
            self._failure = Goodbye.NOBODY_LISTENS
        elif error.errno in (errno.ENETUNREACH, errno.ENETDOWN, errno.EADDRNOTAVAIL):
            self._failure = Goodbye.NO_ROUTE


class HostLink:
    """A guest's `Link`. Its owner calls `poll` in each frame, until it `is_finished`.

    If the room was `last_reached` at an address, only that one can say that the room is not there.
    """

    def __init__(
        self,
        addresses: Sequence[Address],
        pin: bytes,
        listen: str | None,
        monotonic: Callable[[], float],
        last_reached: Address | None = None,
    ) -> None:
        self.last_reached = last_reached
        self._pin, self._monotonic = pin, monotonic
        self._listen = None if listen == "::" else listen  # That is both IPv4 and IPv6.
        self._is_confined = listen is not None and is_loopback(listen)
        self._calls: list[Call] = []
        self._lookups: list[Future[list[Address]]] = []
        self._failures = {Goodbye.NO_ROUTE}
        self._link: QuicLink | None = None  # of the call that won
        self._given_up: Goodbye | None = None
        self._deadline = monotonic() + limits.DIAL_SECONDS
        for host, port in addresses[:MAX_ADDRESSES]:
            if parse_ip(host):
                self._call((host, port))
            elif not self._is_confined:  # A lookup would leave this computer.
                self._lookups.append(look_up(host, port))
        self.poll()

    @property
    def is_open(self) -> bool:
        return self._link is not None and self._link.is_open

    @property
    def is_finished(self) -> bool:
        return self.goodbye is not None and not self._calls

    @property
    def goodbye(self) -> Goodbye | None:
        return self._link.goodbye if self._link else self._given_up

    @property
    def address(self) -> str:
        return self._link.address if self._link else ""

    @property
    def round_trip(self) -> float:
        return self._link.round_trip if self._link else 0.0

    def send(self, message: bytes) -> None:
        if self._link:
            self._link.send(message)
            self._link.flush(self._monotonic())

    def send_datagram(self, datagram: bytes) -> None:
        """It leaves at once: waiting for the next poll would add a frame to every control."""
        if self._link:
            now = self._monotonic()
            self._link.set_time(now)
            self._link.send_datagram(datagram)
            self._link.flush(now)

    def receive(self) -> list[bytes]:
        return self._link.receive() if self._link else []

    def receive_datagrams(self) -> list[bytes]:
        return self._link.receive_datagrams() if self._link else []

    def close(self, goodbye: Goodbye) -> None:
        if self._link:
            self._link.close(goodbye)
            self._link.flush(self._monotonic())
        elif self._given_up is None:
            self._given_up = goodbye
            self.hang_up()

    def poll(self) -> None:
        now = self._monotonic()
        for lookup in [each for each in self._lookups if each.done()]:
            self._lookups.remove(lookup)
            for address in lookup.result():
                self._call(address)
        for call in self._calls:
            call.poll(now)
        if self._link is None:
            self._decide(now)
        elif self._link.is_finished:
            self.hang_up()

    def hang_up(self) -> None:
        """Closes its sockets, whatever is still on its way."""
        self._keep([])

    def _call(self, address: Address) -> None:
        host = address[0]
        if is_one_computer(host) and (is_loopback(host) or not self._is_confined):
            with suppress(OSError):
                self._calls.append(Call(address, self._pin, self._listen, self._monotonic()))

    def _decide(self, now: float) -> None:
        if winner := next((c for c in self._calls if c.link.connection.is_established), None):
            self._link, self.last_reached = winner.link, winner.address
            self._keep([winner])
            return
        for call in list(self._calls):
            if (failure := call.failure) is not None:
                if failure not in NO_ROOM_THERE or self.last_reached in (None, call.address):
                    self._failures.add(failure)
                self._calls.remove(call)
                call.hang_up(now)
        has_gone = self.last_reached and not self._failures.isdisjoint(NO_ROOM_THERE)
        if has_gone or Goodbye.BUSY in self._failures:
            self._deadline = min(self._deadline, now + _SECOND_OPINION_SECONDS)
        if now >= self._deadline or not (self._calls or self._lookups):
            if self._calls and not has_gone:
                self._failures.add(Goodbye.NO_ANSWER)
            self.close(next(each for each in _DIAGNOSES if each in self._failures))

    def _keep(self, calls: list[Call]) -> None:
        for call in self._calls:
            if call not in calls:
                call.hang_up(self._monotonic())
        self._calls, self._lookups = calls, []


def look_up(name: str, port: int) -> Future[list[Address]]:
    """Asks in a daemon thread, as the system may take a minute and cannot be interrupted."""
    answer: Future[list[Address]] = Future()

    def ask() -> None:
        found: list[Address] = []
        with suppress(OSError, UnicodeError):
            records = socket.getaddrinfo(name, port, type=socket.SOCK_DGRAM)
            for family in (socket.AF_INET6, socket.AF_INET):
                hosts = [str(record[4][0]) for record in records if record[0] == family]
                found += [(host, port) for host in hosts[:_ADDRESSES_OF_A_NAME]]
        answer.set_result(found)

    threading.Thread(target=ask, name="lookup", daemon=True).start()
    return answer
