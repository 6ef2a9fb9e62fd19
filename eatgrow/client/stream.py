"""A round that arrives as bytes, from a file or from another computer."""

from collections import deque

from msgspec import Raw

from eatgrow.client.source import FrameSource
from eatgrow.protocol.codec import Decoder
from eatgrow.protocol.flaws import damaged
from eatgrow.protocol.spec import RoundSpec
from eatgrow.rules.events import Event
from eatgrow.rules.ranges import MAX_FOOD


class StreamSource(FrameSource):
    """Shows one packet for each step. An invalid packet raises Unreadable."""

    def __init__(self, spec: RoundSpec, decoder: Decoder, first_packet: bytes | Raw) -> None:
        super().__init__(spec, decoder.decode(first_packet, None))
        self._decoder = decoder
        self._packets: deque[bytes | Raw] = deque()

    def feed(self, packet: bytes | Raw) -> None:
        self._packets.append(packet)

    def step(self) -> list[Event]:
        """Shows the next packet and returns its events. With none waiting, the frame stays."""
        if not self._packets:
            return []
        update = self._decoder.decode(self._packets.popleft(), self.frame)
        if len(update.frame.cast) < len(self.frame.cast) or len(self.food) > MAX_FOOD:
            raise damaged()
        return self._apply_update(update)
