"""Keeps the food of a `clear` level where the player can eat it."""

import math
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from eatgrow.rules.arena.bodies import Cell, Food, Mine
from eatgrow.rules.arena.food import PELLET_RADIUS, FoodField
from eatgrow.rules.arena.placement import TRIES, Suits, anywhere
from eatgrow.rules.arena.reach import SLIMMEST, Reach
from eatgrow.rules.geometry import Circle, distance, gap
from eatgrow.rules.levels.level import Level

SLOWEST_DRIFT = 10  # units a second; a slower mine is as much in the way as one at rest
NOOK = 0.75  # of a radius; a square corner is 0.41 deep, and more between two posts
MINE_SLACK = 8  # less than the overlap at which a mine hits
LEAST_ROOMY_SHARE = 1 / 3  # of the pellets; with less, all the food would end up in one heap


def pellets_needed(level: Level) -> int:
    return math.ceil(level.setup.pellets * level.goal.target / 100)


def final_size(level: Level) -> float:
    return math.sqrt(level.setup.player_size**2 + pellets_needed(level) * PELLET_RADIUS**2)


def _roomy(level: Level, posts: Sequence[Circle], mines: Sequence[Circle], start: Circle) -> Suits:
    """A corridor of fences is its author's design, and is no nook. Mines lie by chance."""
    side, size = level.setup.side, final_size(level)
    past_mines = Reach(side, mines, size, start)
    anywhere_grown = Reach(side, [*posts, *mines], size)

    def roomy(place: Circle) -> bool:
        in_nook = not anywhere_grown.covers(place) and anywhere_grown.covers(place, NOOK * size)
        return past_mines.covers(place) and not in_nook

    return roomy


class Larder:
    """Food behind a gap stays there if splitting or ejecting gets the player through."""

    def __init__(self, level: Level, posts: Sequence[Circle], food: FoodField, rng: Random) -> None:
        self._level = level
        self._posts = posts
        self._food = food
        self._rng = rng
        self._mines: list[Circle] = []
        self._reach: Reach | None = None
        self._roomy: Suits = anywhere
        self._surveyed = False  # since the last check
        self._checked: dict[Food, tuple[float, float]] = {}

    def lay_out(self, player: Cell, mines: Sequence[Mine]) -> None:
        """Also empties the nooks that the player will outgrow, where the goal may need to."""
        self._survey(player, mines)
        if self._reach is None:
            return
        roomy, pellets = _roomy(self._level, self._posts, self._mines, player), self._pellets()
        easy = sum(self._reach.covers(pellet) and roomy(pellet) for pellet in pellets)
        possible = sum(map(self._reach.covers, pellets))
        wanted = easy < pellets_needed(self._level) or self._level.twists.food_flees
        if wanted and easy >= LEAST_ROOMY_SHARE * possible:
            self._roomy = roomy
        self._rescue(player)

    def tend(self, player: Cell, mines: Sequence[Mine]) -> None:
        """Food can flee through a fence, and a mine can be shot onto it."""
        if not any(mine.vx or mine.vy for mine in mines):
            self._survey(player, mines)
            self._rescue(player)

    def _survey(self, player: Cell, mines: Sequence[Mine]) -> None:
        fixed = mines if self._level.twists.mine_drift < SLOWEST_DRIFT else []
        places = [Circle(mine.x, mine.y, mine.radius) for mine in fixed]
        moved = len(places) != len(self._mines) or any(
            distance(*pair) > MINE_SLACK for pair in zip(places, self._mines, strict=True)
        )
        if moved or (self._posts and self._reach is None):
            self._mines, self._surveyed = places, True
            self._reach = Reach(self._level.setup.side, [*self._posts, *places], SLIMMEST, player)

    def _pellets(self) -> list[Food]:
        side = self._level.setup.side
        return [food for food in self._food.resting_near(0, 0, side, side) if food.regrows]

    def _rescue(self, player: Cell) -> None:
        reach, roomy = self._reach, self._roomy
        if reach is None or not reach.area:
            return
        all_again, self._surveyed = self._surveyed, False
        for pellet in self._pellets():
            moved = self._checked.get(pellet) != (pellet.x, pellet.y)
            self._checked[pellet] = pellet.x, pellet.y
            if ((moved or all_again) and not reach.covers(pellet)) or (moved and not roomy(pellet)):
                for _ in range(TRIES):
                    place = Circle(*reach.random_point(self._rng), pellet.radius)
                    if roomy(place) and gap(place, player) > 0:
                        break
                self._food.remove(pellet)
                self._food.add(replace(pellet, x=place.x, y=place.y))
