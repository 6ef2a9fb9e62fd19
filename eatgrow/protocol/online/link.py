"""A connection between two computers, as a room and its guests see it."""

from enum import IntEnum
from typing import Protocol

MAX_DATAGRAM_BYTES = 1100  # With QUIC's headers, this fits the smallest packet of any path.


class Goodbye(IntEnum):
    """Why a link has closed. The number crosses the connection, so none may change."""

    LEFT = 1  # They begin at 1, so that each is true in an `if`.
    HOST_LEFT = 2
    SERVER_STOPPED = 3
    REMOVED = 4
    ROOM_FULL = 5
    WRONG_INVITE = 6
    DECLINED = 7  # the host said no
    UNANSWERED = 8  # the host said neither yes nor no
    HOST_IS_NEWER = 9
    HOST_IS_OLDER = 10
    BUSY = 11  # there are too many connections, in all or from this address
    BROKE_PROTOCOL = 12  # junk, or a message that is too big or comes too often
    TOO_SLOW = 13  # it has stopped reading
    SEAT_EXPIRED = 14
    ADDRESS_FULL = 15  # a server has all the people that it takes from one address
    # Each end finds these out for itself.
    CUT_OFF = 20
    NO_ANSWER = 21
    NO_ROUTE = 22  # this computer cannot send to any of the host's addresses
    WRONG_HOST = 23  # whoever answered is not the one that the invite names
    NOBODY_LISTENS = 24  # the computer is there, and has no room on that port


# A cut may be why one end thinks that the other has stopped reading, so a room keeps the seat.
CUTS = (Goodbye.CUT_OFF, Goodbye.TOO_SLOW)
# The computer at an address has answered, and the room is not on it.
NO_ROOM_THERE = (Goodbye.NOBODY_LISTENS, Goodbye.WRONG_HOST)


class Link(Protocol):
    """Carries messages, which all arrive in order, and datagrams, which may be lost or late.

    No method blocks or raises. What is sent on a link that is not open is dropped.
    """

    @property
    def is_open(self) -> bool:
        """False while it is still connecting, and once it has closed."""

    @property
    def goodbye(self) -> Goodbye | None:
        """Why it has closed, whichever end did that. Messages that came before stay readable."""

    @property
    def address(self) -> str:
        """The other computer's IP address."""

    @property
    def round_trip(self) -> float:
        """The recent delay there and back, in seconds."""

    def send(self, message: bytes) -> None: ...

    def send_datagram(self, datagram: bytes) -> None: ...

    def receive(self) -> list[bytes]:
        """Returns the messages that have come since the last call."""

    def receive_datagrams(self) -> list[bytes]: ...

    def close(self, goodbye: Goodbye) -> None: ...
