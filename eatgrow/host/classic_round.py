"""A round of Classic."""

from collections import Counter

from eatgrow.host.bots import Seat
from eatgrow.host.round import Round
from eatgrow.protocol.outcome import Outcome
from eatgrow.protocol.spec import RoundSpec
from eatgrow.rules.classic import ClassicWorld
from eatgrow.rules.controls import Controls
from eatgrow.rules.events import Event
from eatgrow.rules.geometry import Point
from eatgrow.rules.random_streams import Stream
from eatgrow.rules.tempo import CLASSIC


class ClassicRound(Round):
    tempo = CLASSIC

    def __init__(self, spec: RoundSpec) -> None:
        super().__init__(spec)
        self.luck = Stream(spec.seed)
        self.world = ClassicWorld(self.luck)
        self._seat: Seat | None = None

    @property
    def age(self) -> int:
        return self.world.age

    @property
    def over(self) -> bool:
        return self.given_up or self.world.ended

    def take_seat(self, seat: Seat, number: int = 0) -> None:
        self._seat = seat

    def step(self) -> list[Event]:
        if self.over:
            return []
        player, aim = self.world.player, ((self._seat and self._seat.controls()) or Controls()).aim
        return self.world.step(Point(player.x + aim.x, player.y + aim.y))

    def outcome(self) -> Outcome:
        world, seconds = self.world, self.age * CLASSIC.step_seconds
        feats = Counter(
            rounds=1,
            wins=int(world.won),
            classic_wins=int(world.won),
            seconds=int(seconds),
            food_eaten=world.meals,
            mines_hit=world.mines_hit,
        )
        return Outcome(self.spec, seconds, world.won, world.score, feats, self.over)
