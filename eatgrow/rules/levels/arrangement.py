"""The mines, power-ups and patches of food that a level puts in places of their own."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from eatgrow.rules.arena.food import PELLET_RADIUS
from eatgrow.rules.arena.game_system import GameSystem
from eatgrow.rules.arena.mines import MINE_RADIUS
from eatgrow.rules.arena.placement import TRIES, PlaceFinder, moved_inside
from eatgrow.rules.arena.spawning import add_mine
from eatgrow.rules.arena.world import World
from eatgrow.rules.geometry import Circle, Point, depth_in, distance, point_from
from eatgrow.rules.twists.power_ups import POWER_OF, POWER_UP_RADIUS

MINE = "mine"


class Item(NamedTuple):
    kind: str  # MINE or a power
    at: Point


class Patch(NamedTuple):
    at: Point
    radius: int
    pellets: int


@dataclass(frozen=True)
class Arrangement(GameSystem):
    """A mine, power-up or pellet that is used up comes back in the same place."""

    items: tuple[Item, ...]
    patches: tuple[Patch, ...]

    def place(self, world: World) -> None:
        for home in list(self.reserved_spawn_points(world, MINE)):
            add_mine(world, home)
        finder = world.place_finder("pellets")
        for patch in self.patches:
            for place in filter(None, (_spot_in(patch, finder) for _ in range(patch.pellets))):
                world.food.sow(place, finder.rng)

    def reserved_spawn_points(self, world: World, kind: str) -> Iterator[Circle]:
        if kind == "pellet":
            yield from self._bare_spots(world)
            return
        there: Sequence[Circle] = world.mines if kind == MINE else world.props_of(kind)
        radius = MINE_RADIUS if kind == MINE else POWER_UP_RADIUS
        for item in (each for each in self.items if each.kind == POWER_OF.get(kind, kind)):
            home = moved_inside(Circle(*item.at, radius), world.bounds)
            if all(distance(home, other) > 1 for other in there):
                yield home

    def _bare_spots(self, world: World) -> Iterator[Circle]:
        for patch in self.patches:
            bare = len(world.food.resting_within(*patch.at, patch.radius)) < patch.pellets
            if bare and (place := _spot_in(patch, world.place_finder("pellets"))):
                yield place


def _spot_in(patch: Patch, finder: PlaceFinder) -> Circle | None:
    rng = finder.rng
    for _ in range(TRIES):
        angle, reach = rng.uniform(0, math.tau), patch.radius * math.sqrt(rng.random())
        place = Circle(*point_from(patch.at, angle, reach), PELLET_RADIUS)
        if depth_in(place, finder.bounds) > PELLET_RADIUS and finder.is_free(place):
            return place
    return None
