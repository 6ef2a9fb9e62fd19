"""The only door to a round in an arena: controls and commands go in, and updates come out."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Self

from eatgrow.host.bots import Bot
from eatgrow.host.bots import Seat as Pilot
from eatgrow.host.lineup import line_up, newcomer, shown_name
from eatgrow.host.outcomes import departure_from, outcome_of
from eatgrow.host.parts import parts_of
from eatgrow.host.round import Round
from eatgrow.host.seats import Seat, is_out
from eatgrow.protocol.commands import (
    Choose,
    Command,
    GiveUp,
    NoSeatError,
    Refusal,
    Rejoin,
    Rename,
    SeatStatus,
    Spectate,
)
from eatgrow.protocol.outcome import Outcome
from eatgrow.protocol.spec import MOST_PEOPLE, Person, RoundSpec
from eatgrow.rules.arena.bodies import START_RADIUS, Contestant
from eatgrow.rules.arena.setup import Setup
from eatgrow.rules.arena.spawning import spawn_anywhere
from eatgrow.rules.arena.world import World
from eatgrow.rules.controls import Controls
from eatgrow.rules.events import Ended, Event, Won
from eatgrow.rules.evolve.evolution import Evolution
from eatgrow.rules.modes.arena_mode import steps_left
from eatgrow.rules.modes.mode import RIVAL_DELAY, Verdict
from eatgrow.rules.random_streams import RandomStreams
from eatgrow.rules.tempo import ARENA

MOST_SEATS = MOST_PEOPLE + 32  # with those that people have left, which a newcomer then reuses
LAST_REJOIN = ARENA.steps(15)  # before the end; any later, the shield would last almost to it
FARTHEST_AIM = 1e6  # world units


class ArenaRound(Round):
    """Runs one round. A seat is named by the id of its person's contestant."""

    tempo = ARENA

    def __init__(
        self, spec: RoundSpec, setup: Setup, roster: Sequence[Contestant], luck: RandomStreams
    ) -> None:
        """The world is still empty. Use `start` for a new round, or `restore` for a saved one."""
        self.spec = spec
        self.mode, parts = parts_of(spec)
        self.world = world = World(setup, roster, parts, luck)
        self.bots = {each: Bot(world, each) for each in roster if not each.is_player}
        self.seats: dict[int, Seat] = {}  # including those that people have left
        self.verdict: Verdict | None = None
        self.steering: dict[int, Controls] = {}  # for the next step, by seat
        self.pilots: dict[int, Pilot] = {}  # OLD

    @classmethod
    def start(cls, spec: RoundSpec, setup: Setup | None = None) -> Self:
        """A `setup` replaces the spec's own, for experiments."""
        if len(spec.people) > MOST_PEOPLE:
            raise NoSeatError(Refusal.FULL)
        setup, luck = setup or spec.setup, RandomStreams(spec.seed)
        host = cls(spec, setup, line_up(setup, spec.people, luck), luck)
        host.world.populate()
        for player in host.world.players:
            host._seat(player)
        host.mode.judge(host.world)  # which sets the progress that the first frame shows
        return host

    @property
    def age(self) -> int:
        return self.world.age

    @property
    def over(self) -> bool:
        """A round with nobody in it runs on, until the mode ends it."""
        players = self.world.players
        return self.verdict is not None or (bool(players) and all(map(self._is_done, players)))

    def join(self, person: Person) -> int:
        """Seats a person in the running round and returns the seat. Raises NoSeatError."""
        world, mode = self.world, self.mode
        if self.over or not mode.drop_in:
            raise NoSeatError(Refusal.CLOSED)
        if len(world.players) >= MOST_PEOPLE:
            raise NoSeatError(Refusal.FULL)
        person = replace(person, team=mode.team_for(world, person.team))
        world.admit(player := newcomer(world, person, self._free_id()))
        stand_in = None
        if mode.lets_in(world):
            if stand_in := mode.gives_way(world, player.team):
                world.dismiss(stand_in)
            spawn_anywhere(world, player, player.entrant.size)
        self._seat(player).stand_in = stand_in.id if stand_in else None
        return player.id

    def leave(self, seat: int) -> None:
        """The seat keeps its outcome. A round that cannot do without the person is given up."""
        world, mode = self.world, self.mode
        if self.over or not (held := self.seats.get(seat)) or held.departure:
            return
        if not mode.drop_in:
            held.gave_up = True
            return
        last = outcome_of(held, self.spec, world, mode, None, over=True)
        held.departure = departure_from(last, world.age)
        world.dismiss(world.roster[seat])
        self.steering.pop(seat, None)
        if held.stand_in is not None and mode.returns(world, bot := world.roster[held.stand_in]):
            world.admit(bot)
            world.absent[bot] = world.age + RIVAL_DELAY

    def steer(self, seat: int, controls: Controls) -> None:
        """Sets the controls for the next step. A seat that gives none keeps its course."""
        x, y = controls.aim
        if abs(x) < FARTHEST_AIM > abs(y) and seat in self.seats:  # NaN fails this test too
            self.steering[seat] = controls

    def command(self, seat: int, command: Command) -> None:
        """A command that the seat's status does not allow is ignored."""
        if (status := self.status(seat)) is SeatStatus.OVER:
            return
        world, held, player = self.world, self.seats[seat], self.world.roster[seat]
        match command:
            case Rename(name):
                world.rename(player, shown_name(name))
            case Choose(mutation) if isinstance(self.mode, Evolution):
                self.mode.choose(world, mutation)
            case Rejoin() if status is SeatStatus.MAY_REJOIN:
                player.tally.rejoins += 1
                spawn_anywhere(world, player, START_RADIUS)
            case Spectate(watching):
                held.spectating = watching and is_out(world, player)
            case GiveUp():
                held.gave_up = True

    def step(self) -> list[Event]:
        """Does nothing once the round is over, or while a mutation is to be chosen."""
        world = self.world
        for player in world.players:
            if self.seats[player.id].gave_up:
                self.leave(player.id)
        if self.over or self._is_choosing:
            return []
        for number, pilot in sorted(self.pilots.items()):  # OLD
            if controls := pilot.controls():
                self.steering[number] = controls
        steering, self.steering = self.steering, {}
        orders = {each: steering[each.id] for each in world.players if each.id in steering}
        orders.update({who: order for who, bot in self.bots.items() if (order := bot.controls())})
        events = world.step(orders)
        for player in world.players:
            self.seats[player.id].keep_figures(world)
        if verdict := self.mode.judge(world):
            self.verdict = verdict
            events += [Won(), Ended()] if any(w.is_player for w in verdict.winners) else [Ended()]
        return events

    def status(self, seat: int) -> SeatStatus:
        """A seat that nobody holds is over."""
        held = self.seats.get(seat)
        if not held or held.gave_up or held.departure or self.over:
            return SeatStatus.OVER
        if held.spectating:
            return SeatStatus.SPECTATING
        if self._is_choosing:
            return SeatStatus.CHOOSING
        player = self.world.roster[seat]
        if self.spec.party or not is_out(self.world, player):  # a party never waits for a popup
            return SeatStatus.PLAYING
        in_time = steps_left(self.world) >= LAST_REJOIN
        may_rejoin = in_time and player.tally.rejoins < self.mode.rejoins
        return SeatStatus.MAY_REJOIN if may_rejoin else SeatStatus.OUT

    def outcome(self, seat: int = 0) -> Outcome:
        """How the round stands for a seat so far. Raises NoSeatError."""
        if seat not in self.seats:
            raise NoSeatError(Refusal.UNKNOWN)
        over = self.status(seat) is SeatStatus.OVER
        return outcome_of(self.seats[seat], self.spec, self.world, self.mode, self.verdict, over)

    @property
    def _is_choosing(self) -> bool:
        return bool(self.world.journey and self.world.journey.offer)

    def _is_done(self, player: Contestant) -> bool:
        """Whether a person has nothing left to do or to watch. A party does not watch bots."""
        watches = self.mode.plays_on and not self.spec.party
        return self.seats[player.id].gave_up or (not watches and is_out(self.world, player))

    def _seat(self, player: Contestant) -> Seat:
        seat = Seat(player.id, self.age, rank_when_eaten=len(self.world.contestants))
        seat.keep_figures(self.world)
        self.seats[player.id] = seat
        self.steering.pop(player.id, None)
        return seat

    def _free_id(self) -> int:
        """A new id while there are any, and then the one that has been vacant for longest."""
        if len(self.seats) < MOST_SEATS:
            return len(self.world.roster)
        return min(
            (each.departure.step, each.id) for each in self.seats.values() if each.departure
        )[1]

    # OLD

    @property
    def player(self) -> Contestant:
        return self.world.roster[0]

    @property
    def spectating(self) -> bool:
        return self.seats[0].spectating

    @spectating.setter
    def spectating(self, value: bool) -> None:
        self.seats[0].spectating = value

    @property
    def out(self) -> bool:
        return not self.spec.party and is_out(self.world, self.player)

    @property
    def waiting(self) -> bool:
        return self.status(0) in (SeatStatus.CHOOSING, SeatStatus.MAY_REJOIN, SeatStatus.OUT)

    @property
    def may_rejoin(self) -> bool:
        return self.status(0) is SeatStatus.MAY_REJOIN

    @property
    def decided(self) -> bool:
        too_late = steps_left(self.world) < LAST_REJOIN
        spent = self.player.tally.rejoins >= self.mode.rejoins
        return self.over or (self.out and (spent or too_late))

    def take_seat(self, seat: Pilot, number: int = 0) -> None:
        self.pilots[number] = seat

    def rename(self, name: str) -> None:
        self.command(0, Rename(name))

    def rejoin(self) -> None:
        self.command(0, Rejoin())

    def give_up(self) -> None:
        for seat in self.seats.values():
            seat.gave_up = True
