"""Finds the moments of a round in its frames alone, so that a replay has them too."""

import math
from collections.abc import Sequence

from eatgrow.client.aim_estimate import AimEstimate
from eatgrow.client.escapes import EscapeWatch
from eatgrow.client.runs import LARGEST_COUNTED, PelletRun
from eatgrow.protocol.frame import Frame
from eatgrow.rules.events import Ate, Event, Incident, IncidentKind, Kind, Ref
from eatgrow.rules.modes.arena_mode import FINALE
from eatgrow.rules.ranges import Record
from eatgrow.rules.tempo import ARENA


class Crowned(Record, frozen=True):
    """The viewer has taken the lead."""


class AimedAt(Record, frozen=True):
    """A mine is about to be shot at the viewer, or is on its way."""


class FinaleBegan(Record, frozen=True):
    pass


class Countdown(Record, frozen=True):
    seconds: int


class RunGrew(Record, frozen=True):
    """The viewer's run of pellets has reached a round number."""

    cell: Ref
    pellets: int


class Escaped(Record, frozen=True):
    """The viewer has only just got away from something that could have eaten it."""

    cell: Ref


Remark = Crowned | AimedAt | FinaleBegan | Countdown | RunGrew | Escaped

LOOK_EVERY = ARENA.steps(0.1)  # a multiple of a replay's sample interval, so both remark alike
COUNT_FROM = 5  # seconds
COOLDOWNS = {Crowned: ARENA.steps(10), AimedAt: ARENA.steps(2), Escaped: ARENA.steps(8)}


class Commentator:
    def __init__(self, frame: Frame, viewer: int, has_places: bool) -> None:
        """Only a round that `has_places` has a crown and a finale."""
        self._has_places = has_places
        self._said_at: dict[type, int] = {}
        self.catch_up(frame, viewer)

    def is_finale(self, frame: Frame) -> bool:
        return self._has_places and frame.steps_left <= FINALE

    def catch_up(self, frame: Frame, viewer: int) -> None:
        """Takes in a frame without remark, as after a seek or a change of viewer."""
        self._viewer, self._age, self._estimate = viewer, frame.age, AimEstimate(viewer)
        self._run, self._pellets, self._escape = PelletRun(), 0, EscapeWatch(viewer)
        self._look(frame, steps=0)

    def remarks(self, frame: Frame, events: Sequence[Event]) -> list[Remark]:
        """Returns what is new since the frame before."""
        self._take_in(events)
        steps, self._age = frame.age - self._age, frame.age
        if frame.age // LOOK_EVERY <= self._looked_at // LOOK_EVERY:
            return []
        leader, aimed, seconds = self.leader, self.aimed, self._seconds_left
        self._look(frame, steps)
        remarks: list[Remark] = []
        if self.leader == self._viewer != leader and self._try_start_cooldown(Crowned):
            remarks.append(Crowned())
        if self.aimed and not aimed and self._try_start_cooldown(AimedAt):
            remarks.append(AimedAt())
        finale = self.is_finale(frame)
        if finale and seconds * ARENA.rate > FINALE:
            remarks.append(FinaleBegan())
        if finale and seconds != self._seconds_left and 0 < self._seconds_left <= COUNT_FROM:
            remarks.append(Countdown(self._seconds_left))
        return remarks + self._feats(frame)

    def _take_in(self, events: Sequence[Event]) -> None:
        for event in events:
            match event:
                case Ate(Ref(Kind.PELLET), eater) if eater.owner == self._viewer:
                    self._pellets += eater.radius <= LARGEST_COUNTED
                case Ate(victim) | Incident(IncidentKind.PLAYER_WOUNDED, victim):
                    if victim.is_cell_of(self._viewer):
                        self._escape.call_off()

    def _feats(self, frame: Frame) -> list[Remark]:
        milestone, self._pellets = self._run.add(self._pellets, frame.age), 0
        escaped = self._escape.has_escaped(frame) and self._try_start_cooldown(Escaped)
        if not ((milestone or escaped) and frame.contestants[self._viewer].cells):
            return []
        ref = frame.contestants[self._viewer].largest.ref()
        return [RunGrew(ref, milestone)] if milestone and not escaped else [Escaped(ref)]

    def _look(self, frame: Frame, steps: int) -> None:
        self._looked_at = frame.age
        self._seconds_left = math.ceil(frame.steps_left / ARENA.rate)
        self.leader = frame.leader if self._has_places else None
        player = frame.players.get(self._viewer)
        stated = player.aimed_mines if player else None
        self.aimed = self._estimate.aimed_mines(frame, steps) if stated is None else stated

    def _try_start_cooldown(self, kind: type[Crowned | AimedAt | Escaped]) -> bool:
        now = self._looked_at
        if 0 <= now - self._said_at.get(kind, -COOLDOWNS[kind]) < COOLDOWNS[kind]:
            return False
        self._said_at[kind] = now
        return True
