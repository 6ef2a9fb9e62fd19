"""Steps a round, and sends it to everyone who plays or watches."""

from collections.abc import Callable, Sequence

from eatgrow.host.host import Host
from eatgrow.protocol.blocks import parse
from eatgrow.protocol.codec import Encoder
from eatgrow.protocol.update import Update
from eatgrow.rules.controls import Controls

Send = Callable[[bytes], None]


class Feed:
    def __init__(self, host: Host, seats: Sequence[int], send: Send) -> None:
        self._host, self.seats, self._send, self._encoder = host, tuple(seats), send, Encoder()
        self.opening = self._encoder.encode(host.first_update())

    def receive(self, message: bytes) -> None:
        """Raises Unreadable."""

    def receive_datagram(self, data: bytes) -> None:
        """Raises Unreadable."""
        seat, controls = parse(data, tuple[int, Controls])
        if seat in self.seats:
            self._host.steer(seat, controls)

    def send(self, update: Update) -> None:
        self._send(self._encoder.encode(update))


class Broadcast:
    def __init__(self, host: Host, round_number: int) -> None:
        self._host = host
        self._feeds: list[Feed] = []

    def add_feed(self, seats: Sequence[int], send: Send, send_datagram: Send) -> Feed:
        self._feeds.append(feed := Feed(self._host, seats, send))
        return feed

    def remove_feed(self, feed: Feed) -> None:
        self._feeds.remove(feed)

    def step(self) -> None:
        update = self._host.step()
        for feed in self._feeds:
            feed.send(update)

    def flush(self) -> None:
        """Sends the last frame."""
