"""QUIC, without sockets or a clock. This is the only module that imports qh3."""

import hashlib
import ssl
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple, TypeAlias

from qh3 import QuicConfiguration, QuicConnection, QuicConnectionError, tls
from qh3._hazmat import Buffer
from qh3.quic import events, packet

from eatgrow.net import limits
from eatgrow.net.invite import FINGERPRINT_BYTES
from eatgrow.protocol.online.link import Goodbye

SocketAddress: TypeAlias = tuple[Any, ...]

ID_BYTES = 8  # of a connection's id, which every packet names
PACKET_BYTES = 1200  # Every path carries this much, and a first packet must be as long.

_ALPN = "eatgrow"  # It never changes: the room compares versions, and can say which is older.
_VERSION = packet.QuicProtocolVersion.VERSION_1
_STREAM_UP, _STREAM_DOWN = 2, 3  # QUIC's ids for the first one-way stream of each end
_STREAM_EVENTS = (events.StreamDataReceived, events.StreamReset, events.StopSendingReceived)
# Each end waits a little longer than the time between its own datagrams in a round.
_HOST_ACK_SECONDS, _GUEST_ACK_SECONDS = 0.075, 0.058
_ACK_PACKETS = 6
_WINDOW_UP = 64 * 1024  # bytes that may arrive ahead of a lost packet


class Initial(NamedTuple):
    """The header of a packet that asks for a connection."""

    destination: bytes
    source: bytes
    token: bytes


def is_handshake(data: bytes) -> bool:
    return bool(data and data[0] & packet.PACKET_LONG_HEADER)


def destination_of(data: bytes) -> bytes:
    """Returns the id of the connection that a packet is for."""
    start = 6 if is_handshake(data) else 1
    return data[start : start + ID_BYTES]


def read_initial(data: bytes) -> Initial | None:
    """Returns None for anything else, so that other versions of QUIC get no answer either."""
    if len(data) < PACKET_BYTES or not is_handshake(data):
        return None
    try:
        header = packet.pull_quic_header(Buffer(data=data), ID_BYTES)
    except ValueError:
        return None
    if (header.version, header.packet_type) != (_VERSION, packet.QuicPacketType.INITIAL):
        return None
    return Initial(header.destination_cid, header.source_cid, header.token)


def retry_packet(initial: Initial, new_id: bytes, token: bytes) -> bytes:
    return packet.encode_quic_retry(_VERSION, new_id, initial.source, initial.destination, token)


def open_key(pem: bytes) -> tuple[bytes, Callable[[bytes], bytes]]:
    """Returns the public half of a private key, and the function that signs with it."""
    key: Any = tls.load_pem_private_key(pem)
    return key.public_key(), key.sign


def fingerprint_of(public_key: bytes) -> bytes:
    """Hashes a key in the form that a certificate holds it."""
    return hashlib.sha256(public_key).digest()[:FINGERPRINT_BYTES]


def _configuration(is_client: bool) -> QuicConfiguration:
    window = limits.MAX_MESSAGE_DOWN if is_client else _WINDOW_UP
    return QuicConfiguration(
        alpn_protocols=[_ALPN],
        connection_id_length=ID_BYTES,
        is_client=is_client,
        initial_rtt=0.1,  # A lost handshake is then tried again after 0.3 s.
        max_data=window,
        max_stream_data=window,
        max_datagram_frame_size=PACKET_BYTES,
        max_datagram_size=PACKET_BYTES,
        probe_datagram_size=False,
        signature_algorithms=[tls.SignatureAlgorithm.ED25519],
        verify_mode=ssl.CERT_NONE,  # The pin decides, and no authority or date does.
    )


class Credentials:
    """What a host shows in each handshake."""

    def __init__(self, certificate_pem: bytes, key_pem: bytes) -> None:
        self.configuration = _configuration(is_client=False)
        self.configuration.load_cert_chain(certificate_pem, key_pem)


