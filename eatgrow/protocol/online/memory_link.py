"""A link within one process, which joins the host's own players to their room."""

from collections import deque
from threading import Lock

from eatgrow.protocol.online.link import Goodbye

MAX_WAITING_DATAGRAMS = 256  # The oldest are lost, as on a network, when nobody reads them.


class _Pipe:
    """What the two ends share."""

    def __init__(self) -> None:
        self.lock = Lock()
        self.goodbye: Goodbye | None = None


class MemoryLink:
    """One end of a pair from `memory_links`. Each end may be used from a thread of its own."""

    peer: "MemoryLink"

    def __init__(self, pipe: _Pipe, address: str) -> None:
        self.address = address
        self.round_trip = 0.0
        self._pipe = pipe
        self._messages: deque[bytes] = deque()
        self._datagrams: deque[bytes] = deque(maxlen=MAX_WAITING_DATAGRAMS)

    @property
    def is_open(self) -> bool:
        return self._pipe.goodbye is None

    @property
    def goodbye(self) -> Goodbye | None:
        return self._pipe.goodbye

    def send(self, message: bytes) -> None:
        self._put(self.peer._messages, message)

    def send_datagram(self, datagram: bytes) -> None:
        self._put(self.peer._datagrams, datagram)

    def receive(self) -> list[bytes]:
        return self._take(self._messages)

    def receive_datagrams(self) -> list[bytes]:
        return self._take(self._datagrams)

    def close(self, goodbye: Goodbye) -> None:
        with self._pipe.lock:
            if self.is_open:
                self._pipe.goodbye = goodbye

    def _put(self, queue: deque[bytes], data: bytes) -> None:
        with self._pipe.lock:
            if self.is_open:
                queue.append(data)

    def _take(self, queue: deque[bytes]) -> list[bytes]:
        with self._pipe.lock:
            taken = list(queue)
            queue.clear()
        return taken


def memory_links(address: str = "127.0.0.1") -> tuple[MemoryLink, MemoryLink]:
    """Returns the two ends of an open link. Each gives `address` as that of the other."""
    pipe = _Pipe()
    one, other = MemoryLink(pipe, address), MemoryLink(pipe, address)
    one.peer, other.peer = other, one
    return one, other
