"""The creatures and bosses of a level. An eaten creature comes back, unless it is a bee."""

from collections import Counter
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from eatgrow.rules.arena.placement import nearest, off_posts
from eatgrow.rules.arena.world import World
from eatgrow.rules.beasts.bestiary import size_for, spawn_beast
from eatgrow.rules.beasts.bosses.catalogue import BOSSES
from eatgrow.rules.beasts.creatures.meadow import BUMBLEBEE
from eatgrow.rules.beasts.wildlife import BeastSystem
from eatgrow.rules.geometry import Circle, gap
from eatgrow.rules.tempo import ARENA

CREATURE_ROOM = 300
BOSS_DISTANCE = 330  # from the first player's edge to its own
RESTOCK_EVERY = ARENA.steps(6)


class BeastSpawn(NamedTuple):
    kind: str
    number: int = 1
    size: int | None = None
    health: int | None = None  # of a boss
    at: tuple[float, float] | None = None  # where it starts, if not by chance


@dataclass(frozen=True)
class Beasts(BeastSystem):
    stock: tuple[BeastSpawn, ...]

    @property
    def bosses(self) -> list[BeastSpawn]:
        return [each for each in self.stock if each.kind in BOSSES]

    @property
    def bees(self) -> list[BeastSpawn]:
        return [each for each in self.stock if each.kind == BUMBLEBEE]

    def begin(self, world: World) -> None:
        for each in self.stock:
            for _ in range(each.number):
                _spawn(world, each, each.at)

    def after_step(self, world: World) -> None:
        if world.age % RESTOCK_EVERY:
            return
        left = Counter(kind for kind, _ in {(each.behaviour, each.parent) for each in world.beasts})
        for each in self.stock:
            left[each.kind] -= each.number
            if left[each.kind] < 0 and each.kind not in BOSSES and each.kind != BUMBLEBEE:
                _spawn(world, each, None)


def _spawn(world: World, stock: BeastSpawn, at: tuple[float, float] | None) -> None:
    size, finder = stock.size or size_for(world, stock.kind), world.place_finder("stock")
    if at:
        place = nearest(Circle(*at, size), world.bounds, partial(off_posts, posts=world.beasts))
    elif stock.kind in BOSSES:
        start = next(iter(finder.players), world.layout.start)
        place = finder.around(start, start.radius + BOSS_DISTANCE + size, size)
    else:
        place = finder.find_any(
            size, 0, lambda spot: all(gap(spot, c) > CREATURE_ROOM for c in finder.players)
        )
    beast = spawn_beast(world, stock.kind, place)
    if stock.health:
        beast.health = beast.full_health = stock.health
