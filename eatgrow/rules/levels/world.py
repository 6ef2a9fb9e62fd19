"""One round of a level: Arena's world with a goal and twists."""

from random import Random
from typing import NamedTuple

from eatgrow.rules.arena.bodies import STEPS_PER_SECOND, Cell, Mine, steps
from eatgrow.rules.arena.layout import Layout
from eatgrow.rules.arena.mines import RETURN_DELAY
from eatgrow.rules.arena.movement import keep_inside
from eatgrow.rules.arena.placement import anywhere
from eatgrow.rules.arena.setup import SKILLS
from eatgrow.rules.arena.world import ArenaWorld, Seat
from eatgrow.rules.events import Eaten
from eatgrow.rules.levels import twists
from eatgrow.rules.levels.level import SURVIVAL_GOALS, Level
from eatgrow.rules.minds.stalker import Stalker
from eatgrow.rules.modes.larder import Larder, pellets_needed
from eatgrow.rules.twists.fences import Barrier
from eatgrow.rules.twists.power_ups import Powers, PowerUp

GIANT_MINE_PERCENT = 15  # the same for all, so that a giant shrinks evenly
LARDER_CHECK = steps(1)
BORDER_SWEEP = steps(0.2)


class Progress(NamedTuple):
    done: int
    needed: int  # 0 where the goal is a score


