"""Classic's small round, played with the same controls, commands and events as any other."""

from eatgrow.host.classic_round import ClassicRound
from eatgrow.protocol.commands import Command, GiveUp, SeatStatus
from eatgrow.protocol.events import Ate, Ended, Event, Kind, MineHit, Ref, Won
from eatgrow.protocol.outcome import Outcome
from eatgrow.rules import events as live
from eatgrow.rules.classic import FOOD_COLORS, ClassicFood
from eatgrow.rules.controls import Controls

SEAT = 0  # Classic has only one


class ClassicSource:
    """It has no frames, as its screen reads the few circles of `world` directly."""

    seats = (SEAT,)

    def __init__(self, round_: ClassicRound) -> None:
        self.round = round_
        self.world = round_.world
        self._controls = Controls()
        round_.take_seat(self)

    def controls(self) -> Controls:
        return self._controls

    def step(self) -> list[Event]:
        return [self._by_id(event) for event in self.round.step()]

    def steer(self, seat: int, controls: Controls) -> None:
        self._controls = controls

    def send(self, seat: int, command: Command) -> None:
        if isinstance(command, GiveUp):
            self.round.give_up()

    def status(self, seat: int) -> SeatStatus:
        return SeatStatus.OVER if self.round.over else SeatStatus.PLAYING

    def outcome(self, seat: int) -> Outcome:
        return self.round.outcome()

    def _by_id(self, event: live.Event) -> Event:
        """The hue of a meal is its place in `FOOD_COLORS`."""
        circle = self.world.player
        player = Ref(Kind.CELL, circle.x, circle.y, circle.radius, owner=SEAT)
        match event:
            case live.Ate(ClassicFood(x, y, radius, color)):
                return Ate(Ref(Kind.FOOD, x, y, radius, hue=FOOD_COLORS.index(color)), player)
            case live.MineHit(mine, _, percent):
                return MineHit(Ref(Kind.MINE, mine.x, mine.y, mine.radius), player, percent)
        return Won() if isinstance(event, live.Won) else Ended()
