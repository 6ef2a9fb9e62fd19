"""Keeps the food of a `clear` level where the player can eat it."""

import math
from collections.abc import Sequence

from eatgrow.rules.arena.bodies import Cell, Food
from eatgrow.rules.arena.food import PELLET_RADIUS
from eatgrow.rules.arena.game_system import GameSystem
from eatgrow.rules.arena.placement import TRIES, PlaceFilter, anywhere
from eatgrow.rules.arena.reach import SLIMMEST, ReachableArea
from eatgrow.rules.arena.world import SavedCircle, World
from eatgrow.rules.geometry import Circle, distance, gap
from eatgrow.rules.levels.level import Level
from eatgrow.rules.modes.level_goals import pellets_needed
from eatgrow.rules.tempo import ARENA
from eatgrow.rules.twists.drifting_mines import DriftingMines
from eatgrow.rules.twists.fleeing_food import FleeingFood

CHECK_EVERY = ARENA.steps(1)
SLOWEST_DRIFT = 10  # units a second; a slower mine is as much in the way as one at rest
# A dead end shallower than this share of a radius is a nook. A square corner is 0.41 deep.
NOOK = 0.75
MINE_SLACK = 8  # less than the overlap at which a mine hits
MIN_ROOMY_SHARE = 1 / 3  # with less open ground, all the food would end up in one heap
# Keys of `world.places`, which hold where a player and the mines were. SURVEY is from the latest
# check. ROOMY is from the start, and is set only if the food is kept out of nooks.
SURVEY, ROOMY = "larder survey", "larder roomy"  # Suspended rounds hold these names.


def final_size(level: Level) -> float:
    pellets = pellets_needed(level.setup, level.goal.target)
    return math.sqrt(level.setup.player_size**2 + pellets * PELLET_RADIUS**2)


def _roomy(level: Level, posts: Sequence[Circle], survey: Sequence[SavedCircle]) -> PlaceFilter:
    """Returns a test for places that a grown player can reach. A corridor of fences is the author's
    design, so it does not count as a nook.
    """
    side, size = level.setup.side, final_size(level)
    start, *mines = (Circle(*place) for place in survey)
    past_mines = ReachableArea(side, mines, size, start)
    anywhere_grown = ReachableArea(side, [*posts, *mines], size)

    def roomy(place: Circle) -> bool:
        in_nook = not anywhere_grown.covers(place) and anywhere_grown.covers(place, NOOK * size)
        return past_mines.covers(place) and not in_nook

    return roomy


def _pellets(world: World) -> list[Food]:
    return [food for food in world.food.resting_near(0, 0, world.side, world.side) if food.regrows]


def _living(world: World) -> list[Cell]:
    return [player.largest for player in world.players if player.cells]


class ReachableFood(GameSystem):
    """Food behind a gap stays there if splitting or ejecting gets the player through."""

    def __init__(self, level: Level) -> None:
        self._level = level
        # These only save work: they follow from `world.places`, which outlasts a suspension.
        self._reach: ReachableArea | None = None
        self._roomy: PlaceFilter | None = None
        self._checked: set[tuple[float, float]] = set()  # the places already known to be reachable

    def begin(self, world: World) -> None:
        """Moves food within reach, and out of any nooks if the goal needs the food in them."""
        level = self._level
        self._survey(world, next(iter(_living(world)), world.layout.start))
        if (reach := self._reach_in(world)) is None:
            return
        roomy, pellets = _roomy(level, world.posts, world.places[SURVEY]), _pellets(world)
        easy = sum(reach.covers(pellet) and roomy(pellet) for pellet in pellets)
        possible = sum(map(reach.covers, pellets))
        wanted = easy < pellets_needed(level.setup, level.goal.target) or level.twist(FleeingFood)
        if wanted and easy >= MIN_ROOMY_SHARE * possible:
            world.places[ROOMY], self._roomy = world.places[SURVEY], roomy
        self._rescue(world)

    def after_feeding(self, world: World) -> None:
        """Checks again now and then, since food can flee through a fence and mines can move."""
        if world.age % CHECK_EVERY or any(mine.vx or mine.vy for mine in world.mines):
            return
        if player := next(iter(_living(world)), None):
            self._survey(world, player)
            self._rescue(world)

    def _survey(self, world: World, player: Circle) -> None:
        drift = self._level.twist(DriftingMines)
        mines = [] if drift and drift.speed >= SLOWEST_DRIFT else world.mines
        known = [Circle(*place) for place in world.places.get(SURVEY, ())[1:]]
        moved = len(mines) != len(known) or any(
            distance(*pair) > MINE_SLACK for pair in zip(mines, known, strict=True)
        )
        if moved or (world.posts and SURVEY not in world.places):
            world.places[SURVEY] = tuple((c.x, c.y, c.radius) for c in (player, *mines))
            self._reach, self._checked = None, set()

    def _reach_in(self, world: World) -> ReachableArea | None:
        """Returns where the player can go, or None if nothing has ever been in the way."""
        if self._reach is None and SURVEY in world.places:
            start, *mines = (Circle(*place) for place in world.places[SURVEY])
            self._reach = ReachableArea(world.side, [*world.posts, *mines], SLIMMEST, start)
        return self._reach

    def _roomy_in(self, world: World) -> PlaceFilter:
        if self._roomy is None and ROOMY in world.places:
            self._roomy = _roomy(self._level, world.posts, world.places[ROOMY])
        return self._roomy or anywhere

    def _rescue(self, world: World) -> None:
        reach, roomy, players = self._reach_in(world), self._roomy_in(world), _living(world)
        if reach is None or not reach.area:
            return
        for pellet in _pellets(world):
            spot = pellet.x, pellet.y
            if spot in self._checked or (reach.covers(pellet) and roomy(pellet)):
                self._checked.add(spot)
                continue
            for _ in range(TRIES):
                place = Circle(*reach.random_point(world.streams.stream("larder")), pellet.radius)
                if roomy(place) and all(gap(place, player) > 0 for player in players):
                    break
            world.food.remove(pellet)
            world.food.add(Food(place.x, place.y, pellet.radius, hue=pellet.hue, regrows=True))