class LevelWorld(ArenaWorld):
    def __init__(self, level: Level, rng: Random) -> None:
        self.level = level
        self.stars = 0
        self.failure = ""
        self.currents = list(level.twists.currents)
        self._barrier = Barrier(level.twists.fences)
        self._layout = Layout(level)
        shoots_mines = level.goal.kind == "topple"
        super().__init__(level.setup, rng, self._layout.is_open if shoots_mines else anywhere)
        self._drift = twists.MineDrift(level.twists.mine_drift, self.luck.stream("drift"))
        self._larder = Larder(level, self.posts, self.food, self.luck.stream("larder"))
        if level.goal.kind == "clear":
            self._larder.lay_out(self.player.largest, self.mines)
        self._powers = Powers(self, level.twists.power_ups, self._layout.is_open)
        self._swept_to = self.bounds

    @property
    def score(self) -> int:
        return int(self.peak_size)

    @property
    def progress(self) -> Progress:
        target = self.level.goal.target
        match self.level.goal.kind:
            case "size":
                done, needed = int(self.player.size), target
            case "hunt":
                done, needed = sum(rival.tally.deaths for rival in self.marked), len(self.marked)
            case "outlast":
                done, needed = self.age // STEPS_PER_SECOND, self.setup.seconds
            case "clear":
                done, needed = self.setup.pellets - self.food.pellets, pellets_needed(self.level)
            case "topple":
                done, needed = self.marked[0].tally.mines_hit, target
            case _:
                return Progress(self.score, 0)
        return Progress(min(done, needed), needed)

    @property
    def light(self) -> float | None:
        """In darkness, how far the player sees from its centre."""
        sight = self.level.twists.sight
        return None if sight is None else sight + self.player.size

    @property
    def power_ups(self) -> list[PowerUp]:
        return self._powers.lying

    @property
    def powers(self) -> dict[str, float]:
        """Each power at work, and the share of its time that is left."""
        return self._powers.active

    # The goal

    def _judge(self) -> None:
        kind, time_is_up = self.level.goal.kind, self.age >= steps(self.setup.seconds)
        done, needed = self.progress
        if not self.player.cells:
            self._lose(f"{self._eater_of_player()} ate you")
        elif kind == "clear" and self.player.tally.mines_hit:
            self._lose("You touched a mine")
        elif time_is_up if kind in SURVIVAL_GOALS else done >= needed:
            self.stars = self.level.stars_for_win(self.age / STEPS_PER_SECOND, self.peak_size)
            self._finish(won=True)
        elif time_is_up:
            self._lose("Time ran out")

    def _lose(self, failure: str) -> None:
        self.failure = failure
        self._finish(won=False)

    def _eater_of_player(self) -> str:
        for event in self._events:
            match event:
                case Eaten(Cell(owner=self.player), Cell(owner=eater)):
                    return eater.name
        return "A rival"

    def _touch_mine(self, cell: Cell, mine: Mine) -> None:
        is_giant = self.level.goal.kind == "topple" and cell.owner in self.marked
        if is_giant and mine.pushed_by is not self.player:
            return  # or a giant could blunder into defeat while the player watches
        mass = cell.mass
        super()._touch_mine(cell, mine)
        if is_giant:
            self._mass_limits[cell.owner] *= cell.mass / mass if mass else 1

    # Arrivals

    def _populate(self) -> None:
        self.posts = self._barrier.posts
        self.marked = [rival for rival, seat in self.rivals.items() if seat.setup.marked]
        self._mass_limits = {rival: self.rivals[rival].setup.size ** 2 for rival in self.marked}
        self._place_marked()
        super()._populate()

    def _place_marked(self) -> None:
        setups = [self.rivals[rival].setup for rival in self.marked]
        places = list(
            self._layout.marked_places([setup.size for setup in setups], self.luck.stream("marked"))
        )
        toppled = self.level.goal.kind == "topple"
        for rival, setup, place in zip(self.marked, setups, places, strict=True):
            self._spawn(rival, place)
            del self._rivals_due[rival]
            rival.safe_from = frozenset(self.contestants if toppled else self.rivals)
            if setup.personality == "hunter":
                mind = Stalker(
                    SKILLS[self.setup.difficulty],
                    self.luck.stream(f"stalker {self.contestants.index(rival)}"),
                    self.player,
                )
                self.rivals[rival] = Seat(setup, mind)

    def _bring_back(self) -> None:
        super()._bring_back()
        if self.level.goal.kind == "topple":
            self._keep_mines_fit_to_shoot()

    def _keep_mines_fit_to_shoot(self) -> None:
        """A mine that stops at the border or beyond a wall cannot be shot, so it comes back."""
        for mine in list(self.mines):
            mine.percent = GIANT_MINE_PERCENT
            moves = mine.vx or mine.vy or self.level.twists.mine_drift
            if moves:
                continue
            if twists.touches_border(mine, self.bounds) or self._layout.is_shut_off(mine):
                self.mines.remove(mine)
                self._mines_due.append(self.age + RETURN_DELAY)

    # Twists

    def _move(self) -> None:
        self._close_border()
        super()._move()
        self._drift.step(self.mines, self.bounds)
        cells = self.cells()
        twists.carry(cells, self.currents)
        for cell in cells if self.currents else ():
            keep_inside(cell, self.bounds)
        if self.posts:
            for body in (*cells, *self.food.flying):
                self._barrier.stop(body)
                keep_inside(body, self.bounds)

    def _close_border(self) -> None:
        if final_side := self.level.twists.closes_to:
            share_of_time = self.age / steps(self.setup.seconds)
            self.bounds = twists.closed_bounds(self.setup.side, final_side, share_of_time)
            if self.age % BORDER_SWEEP == 0:
                twists.drop_food_outside(self.food, self._swept_to, self.bounds)
                self._swept_to = self.bounds

    def _feed(self) -> None:
        super()._feed()
        self._events += self._powers.step()  # first, so that a magnet beats a fright
        if self.level.twists.food_flees:
            for cell in self.player.cells:
                twists.scare_food(self.food, cell)
        self._keep_marked_in_size()
        if self.level.goal.kind == "clear" and self.age % LARDER_CHECK == 0:
            self._larder.tend(self.player.largest, self.mines)

    def _keep_marked_in_size(self) -> None:
        """A marked rival never outgrows its first size, so that a slow start can be made good."""
        for rival, limit in self._mass_limits.items():
            mass = sum(cell.mass for cell in rival.cells)
            if mass > limit:
                for cell in rival.cells:
                    cell.set_mass(cell.mass * limit / mass)
