"""How a bot catches prey, which is smaller than it and therefore faster."""

import math
from collections.abc import Container

from eatgrow.rules.ai.personalities import Tactic
from eatgrow.rules.ai.senses import Plan, Sight, ahead_of
from eatgrow.rules.arena.bodies import START_RADIUS, Cell
from eatgrow.rules.arena.eating import EAT_RATIO
from eatgrow.rules.arena.kills import STILL_REELING
from eatgrow.rules.arena.movement import lunge_distance
from eatgrow.rules.geometry import (
    Box,
    Circle,
    Point,
    bearing,
    depth_in,
    distance,
    gap,
    passing_distance,
    point_from,
)

HALF = math.sqrt(0.5)
SECOND_SPLIT = 0.25  # seconds after the first
FORESIGHT = (0.3, 0.6, 1, 1.5, 2.1, 2.8)  # seconds
WALL_NEAR = 350  # from the prey's edge
HERDING = 2000
HERDING_PACE = 0.75  # as a share of the prey's speed
LANE = 120  # prey this close to the border counts as running along it
LONGEST_HEAD_OFF = 16  # seconds
BAIT_RANGE = 380  # how far beyond the reach of a split prey can be baited


def is_by_wall(prey: Cell, bounds: Box) -> bool:
    return depth_in(prey, bounds) < prey.radius + WALL_NEAR


def can_herd(sight: Sight, prey: Cell) -> bool:
    """Whether the bot is fast enough to keep up until a wall makes the prey turn."""
    me, end = sight.me, point_from(prey, bearing(sight.me, prey), HERDING)
    return me.speed >= HERDING_PACE * prey.speed and depth_in(end, sight.bounds) < 0


def is_an_opening(cell: Cell, now: int, tactics: Container[Tactic]) -> bool:
    """Whether a split or a mine has weakened the cell, in a way that these tactics can use."""
    mined_at = cell.owner.mined_at
    reeling = mined_at is not None and now - mined_at < STILL_REELING
    return (reeling and Tactic.FINISH in tactics) or (
        cell.merges_at > now and Tactic.PUNISH in tactics
    )


def cut_off(sight: Sight, prey: Cell) -> Point | None:
    """Returns the first place on the prey's course that the bot can reach in time."""
    me = sight.me
    for seconds in FORESIGHT:
        spot = ahead_of(prey, seconds, sight.bounds)
        if distance(me, spot) - 0.7 * me.radius <= me.speed * seconds:
            return spot
    return None


def head_off(me: Cell, prey: Cell, bounds: Box) -> Point | None:
    """Returns where to meet prey that runs along the border and turns at each corner."""
    lane = depth_in(prey, bounds)
    side, middle = bounds.width - 2 * lane, (bounds.left + bounds.right) / 2
    across, down = prey.x - middle, prey.y - middle
    speed = math.copysign(prey.speed, across * prey.vy - down * prey.vx)  # clockwise is above 0
    along = abs(prey.vy if abs(across) > abs(down) else prey.vx)
    if lane > prey.radius + LANE or along < 0.8 * prey.speed or side <= 0:
        return None
    half = side / 2
    if abs(down) >= abs(across):
        start = half + across if down < 0 else 2 * side + half - across
    else:
        start = side + half + down if across > 0 else 3 * side + half - down
    for seconds in range(1, LONGEST_HEAD_OFF):
        leg, way = divmod((start + speed * seconds) % (4 * side), side)
        legs = (way - half, -half), (half, way - half), (half - way, half), (-half, half - way)
        x, y = legs[int(leg) % 4]
        spot = Point(middle + x, middle + y)
        if distance(me, spot) - me.radius / 2 <= me.speed * seconds:
            return spot
    return None


def press(sight: Sight, prey: Cell) -> Point:
    """Returns a place on the prey's open side, so that it can only run along the wall."""
    spot = ahead_of(prey, 0.8, sight.bounds)
    inwards = bearing(spot, sight.bounds.centre)
    return point_from(spot, inwards, 0.3 * max(0, gap(sight.me, prey)))


def reach_of(me: Cell, splits: int) -> float:
    pieces = [me.radius * HALF**count for count in range(1, splits + 1)]
    return 0.85 * sum(map(lunge_distance, pieces)) + pieces[-1]


def can_lunge(me: Cell, prey_radius: float, splits: int) -> bool:
    piece = me.radius * HALF**splits
    return piece >= max(START_RADIUS, EAT_RATIO * prey_radius) and len(me.owner.cells) <= 2


def lunge(sight: Sight, prey: Cell, most_splits: int, judged: float) -> Plan | None:
    """Plans a split at the prey. The bot takes its reach to be `judged` times what it is."""
    me = sight.me
    for splits in range(1, most_splits + 1):
        spot = ahead_of(prey, 0.4 + SECOND_SPLIT * (splits - 1), sight.bounds)
        reach, piece = reach_of(me, splits), me.radius * HALF**splits
        if can_lunge(me, prey.radius, splits) and distance(me, spot) < judged * reach:
            course = bearing(me, spot)
            blocked = any(
                _in_path(me, course, reach, each) for each in (*sight.mines, *sight.posts)
            )
            guarded = any(
                other.radius >= EAT_RATIO * piece * judged and gap(other, prey) < 0.5 * reach
                for other in sight.cells
            )
            return None if blocked or guarded else Plan(course, splits, watching=prey.key)
    return None


def bait(sight: Sight, prey: Cell) -> Plan | None:
    """Ejects a blob within the reach of a split, to lure prey that keeps just outside it."""
    me, course = sight.me, bearing(sight.me, prey)
    beyond = distance(me, prey) - reach_of(me, 1)
    clear = not any(_in_path(me, course, distance(me, prey), mine) for mine in sight.mines)
    if clear and can_lunge(me, prey.radius, 1) and 0 < beyond < BAIT_RANGE:
        return Plan(course, eject=True, pace=0.2, watching=prey.key)
    return None


def _in_path(me: Cell, course: float, length: float, thing: Circle) -> bool:
    x, y = me.x - thing.x, me.y - thing.y
    nearest = passing_distance(x, y, x + length * math.cos(course), y + length * math.sin(course))
    return nearest < me.radius * HALF + thing.radius
