"""A `Link` over a QUIC connection: messages, keep-alives, limits and a goodbye that arrives."""

import struct
from collections import deque
from collections.abc import Callable

from eatgrow.net import limits
from eatgrow.net.quic import QuicEnd, SocketAddress, goodbye_from_peer, is_handshake
from eatgrow.protocol.online.limits import Allowance
from eatgrow.protocol.online.link import MAX_DATAGRAM_BYTES, Goodbye

# A message follows its length. A goodbye is the last thing in a stream, in the place of a length.
HEADER = struct.Struct("!I")
_GOODBYE_FLAG = 1 << 31
_MOST_WAITING_DATAGRAMS = 16
_COPIES = 2
_ROUND_TRIPS_KEPT = 8
_WAIT_TO_BE_READ = 1 / 120  # Each end reads once a frame, so even the quickest answer has waited.
_LEAST_ROUND_TRIP = 0.001
_PACKET_OVERHEAD = 48  # bytes


class QuicLink:
    """Its owner gives it each packet, and calls `flush` often until it `is_finished`."""

    def __init__(
        self,
        connection: QuicEnd,
        address: str,
        transmit: Callable[[bytes, SocketAddress], None],
        longest_message: int,
        now: float,
    ) -> None:
        self.connection = connection
        self.address = address
        self.goodbye: Goodbye | None = None
        self.is_finished = False  # It has nothing more to send.
        self._transmit = transmit
        self._longest_message = longest_message
        self._messages: list[bytes] = []
        self._unread_bytes = 0
        self._datagrams: deque[bytes] = deque(maxlen=limits.MAX_UNREAD_DATAGRAMS)
        self._waiting: deque[tuple[float, bytes]] = deque(maxlen=_MOST_WAITING_DATAGRAMS)
        self._now = self._next_ping = self._moved_at = now
        self._asked_at: float | None = None  # the time of the first ping without an answer
        self._round_trips: deque[float] = deque(maxlen=_ROUND_TRIPS_KEPT)  # the least for each ping
        self._backlog = 0
        self._linger_until: float | None = None

    @property
    def is_open(self) -> bool:
        return self.connection.is_established and self.goodbye is None

    @property
    def round_trip(self) -> float:
        """The path's own delay: the least of the last two seconds, less the wait to be read."""
        measured = min(self._round_trips, default=self.connection.round_trip)
        return max(_LEAST_ROUND_TRIP, measured - _WAIT_TO_BE_READ)

    def send(self, message: bytes) -> None:
        if not self.is_open:
            return
        self._backlog += HEADER.size + len(message)
        if self._backlog > limits.MAX_BACKLOG:
            self.abort(Goodbye.TOO_SLOW)
        else:
            self.connection.write(HEADER.pack(len(message)) + message)

    def send_datagram(self, datagram: bytes) -> None:
        if self.is_open and len(datagram) <= MAX_DATAGRAM_BYTES:
            self._waiting.append((self._now, datagram))

    def receive(self) -> list[bytes]:
        messages, self._messages, self._unread_bytes = self._messages, [], 0
        return messages

    def receive_datagrams(self) -> list[bytes]:
        datagrams = list(self._datagrams)
        self._datagrams.clear()
        return datagrams

    def close(self, goodbye: Goodbye) -> None:
        """QUIC's own close would drop what is on its way, so the goodbye goes in the stream."""
        if self.is_open:
            self.connection.write(HEADER.pack(_GOODBYE_FLAG | goodbye))
            self.goodbye = goodbye
            self._linger_until = self._now + limits.LINGER_SECONDS
        elif self.goodbye is None:
            self.abort(goodbye)

    def abort(self, goodbye: Goodbye) -> None:
        """Closes without waiting for anything to arrive."""
        if self.goodbye is None:
            self.goodbye = goodbye
        self.connection.close(self.goodbye)

    def take_packet(self, data: bytes, sender: SocketAddress, now: float) -> int:
        """Returns how many messages and datagrams it held."""
        connection = self.connection
        connection.receive(data, sender, now)
        count = len(connection.datagrams)
        if count:
            self._datagrams.extend(connection.datagrams)
            connection.datagrams.clear()
        if connection.stream:
            count += self._read_messages()
        if connection.pings_answered:
            connection.pings_answered, self._asked_at = 0, None
            self._round_trips.append(connection.round_trip)
        if self.goodbye is None:
            self.goodbye = connection.goodbye
        return count

    def set_time(self, now: float) -> None:
        """Dates what is sent from here on."""
        self._now = now

    def flush(self, now: float) -> None:
        if self.is_finished:
            return
        self._now = now
        connection = self.connection
        if self.is_open:
            self._keep_alive(now)
            self._watch_backlog(now)
            if self._waiting:
                self._send_datagrams(now)
                if self._round_trips:  # The answers to datagrams are timed too.
                    self._round_trips[-1] = min(self._round_trips[-1], connection.round_trip)
            if self.goodbye is None and not self._backlog and connection.can_wait(now):
                return
        elif self._linger_until is not None and now >= self._linger_until:
            self.abort(Goodbye.CUT_OFF)
        is_closing = connection.goodbye is not None
        for data, address in connection.packets(now):
            # A lost handshake would hold a guest up for long, and a close is never sent again.
            for _ in range(_COPIES if is_closing or is_handshake(data) else 1):
                self._transmit(data, address)
        if connection.goodbye is not None:
            self.abort(connection.goodbye)
            self.is_finished = is_closing

    def finish(self, now: float) -> None:
        """Sends what it can of the last messages, and closes, as nobody will flush it again."""
        self.flush(now)
        self.abort(Goodbye.LEFT)
        self.flush(now)

    def _read_messages(self) -> int:
        stream, count = self.connection.stream, 0
        while self.goodbye is None and len(stream) >= HEADER.size:
            (length,) = HEADER.unpack_from(stream)
            end = HEADER.size + length
            if length & _GOODBYE_FLAG:
                self.abort(goodbye_from_peer(length ^ _GOODBYE_FLAG))
            elif length > self._longest_message:
                self.close(Goodbye.BROKE_PROTOCOL)
            elif len(stream) < end:
                break
            else:
                self._keep(bytes(stream[HEADER.size : end]))
                del stream[:end]
                count += 1
        if self.goodbye is not None:
            stream.clear()
        return count

    def _keep(self, message: bytes) -> None:
        self._messages.append(message)
        self._unread_bytes += len(message)
        too_many = len(self._messages) > limits.MAX_UNREAD_MESSAGES
        if too_many or self._unread_bytes > limits.MAX_BACKLOG:
            self.close(Goodbye.TOO_SLOW)

    def _keep_alive(self, now: float) -> None:
        """Silence counts from a ping, so a stall of this computer is not held against the peer."""
        if self._asked_at is not None and now - self._asked_at >= limits.SILENCE_SECONDS:
            self.abort(Goodbye.CUT_OFF)
        elif now >= self._next_ping:
            self._next_ping = now + limits.PING_SECONDS
            self.connection.ping()
            if self._asked_at is None:
                self._asked_at = now

    def _watch_backlog(self, now: float) -> None:
        backlog = self._backlog and self.connection.backlog
        if not backlog or backlog < self._backlog:
            self._moved_at = now
        elif now - self._moved_at > limits.STUCK_SECONDS:
            self.abort(Goodbye.TOO_SLOW)
        self._backlog = backlog

    def _send_datagrams(self, now: float) -> None:
        """They wait here, where they can be dropped. qh3 would queue them without end."""
        window = self.connection.free_window
        while self._waiting:
            sent_at, datagram = self._waiting[0]
            if now - sent_at <= limits.STALE_SECONDS:
                window -= len(datagram) + _PACKET_OVERHEAD
                if window < 0:
                    return
                self.connection.write_datagram(datagram)
            self._waiting.popleft()


