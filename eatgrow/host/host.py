"""Runs a round in an arena. Controls and commands go in, and updates and outcomes come out."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Self

from eatgrow.host.bots import Bot, steer_bots
from eatgrow.host.frames import FrameBuilder
from eatgrow.host.lineup import line_up, newcomer, shown_name
from eatgrow.host.outcomes import departure_of, outcome_of
from eatgrow.host.rival_names import rival_names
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
from eatgrow.protocol.frame import Frame
from eatgrow.protocol.outcome import Outcome
from eatgrow.protocol.spec import MAX_PEOPLE, Person, RoundSpec
from eatgrow.protocol.stored_spec import storable
from eatgrow.protocol.update import Update
from eatgrow.rules.arena.bodies import START_RADIUS, Contestant
from eatgrow.rules.arena.game_system import GameSystem
from eatgrow.rules.arena.setup import Setup
from eatgrow.rules.arena.spawning import populate, spawn_anywhere
from eatgrow.rules.arena.step import step
from eatgrow.rules.arena.world import World
from eatgrow.rules.controls import Controls
from eatgrow.rules.events import Ended, Event, Won
from eatgrow.rules.evolve.cocoons import Cocoons
from eatgrow.rules.evolve.evolution import Evolution
from eatgrow.rules.evolve.journey import MAX_PLAYERS, offer_to
from eatgrow.rules.evolve.partners import Partners
from eatgrow.rules.evolve.rescue import Rescue
from eatgrow.rules.modes.arena_mode import steps_left
from eatgrow.rules.modes.mode import RESPAWN_DELAY, Verdict
from eatgrow.rules.modes.party_rules import Comebacks, Handicaps
from eatgrow.rules.modes.spooks import Spooks
from eatgrow.rules.random_streams import RandomStreams
from eatgrow.rules.tempo import ARENA

MAX_SEATS = MAX_PEOPLE + 32  # Vacated seats count too. At this limit a newcomer reuses one.
# With fewer steps left, the shield of a rejoin would last almost to the end of the round.
REJOIN_NEEDS_STEPS_LEFT = ARENA.steps(15)
FARTHEST_AIM = 1e6  # world units


class Host:
    """Runs one round. A seat is named by the id of its person's contestant."""

    tempo = ARENA

    def __init__(
        self, spec: RoundSpec, setup: Setup, roster: Sequence[Contestant], streams: RandomStreams
    ) -> None:
        """The world is still empty. Use `start` for a new round, or `restore` for a saved one."""
        self.spec = spec
        self.mode = spec.contest.rules
        self.world = world = World(setup, roster, _systems_of(spec), streams)
        self.bots = {each: Bot(world, each) for each in roster if not each.is_player}
        self.seats: dict[int, Seat] = {}  # including those that people have left
        self.verdict: Verdict | None = None
        self.steering: dict[int, Controls] = {}  # for the next step, by seat
        self._waits_for_choices = True

    @classmethod
    def start(cls, spec: RoundSpec, setup: Setup | None = None) -> Self:
        """Creates a new round, or raises NoSeatError or Unreadable.

        A `setup` replaces the spec's own, for experiments.
        """
        if len(spec.people) > MAX_PEOPLE:
            raise NoSeatError(Refusal.FULL)
        spec = storable(spec)
        most = MAX_PLAYERS if spec.party else 1
        if not spec.contest.rules.allows_joining and not 1 <= len(spec.people) <= most:
            raise NoSeatError(Refusal.FULL if spec.people else Refusal.NOBODY)
        setup, streams = setup or spec.setup, RandomStreams(spec.seed)
        host = cls(spec, setup, line_up(setup, spec.people, streams), streams)
        populate(host.world)
        for player in host.world.players:
            host._seat(player)
        host.mode.judge(host.world)  # This sets the progress that the first frame shows.
        return host

    @property
    def age(self) -> int:
        return self.world.age

    @property
    def over(self) -> bool:
        """A round with nobody in it runs on, until the mode ends it."""
        players = self.world.players
        return self.verdict is not None or (bool(players) and all(map(self._is_done, players)))

    @property
    def awaits_swallow(self) -> bool:
        """Whether a few more steps will turn a beaten boss or a bitten bee into a win."""
        return not self.over and self.mode.awaits_swallow(self.world)

    def join(self, person: Person) -> int:
        """Seats a person in the running round and returns the seat. Raises NoSeatError."""
        world, mode = self.world, self.mode
        if self.over or not mode.allows_joining:
            raise NoSeatError(Refusal.CLOSED)
        if len(world.players) >= MAX_PEOPLE:
            raise NoSeatError(Refusal.FULL)
        person = person.cleaned_for(self.spec.contest)
        person = replace(person, team=mode.team_for(world, person.team))
        world.admit(player := newcomer(world, person, self._free_id()))
        self._free_name(player.name)
        displaced_bot = None
        if mode.spawns_latecomer(world):
            displaced_bot = self._dismiss_bot(player.team)
            spawn_anywhere(world, player, player.spec.size)
        self._seat(player).stand_in = displaced_bot
        return player.id

    def displace_bots(self) -> None:
        """Has a bot give way to each person who starts the round, as it does to a latecomer."""
        for player in self.world.players:
            self.seats[player.id].stand_in = self._dismiss_bot(player.team)

    def never_wait(self) -> None:
        """Lets the round run on while people choose, as it must in a room."""
        if isinstance(self.mode, Evolution):
            self._waits_for_choices = False
            self.world.systems = [*self.world.systems, Cocoons(self.mode)]

    def leave(self, seat: int) -> None:
        """Vacates a seat and records its outcome. If nobody can join, the last one gives up."""
        world, mode = self.world, self.mode
        if self.over or not (seat_state := self.seats.get(seat)) or seat_state.departure:
            return
        if not mode.allows_joining and len(world.players) == 1:
            seat_state.gave_up = True
            return
        seat_state.departure = departure_of(seat_state, self.spec, world, mode)
        was_alive = bool(world.roster[seat].cells)
        world.dismiss(world.roster[seat])
        self.steering.pop(seat, None)
        if not (bot := self._waiting_bot(seat_state)):
            return
        if mode.respawns(world, bot):
            world.admit(bot)
            world.respawn_at[bot] = world.age + RESPAWN_DELAY
        elif was_alive and mode.spawns_latecomer(world):
            world.admit(bot)  # It cannot wait, or someone might be the last one standing meanwhile.
            spawn_anywhere(world, bot, bot.spec.size)

    def steer(self, seat: int, controls: Controls) -> None:
        """Sets the controls for the next step. A seat that gives none keeps its course."""
        x, y = controls.aim
        if abs(x) < FARTHEST_AIM and abs(y) < FARTHEST_AIM and seat in self.seats:  # NaN fails too
            self.steering[seat] = controls

    def command(self, seat: int, command: Command) -> None:
        """Carries out a command, unless the seat's status does not allow it."""
        if (status := self.status(seat)) is SeatStatus.OVER:
            return
        world, seat_state, player = self.world, self.seats[seat], self.world.roster[seat]
        match command:
            case Rename(name):
                world.rename(player, shown_name(name))
            case Choose(key) if isinstance(self.mode, Evolution):
                self.mode.choose(world, player, key)
            case Rejoin() if status is SeatStatus.MAY_REJOIN:
                player.tally.rejoins += 1
                spawn_anywhere(world, player, START_RADIUS)
            case Spectate(watching):
                seat_state.spectating = watching and is_out(world, player)
            case GiveUp():
                seat_state.gave_up = True

    def frame(self) -> Frame:
        return self.frames.frame()

    def first_update(self) -> Update:
        """Returns what a new listener needs, which includes all the resting food."""
        return Update(self.frame(), [], self.frames.all_food())

    def step(self) -> Update:
        frames, events = self.frames, self.advance()
        return Update(frames.frame(), events, frames.food_change())

    def advance(self) -> list[Event]:
        """Steps without building a frame. Nothing moves once it is over, or during a choice."""
        world = self.world
        for player in world.players:
            if self.seats[player.id].gave_up:
                self.leave(player.id)
        if self.over or self._is_choosing:
            return []
        events = step(world, self._take_controls())
        for player in world.players:
            self.seats[player.id].record_step(world)
        if verdict := self.mode.judge(world):
            self.verdict = verdict
            events += [Won(), Ended()] if any(w.is_player for w in verdict.winners) else [Ended()]
        return events

    def status(self, seat: int) -> SeatStatus:
        """Returns the seat's status, which is OVER for an unknown or vacated seat."""
        seat_state = self.seats.get(seat)
        if not seat_state or seat_state.gave_up or seat_state.departure or self.over:
            return SeatStatus.OVER
        if seat_state.spectating:
            return SeatStatus.SPECTATING
        if self._is_choosing:
            return SeatStatus.CHOOSING
        player = self.world.roster[seat]
        if self.spec.party or not is_out(self.world, player):  # a party never waits for a popup
            return SeatStatus.PLAYING
        in_time = steps_left(self.world) >= REJOIN_NEEDS_STEPS_LEFT
        may_rejoin = in_time and player.tally.rejoins < self.mode.paid_rejoins
        return SeatStatus.MAY_REJOIN if may_rejoin else SeatStatus.OUT

    def outcome(self, seat: int) -> Outcome:
        """How the round stands for a seat so far. Raises NoSeatError."""
        if seat not in self.seats:
            raise NoSeatError(Refusal.UNKNOWN)
        over = self.status(seat) is SeatStatus.OVER
        return outcome_of(self.seats[seat], self.spec, self.world, self.mode, self.verdict, over)

    @cached_property
    def frames(self) -> FrameBuilder:
        return FrameBuilder(self.world)

    def _take_controls(self) -> dict[Contestant, Controls]:
        steering, self.steering = self.steering, {}
        all_controls = {
            each: steering[each.id] for each in self.world.players if each.id in steering
        }
        if journey := self.world.journey:
            choosing = (each for each in self.world.players if offer_to(journey, each.id))
            all_controls |= dict.fromkeys(choosing, Controls())
        steer_bots(self.bots.values(), self.age, all_controls)
        return all_controls

    @property
    def _is_choosing(self) -> bool:
        journey = self.world.journey if self._waits_for_choices else None
        return bool(journey and any(offer_to(journey, each.id) for each in self.world.players))

    def _is_done(self, player: Contestant) -> bool:
        """Whether a person has nothing left to do or to watch.

        A Together round ends when all its people are out.
        """
        watches = self.mode.continues_after_players_out and not self.spec.party
        return self.seats[player.id].gave_up or (not watches and is_out(self.world, player))

    def _seat(self, player: Contestant) -> Seat:
        seat = Seat(player.id, self.age, rank_when_eaten=len(self.world.contestants))
        seat.record_step(self.world)
        self.seats[player.id] = seat
        self.steering.pop(player.id, None)
        return seat

    def _free_name(self, name: str) -> None:
        """Renames a bot that has a latecomer's name, unless the contest gave it that name."""
        world = self.world
        for bot in (each for each in self.bots if each.name == name and not each.spec.name):
            for spare in rival_names(world.streams, {each.name for each in world.roster})[:1]:
                world.rename(bot, spare)

    def _dismiss_bot(self, team: int | None) -> int | None:
        """Makes room for a person, and returns the id of the bot that gave way, if any did."""
        if bot := self.mode.bot_to_replace(self.world, team):
            self.world.dismiss(bot)
        return bot.id if bot else None

    def _waiting_bot(self, vacated: Seat) -> Contestant | None:
        """Returns the bot that a person displaced, or in a party any that waits on their team."""
        roster = self.world.roster
        if vacated.stand_in is not None and not roster[vacated.stand_in].present:
            return roster[vacated.stand_in]
        waiting = (each for each in self.bots if self.spec.party and not each.present)
        return next((each for each in waiting if each.team == roster[vacated.id].team), None)

    def _free_id(self) -> int:
        """Returns a new id, or at the limit the one that has been vacant for longest.

        An id is not given out while it names the eater of a person who has not come back.
        """
        eaters = {each.death.eater for each in self.world.players if each.death and not each.cells}
        seats = (each for each in self.seats.values() if each.id not in eaters)
        vacant = [(each.departure.step, each.id) for each in seats if each.departure]
        if len(self.seats) < MAX_SEATS or not vacant:
            return len(self.world.roster)
        return min(vacant)[1]


def _systems_of(spec: RoundSpec) -> list[GameSystem]:
    if not spec.party:
        return spec.contest.systems
    if isinstance(spec.contest.rules, Evolution):
        return [*spec.contest.systems, Partners(), Rescue()]
    after_death = Spooks() if spec.contest.elimination else Comebacks(spec.level is not None)
    return [*spec.contest.systems, Handicaps(), after_death]
