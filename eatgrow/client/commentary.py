"""Finds the moments of a round in its frames alone, so that a replay has them too."""

import math

from eatgrow.rules.arena.bodies import Contestant, Mine
from eatgrow.rules.arena.frame import Frame
from eatgrow.rules.events import AimedAt, Countdown, Crowned, FinaleBegan, Remark
from eatgrow.rules.modes.arena_mode import FINALE, steps_left
from eatgrow.rules.tempo import ARENA

LOOK_EVERY = ARENA.steps(0.1)  # at fixed steps, for each of which a replay has a sample
COUNT_FROM = 5  # seconds
QUIET = {Crowned: ARENA.steps(10), AimedAt: ARENA.steps(2)}  # before it is remarked on again


class Commentator:
    def __init__(self, frame: Frame, ranked: bool) -> None:
        """Only a `ranked` round has a crown and a finale."""
        self._frame = frame
        self._ranked = ranked
        self._said_at: dict[type, int] = {}
        self.leader: Contestant | None = None
        self.aimed: list[Mine] = []  # at the viewer
        self._looked_at = self._seconds_left = 0
        self.catch_up(frame.players[0])

    @property
    def finale(self) -> bool:
        return self._ranked and steps_left(self._frame) <= FINALE

    def catch_up(self, viewer: Contestant) -> None:
        """After a jump, on which there is nothing to remark."""
        frame = self._frame
        self._looked_at, self._seconds_left = frame.age, math.ceil(steps_left(frame) / ARENA.rate)
        self.leader = frame.biggest() if self._ranked else None
        self.aimed = frame.aimed_at(viewer)

    def remarks(self, viewer: Contestant) -> list[Remark]:
        """After the frame has gone on."""
        if self._frame.age // LOOK_EVERY <= self._looked_at // LOOK_EVERY:
            return []
        leader, aimed, seconds = self.leader, self.aimed, self._seconds_left
        self.catch_up(viewer)
        remarks: list[Remark] = []
        if self.leader is viewer is not leader and self._is_news(Crowned):
            remarks.append(Crowned(viewer.largest))
        if self.aimed and not aimed and self._is_news(AimedAt):
            remarks.append(AimedAt(viewer.largest))
        if self.finale and seconds * ARENA.rate > FINALE:
            remarks.append(FinaleBegan())
        if self.finale and seconds != self._seconds_left and 0 < self._seconds_left <= COUNT_FROM:
            remarks.append(Countdown(self._seconds_left))
        return remarks

    def _is_news(self, kind: type[Crowned | AimedAt]) -> bool:
        now = self._frame.age
        if 0 <= now - self._said_at.get(kind, -QUIET[kind]) < QUIET[kind]:
            return False
        self._said_at[kind] = now
        return True
