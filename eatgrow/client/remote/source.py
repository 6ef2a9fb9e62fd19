"""A round that runs on another computer, as a screen sees it."""

import math
from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from msgspec import msgpack, structs

from eatgrow.client.own_pictures import dressed_cast
from eatgrow.client.remote import reading
from eatgrow.client.remote.clock import PlaybackClock
from eatgrow.client.remote.food import KnownFood
from eatgrow.client.remote.known_world import STRAGGLING, KnownWorld
from eatgrow.client.remote.look_ahead import LookAhead
from eatgrow.client.remote.prediction import Prediction
from eatgrow.client.remote.timeline import Timeline
from eatgrow.client.source import LiveSource
from eatgrow.protocol.bodies import ContestantState
from eatgrow.protocol.commands import Choose, Command, SeatStatus
from eatgrow.protocol.contests import Standings
from eatgrow.protocol.flaws import Unreadable, damaged, require
from eatgrow.protocol.outcome import Outcome
from eatgrow.protocol.spec import RoundSpec
from eatgrow.protocol.streaming.messages import (
    ROUND_NUMBERS,
    Baseline,
    Delta,
    PickRequest,
    Snapshot,
    WatchRequest,
)
from eatgrow.protocol.streaming.moves import decode_moves
from eatgrow.protocol.streaming.rows import decode
from eatgrow.protocol.update import Update
from eatgrow.rules.controls import Controls
from eatgrow.rules.events import Event
from eatgrow.rules.evolve.journey import MAX_PLAYERS, Journey
from eatgrow.rules.ranges import MAX_SCENERY
from eatgrow.rules.tempo import ARENA

Send = Callable[[bytes], None]


