"""A round of any mode that is played in an arena."""

import math
from dataclasses import replace
from typing import Self

from eatgrow.host.bots import Bot, Seat
from eatgrow.host.feats import PODIUM, feats_of, rivalries
from eatgrow.host.lineup import line_up
from eatgrow.host.round import Round
from eatgrow.protocol.names import UNNAMED
from eatgrow.protocol.outcome import Fate, Outcome, Portrait
from eatgrow.protocol.spec import ARENA_MODES, Arena, RoundSpec
from eatgrow.rules.arena.bodies import START_RADIUS, Contestant
from eatgrow.rules.arena.part import Part
from eatgrow.rules.arena.setup import Setup
from eatgrow.rules.arena.spawning import CELL_ROOM, spawn
from eatgrow.rules.arena.world import World
from eatgrow.rules.economy.shop import PLAIN
from eatgrow.rules.events import Ended, Event, Won
from eatgrow.rules.levels.reachable_food import ReachableFood
from eatgrow.rules.modes.arena_mode import ArenaMode, steps_left
from eatgrow.rules.modes.clear import Clear
from eatgrow.rules.modes.mode import Mode, Verdict
from eatgrow.rules.random_streams import RandomStreams
from eatgrow.rules.tempo import ARENA

LAST_REJOIN = ARENA.steps(15)  # before the end; later, the shield would all but see it through
LAST_LOOK = ARENA.steps(0.9)  # the world runs on for this long after the person is eaten


class ArenaRound(Round):
    tempo = ARENA

    def __init__(self, spec: RoundSpec, setup: Setup, luck: RandomStreams) -> None:
        """With an empty world: `start` is the way to a new round."""
        super().__init__(spec)
        self.mode, parts = self._parts()
        self.world = world = World(setup, line_up(setup, spec.people, luck), parts, luck)
        self.player = world.players[0]  # whose outcome it reports
        self.seats: dict[Contestant, Seat] = {rival: Bot(world, rival) for rival in world.rivals}
        self.verdict: Verdict | None = None
        self.spectating = False  # the person stays out, and lets the rest play on
        self.sizes: list[float] = []
        self.rank_when_eaten = len(world.contestants)

    @classmethod
    def start(cls, spec: RoundSpec, setup: Setup | None = None) -> Self:
        """`setup` takes the place of the spec's own, for experiments."""
        round_ = cls(spec, setup or spec.setup, RandomStreams(spec.seed))
        round_.world.populate()
        round_._keep_figures()
        round_.mode.judge(round_.world)  # for the progress that it shows
        return round_

    @property
    def age(self) -> int:
        return self.world.age

    @property
    def over(self) -> bool:
        return self.given_up or self.verdict is not None or (self.out and not self.mode.plays_on)

    @property
    def out(self) -> bool:
        """Whether the person has been eaten, and will not come back unasked."""
        player, death = self.player, self.player.death
        if player.cells or death is None or player in self.world.absent:
            return False
        return self.age >= death.step + LAST_LOOK

    @property
    def waiting(self) -> bool:
        return self.out and not (self.over or self.spectating)

    @property
    def may_rejoin(self) -> bool:
        return self.waiting and not self.decided

    @property
    def decided(self) -> bool:
        too_late = steps_left(self.world) < LAST_REJOIN
        spent = self.player.tally.rejoins >= self.mode.rejoins
        return self.over or (self.out and (spent or too_late))

    def take_seat(self, seat: Seat, number: int = 0) -> None:
        self.seats[self.world.players[number]] = seat
        self.seats = dict(sorted(self.seats.items(), key=lambda pair: pair[0].id))

    def rename(self, name: str) -> None:
        self.player.name = name or UNNAMED

    def step(self) -> list[Event]:
        if self.over:
            return []
        orders = {who: order for who, seat in self.seats.items() if (order := seat.controls())}
        events = self.world.step(orders)
        self._keep_figures()
        self.verdict = self.mode.judge(self.world)
        if self.verdict:
            events += [Won(), Ended()] if self._won else [Ended()]
        return events

    def rejoin(self) -> None:
        self.player.tally.rejoins += 1
        spawn(self.world, self.player, self.world.floor("cells").somewhere(START_RADIUS, CELL_ROOM))

    def outcome(self) -> Outcome:
        world, player, verdict, mode = self.world, self.player, self.verdict or Verdict(), self.mode
        place = (
            mode.place_of(world, self.verdict is not None) if isinstance(mode, ArenaMode) else None
        )
        feats = feats_of(self.spec, world, self._won, place, verdict.stars)
        outcome = Outcome(
            self.spec,
            seconds=world.age * ARENA.step_seconds,
            won=self._won,
            score=int(player.tally.peak_size),
            feats=feats + rivalries(world, self.over),
            over=self.over,
            size=int(player.size),
            place=place,
            fate=self._fate(),
            stars=verdict.stars,
            loss=verdict.loss,
            progress=world.progress,
            sizes=tuple(self.sizes),
        )
        if not isinstance(mode, ArenaMode):
            return outcome
        placings = mode.placings(world)
        ranked = place or player.cells or player.team is not None
        return replace(
            outcome,
            rank=mode.rank_of(world) if ranked else self.rank_when_eaten,
            field=len(placings),
            effort=mode.effort_of(world),
            podium=[Portrait.of(*placing) for placing in placings[:PODIUM]],
            ended=self.verdict is not None,
        )

    @property
    def _won(self) -> bool:
        """By any of the people."""
        winners = self.verdict.winners if self.verdict else ()
        return any(player in winners for player in self.world.players)

    def _parts(self) -> tuple[Mode, list[Part]]:
        if level := self.spec.level:
            reachable_food = [ReachableFood(level)] if isinstance(level.goal, Clear) else []
            return level.goal, [*level.twists, level.goal, *reachable_food]
        assert isinstance(self.spec.contest, Arena)
        mode = ARENA_MODES[self.spec.contest.mode]
        return mode, [*mode.twists, mode]

    def _fate(self) -> Fate | None:
        death = self.player.death
        if death is None or self.player.cells:
            return None
        if isinstance(death.eater, str):
            eater = Portrait("", 0, PLAIN, None, int(death.eater_size), beast=death.eater)
        else:
            eater = Portrait.of(death.eater, death.eater_size)
        return Fate(eater, int(math.sqrt(death.mass)), death.undoing)

    def _keep_figures(self) -> None:
        world, death = self.world, self.player.death
        for player in world.players:
            tally = player.tally
            tally.peak_size = max(tally.peak_size, player.size)
            tally.most_pieces = max(tally.most_pieces, len(player.cells))
        if world.age % ARENA.rate == 0:
            self.sizes.append(self.player.size)
        if death and death.step == world.age:
            self.rank_when_eaten = 1 + sum(each.mass > death.mass for each in world.contestants)
