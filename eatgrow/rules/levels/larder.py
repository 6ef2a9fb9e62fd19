"""Keeps the food of a `clear` level where the player can eat it."""

import math
from collections.abc import Sequence
from dataclasses import replace

from eatgrow.rules.arena.bodies import Cell, Food
from eatgrow.rules.arena.food import PELLET_RADIUS
from eatgrow.rules.arena.part import Part
from eatgrow.rules.arena.placement import TRIES, Suits, anywhere
from eatgrow.rules.arena.reach import SLIMMEST, Reach
from eatgrow.rules.arena.world import World
from eatgrow.rules.geometry import Circle, distance, gap
from eatgrow.rules.levels.level import Level
from eatgrow.rules.modes.clear import pellets_needed
from eatgrow.rules.tempo import ARENA
from eatgrow.rules.twists.drifting_mines import DriftingMines
from eatgrow.rules.twists.fleeing_food import FleeingFood

CHECK_EVERY = ARENA.steps(1)
SLOWEST_DRIFT = 10  # units a second; a slower mine is as much in the way as one at rest
NOOK = 0.75  # of a radius; a square corner is 0.41 deep, and more between two posts
MINE_SLACK = 8  # less than the overlap at which a mine hits
LEAST_ROOMY_SHARE = 1 / 3  # of the pellets; with less, all the food would end up in one heap


def final_size(level: Level) -> float:
    pellets = pellets_needed(level.setup, level.goal.target)
    return math.sqrt(level.setup.player_size**2 + pellets * PELLET_RADIUS**2)


def _roomy(level: Level, posts: Sequence[Circle], mines: Sequence[Circle], start: Circle) -> Suits:
    """A corridor of fences is its author's design, and is no nook. Mines lie by chance."""
    side, size = level.setup.side, final_size(level)
    past_mines = Reach(side, mines, size, start)
    anywhere_grown = Reach(side, [*posts, *mines], size)

    def roomy(place: Circle) -> bool:
        in_nook = not anywhere_grown.covers(place) and anywhere_grown.covers(place, NOOK * size)
        return past_mines.covers(place) and not in_nook

    return roomy


def _pellets(world: World) -> list[Food]:
    return [food for food in world.food.resting_near(0, 0, world.side, world.side) if food.regrows]


class Larder(Part):
    """Food behind a gap stays there if splitting or ejecting gets the player through."""

    def __init__(self, level: Level) -> None:
        self._level = level
        self._mines: list[Circle] = []
        self._reach: Reach | None = None
        self._roomy: Suits = anywhere
        self._surveyed = False  # since the last check
        self._checked: dict[Food, tuple[float, float]] = {}

    def begin(self, world: World) -> None:
        """Also empties the nooks that the player will outgrow, where the goal may need to."""
        level, player = self._level, world.players[0].largest
        self._survey(world, player)
        if self._reach is None:
            return
        roomy, pellets = _roomy(level, world.posts, self._mines, player), _pellets(world)
        easy = sum(self._reach.covers(pellet) and roomy(pellet) for pellet in pellets)
        possible = sum(map(self._reach.covers, pellets))
        wanted = easy < pellets_needed(level.setup, level.goal.target) or level.twist(FleeingFood)
        if wanted and easy >= LEAST_ROOMY_SHARE * possible:
            self._roomy = roomy
        self._rescue(world, player)

    def after_feeding(self, world: World) -> None:
        """Food can flee through a fence, and a mine can be shot onto it."""
        if world.age % CHECK_EVERY == 0 and not any(mine.vx or mine.vy for mine in world.mines):
            player = world.players[0].largest
            self._survey(world, player)
            self._rescue(world, player)

    def _survey(self, world: World, player: Cell) -> None:
        drift = self._level.twist(DriftingMines)
        fixed = [] if drift and drift.speed >= SLOWEST_DRIFT else world.mines
        places = [Circle(mine.x, mine.y, mine.radius) for mine in fixed]
        moved = len(places) != len(self._mines) or any(
            distance(*pair) > MINE_SLACK for pair in zip(places, self._mines, strict=True)
        )
        if moved or (world.posts and self._reach is None):
            self._mines, self._surveyed = places, True
            self._reach = Reach(world.side, [*world.posts, *places], SLIMMEST, player)

    def _rescue(self, world: World, player: Cell) -> None:
        reach, roomy = self._reach, self._roomy
        if reach is None or not reach.area:
            return
        all_again, self._surveyed = self._surveyed, False
        for pellet in _pellets(world):
            moved = self._checked.get(pellet) != (pellet.x, pellet.y)
            self._checked[pellet] = pellet.x, pellet.y
            if ((moved or all_again) and not reach.covers(pellet)) or (moved and not roomy(pellet)):
                for _ in range(TRIES):
                    place = Circle(*reach.random_point(world.luck.stream("larder")), pellet.radius)
                    if roomy(place) and gap(place, player) > 0:
                        break
                world.food.remove(pellet)
                world.food.add(replace(pellet, x=place.x, y=place.y))
