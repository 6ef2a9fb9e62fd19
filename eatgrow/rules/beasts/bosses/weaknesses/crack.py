"""Trace a winding line: the weakness of Old Tusk."""

import math

from eatgrow.rules.arena.beasts import Beast, BeastLike
from eatgrow.rules.arena.bodies import Cell
from eatgrow.rules.arena.placement import TRIES, moved_inside
from eatgrow.rules.arena.world import World
from eatgrow.rules.beasts.bosses.weaknesses.parts import (
    FULL,
    PartWeakness,
    add_part,
    fill,
    is_clear,
    keep,
    lay_open,
    nearest_cell,
    out_of_view,
)
from eatgrow.rules.beasts.moves import beast_rng
from eatgrow.rules.geometry import (
    Circle,
    Point,
    distance,
    gap,
    point_from,
)

CRACK = "part_crack"
RADIUS, MOST_OF_THE_FIELD = 420, 0.36  # of the circle that holds it
LENGTH, BEND = 0.9, 0.58  # in those radii, each way from its middle
SLACK = 30  # a cell this far from the crack's tip still opens it
LAID_AT = 220  # from the player to its start


def along_crack(crack: BeastLike, percent: float) -> Point:
    """Returns a place on the line, which is an S from one side of its circle to the other."""
    share = percent / FULL
    middle = point_from(crack, crack.facing, crack.radius * LENGTH * (2 * share - 1))
    aside = crack.radius * BEND * math.sin(math.tau * share)
    return point_from(middle, crack.facing + math.pi / 2, aside)


class ThinIce(PartWeakness):
    """A crack opens as a player follows it. At its end, the ice gives way under the boss."""

    kind = CRACK

    def lay(self, world: World, boss: Beast, prey: Cell) -> None:
        if self.parts(world, boss):
            return
        radius, rng = min(RADIUS, MOST_OF_THE_FIELD * world.bounds.width), beast_rng(world)
        crack, tries = add_part(world, boss, CRACK, Circle(prey.x, prey.y, radius)), []
        for _ in range(TRIES):
            start = point_from(prey, rng.uniform(0, math.tau), prey.radius + LAID_AT)
            crack.facing = rng.uniform(0, math.tau)
            middle = Circle(*point_from(start, crack.facing, LENGTH * radius), radius)
            place = moved_inside(middle, world.bounds)
            crack.x, crack.y = place.x, place.y
            tries.append((self._merit(world, boss, prey, crack), crack.x, crack.y, crack.facing))
        _, crack.x, crack.y, crack.facing = max(tries)
        crack.last_x, crack.last_y = crack.x, crack.y

    def work(self, world: World, boss: Beast, part: Beast) -> None:
        tip = Circle(*along_crack(part, part.health), SLACK)
        if part.health == FULL:
            keep(world, part)
            lay_open(world, boss)
        elif gap(nearest_cell(world, tip), tip) < 0:
            keep(world, part)
            fill(world, part, part.health + 1, Circle(tip.x, tip.y, 3 * SLACK))

    def _merit(self, world: World, boss: Beast, prey: Cell, crack: Beast) -> tuple[bool, float]:
        """A good crack is clear of everything, and lies where one view holds it and the fight."""
        line = [along_crack(crack, percent) for percent in range(0, FULL + 1, 10)]
        starts_free = distance(prey, line[0]) > prey.radius + 2 * SLACK
        off_the_boss = min(distance(boss, each) for each in line) - boss.radius - prey.radius
        spread = distance(prey, line[0]) + 2 * max(out_of_view(each, prey, boss) for each in line)
        clear = starts_free and is_clear(world, [prey, *line], prey.radius)
        return clear, 3 * min(0, off_the_boss) - spread
