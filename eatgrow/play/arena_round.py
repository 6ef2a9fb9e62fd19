"""A round of any mode that is played in an arena."""

from collections import Counter
from typing import Self

from eatgrow.play.classic_round import ClassicRound
from eatgrow.play.lineup import UNNAMED, line_up
from eatgrow.play.outcome import Outcome
from eatgrow.play.round import Round
from eatgrow.play.seats import Bot, Seat
from eatgrow.play.spec import ARENA_MODES, Arena, Classic, RoundSpec
from eatgrow.rules.arena.arrivals import CELL_ROOM, spawn
from eatgrow.rules.arena.bodies import START_RADIUS, Contestant
from eatgrow.rules.arena.movement import MOST_PIECES
from eatgrow.rules.arena.part import Part
from eatgrow.rules.arena.setup import Setup
from eatgrow.rules.arena.world import World
from eatgrow.rules.economy.achievements import COLOSSAL_SIZE
from eatgrow.rules.events import Ended, Event, Won
from eatgrow.rules.levels.larder import Larder
from eatgrow.rules.luck import Luck
from eatgrow.rules.modes.clear import Clear
from eatgrow.rules.modes.mode import Mode, Verdict
from eatgrow.rules.tempo import ARENA

LAST_LOOK = ARENA.steps(0.9)  # the world runs on for this long after the person is eaten


class ArenaRound(Round):
    tempo = ARENA

    def __init__(self, spec: RoundSpec, setup: Setup, luck: Luck) -> None:
        """With an empty world: `start` is the way to a new round."""
        super().__init__(spec)
        self.mode, parts = _parts_of(spec)
        self.world = world = World(setup, line_up(setup, spec.people, luck), parts, luck)
        self.player = world.players[0]  # whose outcome it reports
        self.seats: dict[Contestant, Seat] = {rival: Bot(world, rival) for rival in world.rivals}
        self.verdict: Verdict | None = None
        self.sizes: list[float] = []
        self.rank_when_eaten = len(world.contestants)

    @classmethod
    def start(cls, spec: RoundSpec, setup: Setup | None = None) -> Self:
        """`setup` takes the place of the spec's own, for experiments."""
        round_ = cls(spec, setup or spec.setup, Luck(spec.seed))
        round_.world.populate()
        round_._keep_figures()
        round_.mode.judge(round_.world)  # for the progress that it shows
        return round_

    @property
    def age(self) -> int:
        return self.world.age

    @property
    def over(self) -> bool:
        return self.given_up or self.verdict is not None or (self._out and not self._has_rejoin)

    @property
    def may_rejoin(self) -> bool:
        return self._out and not self.over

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
        world, player, verdict = self.world, self.player, self.verdict or Verdict()
        return Outcome(
            self.spec,
            seconds=world.age * ARENA.step_seconds,
            won=self._won,
            score=int(player.tally.peak_size),
            feats=self._feats(),
            size=int(player.size),
            rank=world.ranking().index(player) + 1 if player.cells else self.rank_when_eaten,
            field=len(world.contestants),
            finished=bool(self.verdict and player.cells),
            eaten_by=player.demise.eater.name if player.demise and not player.cells else None,
            stars=verdict.stars,
            loss=verdict.loss,
            progress=world.progress,
            sizes=tuple(self.sizes),
        )

    @property
    def _won(self) -> bool:
        return self.verdict is not None and self.player in self.verdict.winners

    @property
    def _out(self) -> bool:
        player, demise = self.player, self.player.demise
        if player.cells or demise is None or player in self.world.absent:
            return False
        return self.age >= demise.step + LAST_LOOK

    @property
    def _has_rejoin(self) -> bool:
        return self.player.tally.rejoins < self.mode.rejoins

    def _keep_figures(self) -> None:
        world, demise = self.world, self.player.demise
        for player in world.players:
            tally = player.tally
            tally.peak_size = max(tally.peak_size, player.size)
            tally.most_pieces = max(tally.most_pieces, len(player.cells))
        if world.age % ARENA.rate == 0:
            self.sizes.append(self.player.size)
        if demise and demise.step == world.age:
            self.rank_when_eaten = 1 + sum(each.mass > demise.mass for each in world.contestants)

    def _feats(self) -> Counter[str]:
        tally, won, contest = self.player.tally, self._won, self.spec.contest
        feats = Counter(
            rounds=1,
            wins=int(won),
            seconds=int(self.age * ARENA.step_seconds),
            food_eaten=tally.meals,
            rivals_eaten=tally.kills,
            split_kills=tally.split_kills,
            mines_hit=tally.mines_hit,
            mines_landed=tally.mines_landed,
            swarms=int(tally.most_pieces == MOST_PIECES),
        )
        if isinstance(contest, Arena):
            feats += Counter(
                hard_wins=int(won and contest.difficulty == "hard"),
                peaceful_wins=int(won and not tally.kills),
                comeback_wins=int(won and tally.rejoins > 0),
                colossal_rounds=int(tally.peak_size >= COLOSSAL_SIZE),
            )
        return feats


def start_round(spec: RoundSpec) -> Round:
    return ClassicRound(spec) if isinstance(spec.contest, Classic) else ArenaRound.start(spec)


def _parts_of(spec: RoundSpec) -> tuple[Mode, list[Part]]:
    if level := spec.level:
        larder = [Larder(level)] if isinstance(level.goal, Clear) else []
        return level.goal, [*level.twists, level.goal, *larder]
    assert isinstance(spec.contest, Arena)
    mode = ARENA_MODES[spec.contest.mode]()
    return mode, [mode]
