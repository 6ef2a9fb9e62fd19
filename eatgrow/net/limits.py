"""What a connection may cost. docs/protocol.md lists these limits, and a test compares the two."""

from eatgrow.protocol.online.limits import MAX_REQUEST_BYTES, Rate

MAX_CONNECTIONS = 160
MAX_CONNECTIONS_FROM_ADDRESS = 24  # A whole room may be behind one NAT, and some reconnect.
HANDSHAKES = Rate(30, 160)
HANDSHAKES_FROM_ADDRESS = Rate(4, 48)
REFUSALS = Rate(60, 240)  # Past this, a host that is busy does not even say so.
REMEMBERED_ADDRESSES = 1024  # whose rate of handshakes is known
TOKEN_SECONDS = 10
HANDSHAKE_SECONDS = 5
MAX_HANDSHAKE_BYTES = 32 * 1024

MAX_MESSAGE_UP = MAX_REQUEST_BYTES
MAX_MESSAGE_DOWN = 1024 * 1024
PACKETS_UP = Rate(300, 1200)
BYTES_UP = Rate(64 * 1024, 256 * 1024)
MESSAGES_UP = Rate(300, 1200)  # This counts datagrams too, as one packet can hold hundreds.

MAX_BACKLOG = 2 * 1024 * 1024  # bytes that wait to be sent, or to be read
MAX_UNREAD_MESSAGES = 8192
MAX_UNREAD_DATAGRAMS = 256  # The oldest make room.
STUCK_SECONDS = 10  # for which a peer may take nothing of the backlog
PACKETS_PER_POLL = 512  # from one socket, so that a flood leaves time for the round

PING_SECONDS = 0.25
SILENCE_SECONDS = 4  # from the first ping that goes unanswered
DIAL_SECONDS = 7
LINGER_SECONDS = 2  # for the last messages and the goodbye to arrive
STALE_SECONDS = 0.05  # for which a datagram may wait for congestion control
