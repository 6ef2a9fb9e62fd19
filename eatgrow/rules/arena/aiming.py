"""Which mines are about to be shot at a cell, or already on their way."""

import math
from collections.abc import Iterable

from eatgrow.rules.arena.bodies import START_MASS, Cell, Mine
from eatgrow.rules.arena.mines import PUSH_FADE, PUSH_SPEED
from eatgrow.rules.arena.movement import EJECT_COST
from eatgrow.rules.geometry import Circle, bearing, distance, gap, passing_distance

BLOB_REACH = 330  # from the shooter's edge to the mine's
MINE_REACH = PUSH_SPEED / PUSH_FADE
GLANCE = 40  # how far from a mine's centre a blob may pass, and still push it


def has_shot(shooter: Cell, mine: Mine, victim: Circle) -> bool:
    """Whether a blob ejected now could send the mine into the victim."""
    if shooter.mass < START_MASS + EJECT_COST or mine.vx or mine.vy:
        return False
    if gap(shooter, mine) > BLOB_REACH or gap(mine, victim) > MINE_REACH:
        return False
    turn = bearing(mine, victim.x, victim.y) - bearing(shooter, mine.x, mine.y)
    leeway = math.atan2(GLANCE, distance(shooter, mine))
    leeway += math.atan2(victim.radius + mine.radius, distance(mine, victim))
    return math.cos(turn) > math.cos(leeway)


def is_incoming(mine: Mine, victim: Circle) -> bool:
    x, y = mine.x - victim.x, mine.y - victim.y
    nearest = passing_distance(x, y, x + mine.vx / PUSH_FADE, y + mine.vy / PUSH_FADE)
    return bool(mine.vx or mine.vy) and nearest < victim.radius + mine.radius


def aimed_at(
    victim: Cell, cells: Iterable[Cell], mines: Iterable[Mine], margin: float = 0
) -> list[Mine]:
    """A shooter counts only while it eyes the victim. A `margin` leaves out what would graze."""
    shooters = [c for c in cells if isinstance(g := c.owner.gaze, Cell) and g.owner is victim.owner]
    target = Circle(victim.x, victim.y, victim.radius - margin)
    return [
        mine
        for mine in mines
        if (is_incoming(mine, target) and mine.pushed_by is not victim.owner)
        or any(has_shot(shooter, mine, target) for shooter in shooters)
    ]
