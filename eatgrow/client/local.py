"""A host in this process. It is stepped in the screen's own frame, and nothing is encoded."""

from eatgrow.client.source import LiveSource
from eatgrow.host.host import Host
from eatgrow.protocol.commands import Command, SeatStatus
from eatgrow.protocol.outcome import Outcome
from eatgrow.rules.controls import Controls
from eatgrow.rules.events import Event


class LocalSource(LiveSource):
    def __init__(self, host: Host) -> None:
        super().__init__(host.spec, host.first_update())
        self.host = host
        self.seats = tuple(self.frame.players)

    def step(self) -> list[Event]:
        return self._apply_update(self.host.step())

    def steer(self, seat: int, controls: Controls) -> None:
        self.host.steer(seat, controls)

    def send(self, seat: int, command: Command) -> None:
        self.host.command(seat, command)
        self.frame = self.host.frame()

    def status(self, seat: int) -> SeatStatus:
        return self.host.status(seat)

    def outcome(self, seat: int) -> Outcome:
        return self.host.outcome(seat)
