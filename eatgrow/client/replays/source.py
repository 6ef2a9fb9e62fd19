"""Plays a replay's stream, from any point."""

from msgspec import Raw

from eatgrow.client.replays.replay import Replay
from eatgrow.client.source import FrameSource
from eatgrow.protocol.flaws import Unreadable, damaged
from eatgrow.protocol.update import Update, merged_food
from eatgrow.rules.events import Event
from eatgrow.rules.ranges import MAX_FOOD


class ReplaySource(FrameSource):
    """Each step goes on by one sample. The replay ends at any sample that proves invalid."""

    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.length = replay.length  # in samples
        self.index = 0
        self._decoders = replay.new_decoders()
        first_packet = self._packet_at(0)
        super().__init__(replay.spec, self._decoder.decode(first_packet, None))
        if replay.first:
            self.seek(replay.first)

    @property
    def at_end(self) -> bool:
        return self.index >= self.length - 1

    @property
    def is_complete(self) -> bool:
        return self.replay.is_complete and self.length == self.replay.length

    def step(self) -> list[Event]:
        if self.at_end:
            return []
        self.rota.take_frame()
        try:
            events = self._apply_update(self._next_update())
        except Unreadable:
            self.length = self.index + 1
            return []
        self.index += 1
        return events

    def seek(self, index: int) -> None:
        """If that sample is invalid, it stays where it is, or else goes back to the start."""
        index = max(self.replay.first, min(index, self.length - 1))
        try:
            self._apply_update(self._update_from_key(index))
            self.index = index
        except Unreadable:
            self.length = index
            self.seek(self.index if self.index < index else 0)

    def _next_update(self) -> Update:
        packet = self._packet_at(self.index + 1)
        update = self._decoder.decode(packet, self.frame)
        if len(update.frame.cast) < len(self.frame.cast) or len(self.food) > MAX_FOOD:
            raise damaged()
        return update

    def _update_from_key(self, index: int) -> Update:
        changes = []
        for skipped in range(self.replay.keyframe_before(index), index):
            packet = self._packet_at(skipped)
            changes.append(self._decoder.skip(packet))
        packet = self._packet_at(index)
        update = self._decoder.decode(packet, None)
        if not update.frame.cast:
            raise damaged()
        return Update(update.frame, [], merged_food([*changes, update.food]))

    def _packet_at(self, index: int) -> Raw:
        """Returns a sample's packet, and switches to the decoder for its version."""
        version, packet = self.replay.packet(index)
        self._decoder = self._decoders[version]
        return packet
