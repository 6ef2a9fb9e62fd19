"""Chase and eat: the weakness of the Frog Queen."""

import math
from dataclasses import dataclass

from eatgrow.rules.arena.beasts import Beast, Mood, Stance
from eatgrow.rules.arena.bodies import Cell
from eatgrow.rules.arena.world import World
from eatgrow.rules.beasts.behaviour import Behaviour
from eatgrow.rules.beasts.bosses.boss import Weakness, expose
from eatgrow.rules.beasts.moves import (
    add_beast,
    children_of,
    just_eaten,
)
from eatgrow.rules.geometry import Circle, point_from
from eatgrow.rules.tempo import ARENA

SATELLITE = "satellite"
ORBIT_GAP, ORBIT_RATE = 210, 0.45  # from the boss's edge, and radians a second


class Satellite(Behaviour):
    thinks_every = 1
    usual_stance = Stance.VULNERABLE

    def think(self, world: World, beast: Beast, prey: Cell | None) -> None:
        boss = next(each for each in world.beasts if each.id == beast.parent)
        angle = math.radians(beast.count) + ORBIT_RATE * world.age * ARENA.step_seconds
        place = point_from(boss, angle, boss.radius + ORBIT_GAP)
        beast.vx, beast.vy = 4 * (place.x - beast.x), 4 * (place.y - beast.y)
        beast.facing = (angle + math.pi / 2) % math.tau


@dataclass(frozen=True)
class Brood(Weakness):
    """The boss can be bitten for a while once all the creatures that circle it are eaten."""

    kind: str
    count: int
    size: float
    seconds: float = 4.5

    def watch(self, world: World, boss: Beast) -> None:
        if children_of(world, boss.id):
            return
        if any(each.parent == boss.id for each in just_eaten(world)):
            expose(world, boss, self.seconds)
        elif boss.mood is Mood.CALM:
            for index in range(self.count):
                place = Circle(boss.x, boss.y, self.size)
                satellite = add_beast(world, self.kind, place, SATELLITE, boss.id)
                satellite.count = 360 * index // self.count  # its place on the orbit, in degrees
