"""Gather and carry: the weakness of Eclipse."""

import math
from dataclasses import dataclass

from eatgrow.rules.arena.beasts import Beast, Stance
from eatgrow.rules.arena.bodies import Cell
from eatgrow.rules.arena.placement import TRIES, moved_inside
from eatgrow.rules.arena.world import World
from eatgrow.rules.beasts.behaviour import Behaviour
from eatgrow.rules.beasts.bosses.boss import Weakness
from eatgrow.rules.beasts.moves import (
    add_beast,
    beast_rng,
    children_of,
    remove_beast,
    report,
    wander,
)
from eatgrow.rules.events import Incident, IncidentKind
from eatgrow.rules.geometry import Circle, depth_in, point_from

SPARK = "spark"


class Spark(Behaviour):
    """A spark follows the player who touches it. Its `count` is that player's id plus 1."""

    thinks_every = 1

    def stance(self, world: World, beast: Beast) -> Stance:
        return Stance.HARMLESS if beast.count else Stance.VULNERABLE

    def think(self, world: World, beast: Beast, prey: Cell | None) -> None:
        if not beast.count:
            wander(world, beast, 45, agility=0.5)
        elif (carrier := world.roster[beast.count - 1]).cells:
            place = point_from(carrier.largest, 2.1 * beast.id + world.age / 20, carrier.size + 40)
            beast.vx, beast.vy = 12 * (place.x - beast.x), 12 * (place.y - beast.y)
        else:
            beast.count = 0

    def bitten(self, world: World, beast: Beast, cell: Cell) -> None:
        beast.count, beast.stance = cell.owner.id + 1, Stance.HARMLESS
        report(world, IncidentKind.GATHERED, beast, beast.kind)


@dataclass(frozen=True)
class Sparks(Weakness):
    """Players gather enough sparks and then ram the boss. Each wound costs them a spark."""

    needed: int = 3
    loose: int = 3

    def watch(self, world: World, boss: Beast) -> None:
        sparks = children_of(world, boss.id)
        carried = [each for each in sparks if each.count]
        for kind in [event.kind for event in world.events if isinstance(event, Incident)]:
            if kind is IncidentKind.PLAYER_WOUNDED and carried:
                remove_beast(world, carried.pop())
            if kind is IncidentKind.GATHERED and len(carried) == self.needed:
                report(world, IncidentKind.BOSS_VULNERABLE, boss, boss.kind)
        if len(sparks) - len(carried) < min(self.loose, self.needed + 1 - len(carried)):
            rng = beast_rng(world)
            for _ in range(TRIES):
                angle, reach = rng.uniform(0, math.tau), boss.radius + rng.uniform(420, 820)
                place = Circle(*point_from(boss, angle, reach), 34)
                if depth_in(place, world.bounds) > 120:
                    break
            add_beast(world, "firefly", moved_inside(place, world.bounds), SPARK, boss.id)

    def exposes(self, world: World, boss: Beast) -> bool:
        return sum(each.count > 0 for each in children_of(world, boss.id)) >= self.needed

    def after_hit(self, world: World, boss: Beast) -> None:
        for spark in children_of(world, boss.id):
            if spark.count:
                remove_beast(world, spark)
