"""Classic's small round, played with the same controls, commands and events as any other."""

from eatgrow.client.rota import Rota
from eatgrow.host.classic_round import ClassicRound
from eatgrow.protocol.commands import Command, SeatStatus
from eatgrow.protocol.outcome import Outcome
from eatgrow.rules.classic import SEAT
from eatgrow.rules.controls import Controls
from eatgrow.rules.events import Event


class ClassicSource:
    """It has no frames, as its screen reads the few circles of `world` directly."""

    seats = (SEAT,)

    def __init__(self, round_: ClassicRound) -> None:
        self.round = round_
        self.world = round_.world
        self.rota = Rota()

    def step(self) -> list[Event]:
        return self.round.step()

    def steer(self, seat: int, controls: Controls) -> None:
        self.round.steer(seat, controls)

    def send(self, seat: int, command: Command) -> None:
        self.round.command(seat, command)

    def status(self, seat: int) -> SeatStatus:
        return self.round.status(seat)

    def outcome(self, seat: int) -> Outcome:
        return self.round.outcome(seat)
