"""Where an autopilot stands to shoot a mine at a giant, and when it lets fly."""

import math
from collections.abc import Iterable

from eatgrow.rules.arena.aiming import BLOB_REACH
from eatgrow.rules.arena.bodies import START_MASS, Body, Cell, Mine
from eatgrow.rules.arena.movement import EJECT_COST
from eatgrow.rules.geometry import Box, Circle, Point, bearing, depth_in, distance, gap
from eatgrow.rules.tempo import ARENA

SHOT_RANGE = 430  # from the mine to the giant's edge
SHOT_GAPS = (50, 280)  # from the player's edge to the mine's
SHOT_COOLDOWN = ARENA.steps(0.7)
STANDING_GAP = 170  # where it waits behind a mine


def can_shoot(me: Circle) -> bool:
    return me.radius**2 >= START_MASS + 1.2 * EJECT_COST


def stands(me: Circle, giant: Body, mines: Iterable[Mine], bounds: Box) -> dict[Point, float]:
    """Returns the places from which a mine lines up with the giant, with the effort of each."""
    efforts = {}
    for mine in mines if can_shoot(me) else ():
        away = bearing(giant, mine)
        back = me.radius + mine.radius + STANDING_GAP
        stand = Point(mine.x + math.cos(away) * back, mine.y + math.sin(away) * back)
        if depth_in(stand, bounds) >= 0 and gap(mine, giant) > 0:
            efforts[stand] = distance(me, stand) + 1.5 * max(0, gap(mine, giant) - SHOT_RANGE)
    return efforts


def shot_at(me: Circle, giant: Body, mines: Iterable[Mine], delay: float) -> float | None:
    """Returns the course to shoot along, if a mine is lined up."""
    flight = delay + 0.4
    target = Circle(giant.x + giant.vx * flight, giant.y + giant.vy * flight, giant.radius)
    for seen in mines if can_shoot(me) else ():
        drift = velocity_of(seen)
        mine = Circle(seen.x + drift.x * delay, seen.y + drift.y * delay, seen.radius)
        course = bearing(me, mine)
        turn = bearing(mine, target) - course
        lined_up = (
            math.cos(turn) > 0 and abs(math.sin(turn)) * distance(mine, target) < target.radius
        )
        in_range = SHOT_GAPS[0] < gap(me, mine) < SHOT_GAPS[1] and gap(mine, target) < SHOT_RANGE
        shielded = isinstance(giant, Cell) and giant.owner.shield
        if lined_up and in_range and not (seen.vx or seen.vy or shielded):
            return course
    return None


def parry(me: Circle, aimed: Iterable[Mine], delay: float) -> float | None:
    """Returns the course on which a blob knocks back a mine that is aimed at the player."""
    for mine in aimed if can_shoot(me) else ():
        if mine.vx or mine.vy or SHOT_GAPS[0] * 2 < gap(me, mine) < BLOB_REACH:
            return bearing(me, Point(mine.x + mine.vx * delay, mine.y + mine.vy * delay))
    return None


def velocity_of(mine: Mine) -> Point:
    """Returns a body's velocity as an eye would judge it, from one step to the next."""
    return Point((mine.x - mine.last_x) * ARENA.rate, (mine.y - mine.last_y) * ARENA.rate)
