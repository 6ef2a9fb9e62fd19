"""All that a client has been told of a round, from which it builds the frame of any moment."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from msgspec import structs

from eatgrow.client.remote.food import KnownFlights
from eatgrow.client.remote.tracks import Sample, Track
from eatgrow.client.remote.unseen import Unseen, public_player
from eatgrow.protocol.bodies import (
    BeastState,
    ContestantState,
    HazardState,
    Identity,
    MineState,
    PlayerState,
    PropState,
)
from eatgrow.protocol.flaws import damaged
from eatgrow.protocol.frame import Field, Frame, JourneyState
from eatgrow.protocol.streaming.contestants import with_cells
from eatgrow.protocol.streaming.messages import Situation, Thing
from eatgrow.protocol.streaming.moves import Move
from eatgrow.rules.geometry import Box
from eatgrow.rules.ranges import MAX_BODIES, MAX_SCENERY
from eatgrow.rules.tempo import ARENA

STRAGGLING = ARENA.steps(1)  # A datagram that is later than this is ignored.


class KnownWorld:
    def __init__(self, field: Field, seats: Sequence[int]) -> None:
        self.field, self._seats = field, seats
        self.cast: tuple[Identity, ...] = ()
        self.unseen, self.flights = Unseen(field.side), KnownFlights(field)
        self.journey: JourneyState | None = None
        self.final_masses: Sequence[float] = ()  # by id, once the round has ended
        self._tracks: dict[int, Track] = {}  # by key
        self._mine_tracks: dict[int, Track] = {}  # by the ids of those in the last frame
        self._in_sight: dict[int, ContestantState] = {}  # as they were last drawn
        self._situation = Situation(0, 0, field.side, field.side, None, None)

    def set_cast(self, cast: tuple[Identity, ...]) -> None:
        if cast is not self.cast:
            self.cast = cast
            self.unseen.set_cast(cast)

    def add(
        self,
        age: int,
        contestants: Iterable[ContestantState],
        things: Iterable[Thing],
        gone: Iterable[int],
        is_settled: bool,
    ) -> None:
        """Raises Unreadable if there are more things than any round has."""
        for key in gone:
            self._track(key).add(Sample(age, None))
        for each in contestants:
            self._track(each.id).add(Sample(age, each))
        for thing in things:
            self._track(thing.key).add(Sample(age, thing.state, is_settled))

    def add_moves(self, age: int, moves: Iterable[Move]) -> None:
        for move in moves:
            if track := self._tracks.get(move.key):
                track.add_move(age, move)

    def track_of(self, contestant: int) -> Track:
        return self._tracks[contestant]

    def track_of_mine(self, mine: int) -> Track:
        return self._mine_tracks[mine]

    def forget_the_gone(self, age: int) -> None:
        """The track of what has gone is kept a while, so that no late datagram brings it back."""
        newest = ((key, track.newest) for key, track in self._tracks.items())
        for key in [k for k, last in newest if last.state is None and last.age < age - STRAGGLING]:
            del self._tracks[key]

    def frame_at(self, time: float, exactly: bool = False) -> Frame:
        age, drawn = int(time), defaultdict[type, list[Any]](list)
        self._mine_tracks = {}
        for track in self._tracks.values():
            if (state := track.state_at(time, exactly)) is not None:
                drawn[kind := type(state)].append(state)
                if kind is MineState:
                    self._mine_tracks[state.id] = track
        was_in_sight, self._in_sight = self._in_sight, {e.id: e for e in drawn[ContestantState]}
        for who in was_in_sight.keys() - self._in_sight.keys():
            self.unseen.lose_sight_of(was_in_sight[who])
        self.unseen.move_to(age)
        self._situation = situation = next(iter(drawn[Situation]), self._situation)
        return Frame(
            self.field,
            self.cast,
            age,
            bounds := _bounds_of(situation),
            _with(self.unseen.contestants, drawn[ContestantState]),
            self._players(drawn[PlayerState]),
            drawn[MineState],
            drawn[PropState][:MAX_SCENERY],
            self.flights.at(age, bounds),
            drawn[BeastState][:MAX_SCENERY],
            drawn[HazardState][:MAX_SCENERY],
            situation.leader,
            situation.progress,
            self.journey,
        )

    def last_frame(self, told: Frame, predicted: Frame) -> Frame:
        """It names the winner, so its sizes are the same everywhere. No own cell jumps back."""
        contestants = list(told.contestants)
        for each, mass in zip(told.contestants, self.final_masses, strict=False):
            twins = ((cell, predicted.cell(cell.key) or cell) for cell in each.cells)
            if cells := [structs.replace(twin, radius=cell.radius) for cell, twin in twins]:
                each = with_cells(each, cells, each.unseen_size)
            if each.alive and mass:
                contestants[each.id] = structs.replace(each, mass=mass)
        return structs.replace(told, contestants=contestants)

    def own_frame(self, shown: Frame, age: int, contestants: list[ContestantState]) -> Frame:
        """Returns a snapshot's contestants in the newest bounds, which is what prediction needs."""
        props, bounds, players = [], shown.bounds, shown.players
        for track in self._tracks.values():
            state = track.newest.state
            if type(state) is Situation:
                bounds = _bounds_of(state)
            elif type(state) is PropState:
                props.append(state)
            elif type(state) is PlayerState and self.journey:
                players = players | {state.id: state}
        everyone = _with(self.unseen.contestants, contestants)
        return structs.replace(
            shown, age=age, bounds=bounds, contestants=everyone, players=players, props=props
        )

    def _players(self, told: list[PlayerState]) -> dict[int, PlayerState]:
        """A screen can count on its own seats being there, whatever the host says."""
        players = self.unseen.players | {each.id: each for each in told}
        for seat in self._seats:
            if seat not in players:
                players[seat] = public_player(seat)
        return players

    def _track(self, key: int) -> Track:
        if key not in self._tracks:
            if len(self._tracks) >= MAX_BODIES:
                raise damaged()
            self._tracks[key] = Track()
        return self._tracks[key]


def _bounds_of(situation: Situation) -> Box:
    return Box(situation.left, situation.top, situation.right, situation.bottom)


def _with(unseen: list[ContestantState], seen: Iterable[ContestantState]) -> list[ContestantState]:
    contestants = unseen[:]
    for each in seen:
        contestants[each.id] = each
    return contestants
