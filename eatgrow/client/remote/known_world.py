"""All that a client has been told of a round, from which it builds the frame of any moment."""

from collections.abc import Iterable, Sequence

from msgspec import structs

from eatgrow.client.remote.flights import KnownFlights
from eatgrow.client.remote.known_things import KnownThings
from eatgrow.client.remote.tracks import Sample, Track
from eatgrow.client.remote.unseen import Unseen, public_player
from eatgrow.protocol.bodies import (
    BeastState,
    CellState,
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
from eatgrow.rules.ranges import MAX_BODIES, MAX_CAST, MAX_SCENERY
from eatgrow.rules.tempo import ARENA

STRAGGLING = ARENA.steps(1)  # A datagram that is later than this is ignored.


class KnownWorld:
    def __init__(self, field: Field, seats: Sequence[int]) -> None:
        self.field, self._seats = field, seats
        self.cast: tuple[Identity, ...] = ()
        self.unseen, self.flights = Unseen(field.side), KnownFlights(field)
        self.journey: JourneyState | None = None
        self.final_masses: Sequence[float] = ()  # by id, once the round has ended
        self.things = KnownThings()
        self.tracks: dict[int, Track] = {}  # of contestants; this and the next are by id
        self.in_sight: dict[int, ContestantState] = {}  # as the last frame had them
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
            self._add(key, Sample(age, None))
        for each in contestants:
            self._add(each.id, Sample(age, each))
        for thing in things:
            self._add(thing.key, Sample(age, thing.state, is_settled))

    def add_moves(self, age: int, moves: Iterable[Move]) -> None:
        for move in moves:
            self.things.add_move(age, move)

    def forget_the_gone(self, age: int) -> None:
        """The track of what has gone is kept a while, so that no late datagram brings it back."""
        age -= STRAGGLING
        self.things.forget_those_gone_before(age)
        self.tracks = {who: t for who, t in self.tracks.items() if not t.has_gone_before(age)}

    def interpolated(self, cell: CellState, time: float) -> CellState:
        """Takes a cell of the last frame, which may have left it as it was told."""
        if not self._seats or cell.owner in self._seats:
            return cell
        cells: list[CellState] = self.tracks[cell.owner].state_afresh(time).cells
        return next(each for each in cells if each.id == cell.id)

    def frame_at(self, time: float, exactly: bool = False, for_look_ahead: bool = False) -> Frame:
        """`LookAhead` places the cells of others itself, so for it they are left as last told."""
        age, seats, drawn = int(time), self._seats, self.things.drawn
        self.things.move_to(time, exactly)
        in_sight = {}
        for who, track in self.tracks.items():
            is_carried = for_look_ahead and who not in seats
            if state := track.told_at(time) if is_carried else track.state_at(time, exactly):
                in_sight[who] = state
        for who in self.in_sight.keys() - in_sight.keys():
            self.unseen.lose_sight_of(self.in_sight[who])
        self.in_sight = in_sight
        self.unseen.move_to(age)
        self._situation = situation = drawn[Situation][0] if drawn[Situation] else self._situation
        return Frame(
            self.field,
            self.cast,
            age,
            bounds := _bounds_of(situation),
            _with(self.unseen.contestants, in_sight.values()),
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
        for state in self.things.newest_surroundings():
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

    def _add(self, key: int, sample: Sample) -> None:
        if key >= MAX_CAST:
            self.things.add(key, sample)
            if len(self.things) + len(self.tracks) > MAX_BODIES:
                raise damaged()
        else:
            if key not in self.tracks:
                self.tracks[key] = Track()
            self.tracks[key].add(sample)


def _bounds_of(situation: Situation) -> Box:
    return Box(situation.left, situation.top, situation.right, situation.bottom)


def _with(unseen: list[ContestantState], seen: Iterable[ContestantState]) -> list[ContestantState]:
    contestants = unseen[:]
    for each in seen:
        contestants[each.id] = each
    return contestants