class QuicEnd:
    """One ordered stream each way, and datagrams. Whatever goes wrong becomes its `goodbye`.

    qh3 does not publish the round trip, the congestion window or the moment of a close, so this
    class reads its private fields, and pyproject.toml holds it to one minor version.
    """

    def __init__(self, quic: QuicConnection, pin: bytes | None) -> None:
        self._quic: Any = quic
        self._pin = pin
        self._own_stream, self._their_stream = (
            (_STREAM_DOWN, _STREAM_UP) if pin is None else (_STREAM_UP, _STREAM_DOWN)
        )
        self._ack_seconds = _HOST_ACK_SECONDS if pin is None else _GUEST_ACK_SECONDS
        self.ids = {quic.host_cid}  # The peer may use any of them.
        self.is_established = False  # At a client, this means that the pin has been checked.
        self.goodbye: Goodbye | None = None
        self.pings_answered = 0
        self._has_written = False
        self._unanswered = 0  # packets that have come since the last that left
        self._served_at = float("-inf")
        self.stream = bytearray()  # what has come; its reader removes it
        self.datagrams: list[bytes] = []  # likewise

    @classmethod
    def dial(cls, address: SocketAddress, pin: bytes, now: float) -> "QuicEnd":
        quic = QuicConnection(configuration=_configuration(is_client=True))
        quic.connect(address, now)
        return cls(quic, pin)

    @classmethod
    def accept(cls, credentials: Credentials, first_id: bytes, retry_id: bytes) -> "QuicEnd":
        quic = QuicConnection(
            configuration=credentials.configuration,
            original_destination_connection_id=first_id,
            retry_source_connection_id=retry_id,
        )
        connection = cls(quic, pin=None)
        connection.ids.add(retry_id)
        return connection

    @property
    def round_trip(self) -> float:
        """The latest measure, which includes any time for which either end was not looking."""
        core = self._quic._core
        return float(min(core.latest_rtt or 0, core.smoothed_rtt or 0))

    @property
    def free_window(self) -> int:
        """The bytes that congestion control would let leave now."""
        return int(self._quic._core.congestion_window - self._quic._core.bytes_in_flight)

    @property
    def backlog(self) -> int:
        """The bytes of the stream that have yet to be sent for the first time."""
        return int(self._quic.get_send_buffer_size())

    def receive(self, data: bytes, sender: SocketAddress, now: float) -> None:
        self._unanswered += 1
        try:
            self._quic.receive_datagram(data, sender, now)
        except Exception:  # qh3's TLS lets errors of many kinds out when it is given junk.
            self.close(Goodbye.BROKE_PROTOCOL)
        self._read_events()
        # TLS would collect 16 MB for a message that never ends.
        context = self._quic.tls
        if context and len(context._receive_buffer) > limits.MAX_HANDSHAKE_BYTES:
            self.close(Goodbye.BROKE_PROTOCOL)

    def write(self, data: bytes) -> None:
        self._has_written = True
        self._try(self._quic.send_stream_data, self._own_stream, data)

    def ping(self) -> None:
        self._try(self._quic.send_ping, 0)

    def write_datagram(self, datagram: bytes) -> None:
        self._has_written = True
        self._try(self._quic.send_datagram_frame, datagram)

    def can_wait(self, now: float) -> bool:
        """Acknowledgements wait a little to ride with data, which halves the packets."""
        is_soon = now - self._served_at < self._ack_seconds and self._unanswered < _ACK_PACKETS
        return is_soon and not self._has_written

    def packets(self, now: float) -> list[tuple[bytes, SocketAddress]]:
        """Returns what is due to be sent, and where to."""
        self._has_written, self._unanswered, self._served_at = False, 0, now
        timer = self._quic.get_timer()
        if timer is not None and timer <= now:
            self._try(self._quic.handle_timer, now)
            self._read_events()
        return self._try(self._quic.datagrams_to_send, now) or []

    def close(self, goodbye: Goodbye) -> None:
        """Ends it at once, with one packet that may be lost."""
        if self.goodbye is not None:
            return
        self.goodbye = goodbye
        with suppress(QuicConnectionError):
            if self.is_established:
                self._quic.close(goodbye)
            else:  # During a handshake, QUIC carries only its own codes.
                self._quic.close(packet.QuicErrorCode.CONNECTION_REFUSED, frame_type=0)

    def _try(self, operation: Callable[..., Any], *arguments: object) -> Any:
        """A peer can make any call fail, as by allowing no streams or no datagrams."""
        try:
            return operation(*arguments)
        except (QuicConnectionError, ValueError):
            self.close(Goodbye.BROKE_PROTOCOL)
            return None

    def _read_events(self) -> None:
        while (event := self._quic.next_event()) is not None and self.goodbye is None:
            match event:
                case events.DatagramFrameReceived():
                    self.datagrams.append(event.data)
                case events.PingAcknowledged():
                    self.pings_answered += 1
                case events.StreamDataReceived() if event.stream_id == self._their_stream:
                    self.stream += event.data
                case _ if isinstance(event, _STREAM_EVENTS):  # another stream, or a reset
                    self.close(Goodbye.BROKE_PROTOCOL)
                case events.HandshakeCompleted():
                    self._check_pin()
                case events.ConnectionIdIssued():
                    self.ids.add(event.connection_id)
                case events.ConnectionIdRetired():
                    self.ids.discard(event.connection_id)
        if self.goodbye is None and (closed := self._quic._close_event):
            self.goodbye = self._reason(closed)

    def _check_pin(self) -> None:
        """The handshake has proved that the host holds the key of its certificate."""
        certificate = self._quic.get_peercert()
        shown = certificate and fingerprint_of(certificate.public_key())
        if self._pin is None or shown == self._pin:
            self.is_established = True
        else:
            self.close(Goodbye.WRONG_HOST)

    def _reason(self, closed: events.ConnectionTerminated) -> Goodbye:
        if not self.is_established:
            is_refusal = closed.error_code == packet.QuicErrorCode.CONNECTION_REFUSED
            return Goodbye.BUSY if is_refusal else Goodbye.WRONG_HOST
        if closed.frame_type is None and not closed.reason_phrase:
            return goodbye_from_peer(closed.error_code)
        return Goodbye.CUT_OFF


def goodbye_from_peer(code: int) -> Goodbye:
    """A peer cannot tell us what each end finds out for itself."""
    with suppress(ValueError):
        return min(Goodbye(code), Goodbye.CUT_OFF)
    return Goodbye.BROKE_PROTOCOL
