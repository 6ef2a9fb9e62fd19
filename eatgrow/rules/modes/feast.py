"""The last half minute of Arena: the border closes, and golden food rains on one spot."""

import math
from dataclasses import dataclass
from random import Random

from eatgrow.rules.arena.bodies import Food
from eatgrow.rules.arena.game_system import GameSystem
from eatgrow.rules.arena.mines import MINE_RADIUS
from eatgrow.rules.arena.placement import moved_inside
from eatgrow.rules.arena.spawning import MINE_ROOM, add_mine
from eatgrow.rules.arena.world import World
from eatgrow.rules.events import Ate, Kind, Ref
from eatgrow.rules.geometry import Circle, Point, point_from
from eatgrow.rules.modes.arena_mode import FINALE, steps_left
from eatgrow.rules.modes.squeeze import Squeeze
from eatgrow.rules.tempo import ARENA

FEAST = "feast"  # the kind of its prop
FEAST_RADIUS = 620
FROM_CENTRE = (0.17, 0.26)  # as shares of the final side; waiting in the middle gains nothing
AREA_PER_FEAST = 6000**2
FEAST_MINES = 4  # they lie round its edge, and give small cells a way to fight for it
GOLD_RADIUS = 13
GOLD_HUE = 2
GOLD_EVERY = 7  # steps
GOLD_SPEED = 120


@dataclass(frozen=True)
class Feast(GameSystem):
    squeeze: Squeeze  # the closing border, inside which the feast must lie

    def after_feeding(self, world: World) -> None:
        if steps_left(world) > FINALE:
            return
        rng = world.streams.stream("feast")
        if not world.props_of(FEAST):
            _place_feasts(world, rng, self.squeeze.side_at(world, ARENA.steps(world.seconds)))
        for feast in world.props_of(FEAST) if world.age % GOLD_EVERY == 0 else ():
            angle, reach = rng.uniform(0, math.tau), 0.9 * feast.radius * math.sqrt(rng.random())
            dx, dy = math.cos(angle), math.sin(angle)
            x, y = feast.x + dx * reach, feast.y + dy * reach
            world.food.add(Food(x, y, GOLD_RADIUS, dx * GOLD_SPEED, dy * GOLD_SPEED, hue=GOLD_HUE))
        for event in world.events:
            match event:
                case Ate(Ref(Kind.FOOD, owner=None), Ref(owner=int(eater))):
                    world.roster[eater].tally.golden_meals += 1


def _place_feasts(world: World, rng: Random, last_side: float) -> None:
    middle = Point(world.side / 2, world.side / 2)
    count = max(1, round(world.side**2 / AREA_PER_FEAST))
    first = rng.uniform(0, math.tau)
    for index in range(count):
        angle = first + math.tau * index / count
        reach = last_side * rng.uniform(*FROM_CENTRE) * (1.6 if index % 2 else 1)
        spot = Circle(*point_from(middle, angle, reach), min(FEAST_RADIUS, 0.3 * last_side))
        feast = world.add_prop(FEAST, moved_inside(spot, world.bounds))
        for mine in range(FEAST_MINES):
            place = world.place_finder("mines").around(feast, feast.radius, MINE_RADIUS + MINE_ROOM)
            add_mine(world, place, follows=bool(index or mine))
