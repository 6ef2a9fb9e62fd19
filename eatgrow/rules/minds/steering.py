"""A rival's choice of course among threats, obstacles and walls."""

import math
from collections.abc import Sequence

from eatgrow.rules.arena.bodies import Cell
from eatgrow.rules.geometry import Box, Circle

TURNS = [turn * math.tau / 12 for turn in (0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6)]
CLEARANCE = 25


def bearing(start: Circle, x: float, y: float) -> float:
    return math.atan2(y - start.y, x - start.x)


def safest_course(
    me: Cell,
    wanted: float,
    stride: float,
    threats: Sequence[tuple[Cell, float]],
    obstacles: Sequence[Circle],
    bounds: Box,
) -> float:
    """The angle nearest to `wanted` along which `stride` units are safe.

    Each threat comes with the distance to keep from its centre.
    """
    inset = min(me.radius * 0.7 + 10, bounds.width / 3)
    left, top = bounds.left + inset, bounds.top + inset
    right, bottom = bounds.right - inset, bounds.bottom - inset
    best, least = wanted, math.inf
    for turn in TURNS:
        cost = abs(turn) * 0.3
        if cost >= least:
            break
        dx, dy = math.cos(wanted + turn), math.sin(wanted + turn)
        x, y = me.x + dx * stride, me.y + dy * stride
        cost += 14 * (max(0, left - x, x - right) + max(0, top - y, y - bottom)) / stride
        for threat, keep in threats:
            cost += 5 * max(0, keep - math.hypot(threat.x - x, threat.y - y)) / stride
        for obstacle in obstacles:
            ox, oy = obstacle.x - me.x, obstacle.y - me.y
            ahead, room = ox * dx + oy * dy, me.radius + obstacle.radius + CLEARANCE
            if ahead > 0 and math.hypot(max(0, ahead - stride), ox * dy - oy * dx) < room:
                cost += 4
        if cost < least:
            best, least = wanted + turn, cost
    return best
