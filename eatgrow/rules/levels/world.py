"""One round of a level: Arena's world with a goal and twists."""

import math
from random import Random
from typing import NamedTuple

from eatgrow.rules.arena.food import PELLET_RADIUS
from eatgrow.rules.arena.mines import RETURN_DELAY
from eatgrow.rules.arena.movement import keep_inside
from eatgrow.rules.arena.setup import SKILLS
from eatgrow.rules.arena.things import HUES, STEPS_PER_SECOND, Cell, Food, Mine, steps
from eatgrow.rules.arena.world import ArenaWorld, Seat
from eatgrow.rules.events import Eaten
from eatgrow.rules.geometry import Circle
from eatgrow.rules.levels import twists
from eatgrow.rules.levels.fences import Barrier
from eatgrow.rules.levels.level import SURVIVAL_GOALS, Level
from eatgrow.rules.levels.powers import Powers, PowerUp
from eatgrow.rules.levels.stalker import Stalker

MARKED_DISTANCE = 0.36  # of the side, from the centre, at the start
GIANT_MINE_PERCENT = 15  # the same for all, so that a giant shrinks evenly
PELLET_ROOM = 12
WAIT_FOR_ROOM = steps(1)  # a search that fails is slow, and a level may be crowded for good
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
        self._drift = twists.MineDrift(level.twists.mine_drift, rng)
        super().__init__(level.setup, rng)
        self._powers = Powers(self, level.twists.power_ups)
        self._pellets_at_start = self.food.pellets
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
                done = self._pellets_at_start - self.food.pellets
                needed = max(1, math.ceil(self._pellets_at_start * target / 100))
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
        """On a ring round the player. The goal needs them, so they cannot wait for room."""
        centre, reach = self.setup.side / 2, self.setup.side * MARKED_DISTANCE
        first_angle = self.rng.uniform(0, math.tau)
        toppled = self.level.goal.kind == "topple"
        for index, rival in enumerate(self.marked):
            setup = self.rivals[rival].setup
            angle = first_angle + math.tau * index / len(self.marked)
            x, y = centre + reach * math.cos(angle), centre + reach * math.sin(angle)
            self._spawn(rival, Circle(x, y, setup.size))
            del self._rivals_due[rival]
            rival.safe_from = frozenset(self.contestants if toppled else self.rivals)
            if setup.personality == "hunter":
                mind = Stalker(SKILLS[self.setup.difficulty], self.rng, self.player)
                self.rivals[rival] = Seat(setup, mind)

    def _bring_back(self) -> None:
        super()._bring_back()
        for rival, due in self._rivals_due.items():
            if due <= self.age:
                self._rivals_due[rival] = self.age + WAIT_FOR_ROOM
        if self.level.goal.kind == "topple":
            self._keep_mines_fit_to_shoot()

    def _keep_mines_fit_to_shoot(self) -> None:
        """Nobody can get behind a mine that has stopped at the border, so it returns elsewhere."""
        for mine in list(self.mines):
            mine.percent = GIANT_MINE_PERCENT
            moves = mine.vx or mine.vy or self.level.twists.mine_drift
            if not moves and twists.touches_border(mine, self.bounds):
                self.mines.remove(mine)
                self._mines_due.append(self.age + RETURN_DELAY)

    def _grow_pellets(self) -> None:
        """Fewer as the border closes, and no more once one finds no room: a field can be full."""
        wanted = round(self.setup.pellets * self.bounds.width / self.setup.side)
        while self.food.pellets < wanted and (place := self.find_place(PELLET_RADIUS, PELLET_ROOM)):
            hue = self.rng.randrange(HUES)
            self.food.add(Food(place.x, place.y, PELLET_RADIUS, hue=hue, regrows=True))

    # Twists

    def _move(self) -> None:
        self._close_border()
        super()._move()
        self._drift.step(self.mines, self.bounds)
        cells = self.cells()
        twists.carry(cells, self.currents)
        if self.posts:
            for body in (*cells, *self.food.flying):
                self._barrier.stop(body)
                keep_inside(body, self.bounds)
        elif self.currents:
            for cell in cells:
                keep_inside(cell, self.bounds)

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

    def _keep_marked_in_size(self) -> None:
        """A marked rival never outgrows its first size, so that a slow start can be made good."""
        for rival, limit in self._mass_limits.items():
            mass = sum(cell.mass for cell in rival.cells)
            if mass > limit:
                for cell in rival.cells:
                    cell.set_mass(cell.mass * limit / mass)