class GuestLink(QuicLink):
    """The host's end, which also limits how much the guest may send."""

    def __init__(
        self,
        connection: QuicEnd,
        address: str,
        transmit: Callable[[bytes, SocketAddress], None],
        now: float,
    ) -> None:
        super().__init__(connection, address, transmit, limits.MAX_MESSAGE_UP, now)
        self._began = now
        self._packets = Allowance(limits.PACKETS_UP)
        self._bytes = Allowance(limits.BYTES_UP)
        self._contents = Allowance(limits.MESSAGES_UP)
        self._strays = Allowance(limits.PACKETS_UP)

    def admit_packet(self, data: bytes, sender: SocketAddress, now: float) -> None:
        if sender[0] != self.address:
            # The guest may have moved. If it is someone else, the guest must not pay for it.
            if not self._strays.take(now):
                return
        elif not (self._packets.take(now) and self._bytes.take(now, len(data))):
            self.abort(Goodbye.BROKE_PROTOCOL)
            return
        if not self._contents.take(now, self.take_packet(data, sender, now)):
            self.abort(Goodbye.BROKE_PROTOCOL)

    def flush(self, now: float) -> None:
        if not self.connection.is_established and now - self._began > limits.HANDSHAKE_SECONDS:
            self.abort(Goodbye.CUT_OFF)
        super().flush(now)
