"""A round that runs on another computer, as a screen sees it."""

from collections import Counter, deque
from collections.abc import Callable, Mapping, Sequence

from msgspec import msgpack

from eatgrow.client.source import LiveSource
from eatgrow.protocol.codec import Decoder
from eatgrow.protocol.commands import Command, SeatStatus
from eatgrow.protocol.outcome import Outcome
from eatgrow.protocol.spec import RoundSpec
from eatgrow.protocol.update import Update, merged
from eatgrow.rules.controls import Controls
from eatgrow.rules.events import Event

Send = Callable[[bytes], None]


class RemoteSource(LiveSource):
    def __init__(
        self,
        spec: RoundSpec,
        seats: Sequence[int],
        round_number: int,
        opening: bytes,
        send: Send,
        send_datagram: Send,
    ) -> None:
        self._decoder = Decoder()
        super().__init__(spec, self._decoder.decode(opening, None))
        self.seats, self._send_datagram = tuple(seats), send_datagram
        self.watched: int | None = None if seats else 0
        self._updates: deque[Update] = deque()
        self._outcomes: Mapping[int, Outcome] | None = None

    @property
    def is_over(self) -> bool:
        return self._outcomes is not None and not self._updates

    def receive(self, message: bytes) -> None:
        before = self._updates[-1].frame if self._updates else self.frame
        self._updates.append(self._decoder.decode(message, before))

    def receive_datagram(self, data: bytes) -> None:
        pass

    def reopen(self, seats: Sequence[int], opening: bytes) -> None:
        self.seats, self._decoder = tuple(seats), Decoder()
        self._updates.append(self._decoder.decode(opening, None))

    def finish(self, outcomes: Mapping[int, Outcome]) -> None:
        self._outcomes = outcomes

    def watch(self, contestant: int) -> None:
        self.watched = contestant

    def step(self) -> list[Event]:
        due = [self._updates.popleft() for _ in range((len(self._updates) + 3) // 4)]
        return self._apply_update(merged(due)) if due else []

    def steer(self, seat: int, controls: Controls) -> None:
        self._send_datagram(msgpack.encode((seat, controls)))

    def send(self, seat: int, command: Command) -> None:
        """A party's round takes no commands: people come and go through the room."""

    def status(self, seat: int) -> SeatStatus:
        return SeatStatus.OVER if self.is_over else SeatStatus.PLAYING

    def outcome(self, seat: int) -> Outcome:
        known = (self._outcomes or {}).get(seat)
        return known or Outcome(self.spec, self.frame.age / 60, False, 0, Counter())