class RemoteSource(LiveSource):
    """Each method that takes the host's bytes raises Unreadable, and the frames stay valid."""

    def __init__(
        self,
        spec: RoundSpec,
        seats: Sequence[int],
        round_number: int,
        opening: bytes,
        send: Send,
        send_datagram: Send,
    ) -> None:
        if not spec.contest.uses_arena_rules:
            raise damaged()
        self._is_evolve = spec.contest.standings is Standings.JOURNEY
        self.met: tuple[str, ...] = ()  # by a run of Evolve, as far as it has been shown
        self.watched: int | None = None  # whose view is drawn, if not that of the own seats
        self._round_number, self._send, self._send_datagram = round_number, send, send_datagram
        self._prediction = Prediction(seats, round_number, send_datagram)
        self._known_food = KnownFood()
        self._skins: Mapping[int, str] = {}
        self._outcomes: Mapping[int, Outcome] = {}
        self._peaks: dict[int, float] = {}
        self._has_shown_end = False
        self._open(decode(opening, Baseline), seats, time=0)
        frame = self._world.frame_at(self._clock.time)
        super().__init__(spec, Update(frame, [], self._known_food.take_change()))

    @property
    def is_over(self) -> bool:
        """Whether it has shown the last frame."""
        return self._has_shown_end

    def receive(self, message: bytes) -> None:
        if self._clock.end is None:
            self._take_delta(decode(message, Delta), len(message))
            self._apply_deltas(-math.inf)

    def receive_datagram(self, data: bytes) -> None:
        snapshot, clock, world = decode(data, Snapshot), self._clock, self._world
        is_stale = snapshot.age < max(self._opened_at, clock.newest - STRAGGLING)
        is_ours = snapshot.round_number == self._round_number % ROUND_NUMBERS
        if is_stale or not is_ours or clock.end is not None:
            return
        contestants = reading.read_contestants(snapshot, world.field.side)
        try:
            reading.check_snapshot_names(snapshot, contestants, len(world.cast))
        except Unreadable:
            return  # It has overtaken the delta that brings a newcomer.
        self._take_snapshot(snapshot, contestants)
        if snapshot.report is not None:
            clock.note_snapshot(snapshot.age, snapshot.steps)
            self._prediction.follow_pace(snapshot.steps)
        if snapshot.report:
            own = [each for each in contestants if each.id in self.seats]
            self._prediction.correct(
                snapshot.report, world.own_frame(self.frame, snapshot.age, own)
            )

    def reopen(self, seats: Sequence[int], opening: bytes) -> None:
        """Carries on from a new feed, after a reconnection or a change of seats."""
        read, watched, seats_before = decode(opening, Baseline), self.watched, self.seats
        if read.field != self.frame.field or len(read.delta.cast) < len(self._world.cast):
            raise damaged()
        self._open(read, seats, self._clock.time)
        if self.seats != seats_before:
            self._prediction = Prediction(seats, self._round_number, self._send_datagram)
        self.frame = self._world.frame_at(self._clock.time)
        if watched is not None:
            self.watch(watched)

    def finish(self, outcomes: Mapping[int, Outcome]) -> None:
        """Takes the host's outcomes. The frames that have come are still shown."""
        self._outcomes = outcomes
        if self._clock.end is None:
            self._clock.end = self._clock.newest

    def dress(self, skins: Mapping[int, str]) -> None:
        """Takes the skins that this computer's seats have asked for, as one may be a picture."""
        if skins != self._skins:
            self._skins = skins
            self._world.set_cast(dressed_cast(self._world.cast, skins))
            self.frame = structs.replace(self.frame, cast=dressed_cast(self.frame.cast, skins))

    def watch(self, contestant: int) -> None:
        """Asks for another's view, or with an own seat for that again. `watched` follows."""
        self._send(msgpack.encode(WatchRequest(contestant)))

    def step(self) -> list[Event]:
        if self._has_shown_end:
            return []
        clock, food = self._clock, self._known_food
        clock.step()
        self._has_shown_end = is_last = clock.end is not None and clock.time >= clock.end
        self._apply_deltas(math.inf if is_last else clock.time)
        world, viewers = self._world, self._viewers
        frame = world.frame_at(clock.time, exactly=is_last, for_look_ahead=bool(self.seats))
        events: list[Event] = [*food.take_meals(world, clock.time, viewers)]
        events += self._timeline.due_events(clock.time)
        update = Update(frame, events, food.take_change())
        kills = self._timeline.coming_kills(clock.time)
        caught = {kill.meal.key for _, kill in kills if kill.eater.owner not in self.seats}
        update = self._prediction.apply(update, self.food, caught)
        if self.seats:
            update = self._look_ahead.apply(update, world, clock, self._prediction.age, kills)
        if is_last:
            update = structs.replace(update, frame=world.last_frame(frame, update.frame))
        for who in viewers:
            self._peaks[who] = max(self._peaks.get(who, 0), frame.contestants[who].size)
        return self._apply_update(update)

    def steer(self, seat: int, controls: Controls) -> None:
        self._prediction.steer(seat, controls)

    def send(self, seat: int, command: Command) -> None:
        """It takes only choices, as people come and go through the room."""
        if isinstance(command, Choose) and (journey := self.frame.journey):
            self._send(msgpack.encode(PickRequest(seat, command.key, journey.deadline)))

    def status(self, seat: int) -> SeatStatus:
        return SeatStatus.PLAYING if seat in self.seats and not self.is_over else SeatStatus.OVER

    def outcome(self, seat: int) -> Outcome:
        """Until `finish`, it has only what the frames tell."""
        if seat in self._outcomes:
            return self._outcomes[seat]
        frame, ranking = self.frame, self.frame.ranking()
        size, journey, player = frame.contestants[seat].size, frame.journey, frame.players.get(seat)
        return Outcome(
            self.spec,
            seconds=frame.age * ARENA.step_seconds,
            won=False,
            score=journey.score if journey else int(max(size, self._peaks.get(seat, 0))),
            stats=Counter(),
            over=self.is_over,
            size=int(size),
            rank=1 + sum(each.size > size for each in ranking),
            entrant_count=max(1, len(ranking)),
            progress=frame.progress,
            journey=Journey(**structs.asdict(journey), met=self.met) if journey else None,
            mutations=player.mutations if journey and player else None,
        )

    @property
    def _viewers(self) -> tuple[int, ...]:
        return self.seats if self.watched is None else (*self.seats, self.watched)

    def _open(self, baseline: Baseline, seats: Sequence[int], time: float) -> None:
        first, field = baseline.delta, baseline.field
        cast = reading.read_cast(first.cast, (), field)
        if max(seats, default=0) >= len(cast) or not (seats or first.watched is not None):
            raise damaged()
        require(self._is_evolve == (first.journey is not None))
        self._check_run(first, len(cast))
        reading.read_delta(first, field.side, len(cast))  # It fails before anything is lost.
        self.seats = tuple(seats)
        self._world, self._timeline = KnownWorld(field, seats), Timeline()
        self._world.set_cast(cast)
        self._look_ahead = LookAhead(field, self.seats)
        self._clock = PlaybackClock(max(first.age, time), ARENA.steps(field.seconds), not seats)
        self._opened_at = first.age
        self._known_food.forget_all()
        self._take_delta(first, size=0)
        self._apply_deltas(math.inf)

    def _take_delta(self, sent: Delta, size: int) -> None:
        world, snapshot = self._world, sent.snapshot
        cast = reading.read_cast(sent.cast, world.cast, world.field)
        self._check_run(sent, len(cast))
        delta = reading.read_delta(sent, world.field.side, len(cast))
        contestants = reading.read_contestants(snapshot, world.field.side) if snapshot else []
        world.set_cast(dressed_cast(cast, self._skins) if sent.cast else cast)
        if snapshot:
            reading.check_snapshot_names(snapshot, contestants, len(cast))
            self._take_snapshot(snapshot, contestants)
        world.add(sent.age, (), sent.things, sent.gone, is_settled=True)
        self._timeline.add_delta(delta, size)
        self._clock.note(sent.age)
        if sent.final_masses is not None:
            self._clock.end, world.final_masses = sent.age, sent.final_masses

    def _check_run(self, sent: Delta, cast_size: int) -> None:
        require(cast_size <= MAX_PLAYERS if self._is_evolve else sent.journey is None)

    def _take_snapshot(self, sent: Snapshot, contestants: list[ContestantState]) -> None:
        self._world.add(sent.age, contestants, sent.things, sent.gone, is_settled=False)
        self._world.add_moves(sent.age, decode_moves(sent.moves))
        self._clock.note(sent.age)
        if sent.report is not None:
            self._timeline.add_snapshot(sent)

    def _apply_deltas(self, time: float) -> None:
        world = self._world
        for sent, runs, flights, standings, places in self._timeline.due_deltas(time):
            self._known_food.apply(runs)
            world.journey = sent.journey or world.journey
            if sent.met:
                self.met = tuple(dict.fromkeys(self.met + sent.met))[:MAX_SCENERY]
            world.flights.apply(sent.age, flights, sent.landed)
            world.unseen.set_standings(standings.items(), sent.age)
            if places is not None:
                world.unseen.set_places(places, sent.age)
                world.forget_the_gone(sent.age)
            if self.seats or sent.watched is not None:
                self.watched = sent.watched
