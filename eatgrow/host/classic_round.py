"""A round of Classic. It is played like a `Host` with one seat, but gives out no frames."""

import math
from collections import Counter

from eatgrow.protocol.commands import Command, GiveUp, SeatStatus
from eatgrow.protocol.outcome import Outcome
from eatgrow.protocol.spec import RoundSpec
from eatgrow.rules.classic import ClassicWorld
from eatgrow.rules.controls import Controls
from eatgrow.rules.events import Event
from eatgrow.rules.geometry import Point
from eatgrow.rules.random_streams import Stream
from eatgrow.rules.tempo import CLASSIC


class ClassicRound:
    tempo = CLASSIC

    def __init__(self, spec: RoundSpec) -> None:
        self.spec = spec
        self.stream = Stream(spec.seed)
        self.world = ClassicWorld(self.stream)
        self._aim = Point(0, 0)
        self._gave_up = False

    @property
    def age(self) -> int:
        return self.world.age

    @property
    def over(self) -> bool:
        return self._gave_up or self.world.ended

    def steer(self, seat: int, controls: Controls) -> None:
        """Sets the controls for the next step. Without any, the player stands still."""
        if all(map(math.isfinite, controls.aim)):
            self._aim = controls.aim

    def command(self, seat: int, command: Command) -> None:
        self._gave_up |= isinstance(command, GiveUp)

    def step(self) -> list[Event]:
        player, aim, self._aim = self.world.player, self._aim, Point(0, 0)
        return [] if self.over else self.world.step(Point(player.x + aim.x, player.y + aim.y))

    def status(self, seat: int) -> SeatStatus:
        return SeatStatus.OVER if self.over else SeatStatus.PLAYING

    def outcome(self, seat: int) -> Outcome:
        world, seconds = self.world, self.age * CLASSIC.step_seconds
        stats = Counter(
            rounds=1,
            wins=int(world.won),
            classic_wins=int(world.won),
            seconds=int(seconds),
            food_eaten=world.meals,
            mines_hit=world.mines_hit,
        )
        return Outcome(self.spec, seconds, world.won, world.score, stats, self.over)
