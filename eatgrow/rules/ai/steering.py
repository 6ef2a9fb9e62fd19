"""A rival's choice of course among threats, obstacles and walls."""

import math

from eatgrow.rules.ai.senses import Sight
from eatgrow.rules.geometry import Circle, depth_in, gap

TURNS = [turn * math.tau / 12 for turn in (0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6)]
CLEARANCE = 25
CLOSING_MARGIN = 110  # the extra gap to keep from a border that is closing in
OBSTACLE_COST = 12  # this outweighs a threat, so that no bot flees onto a mine


def safest_course(
    sight: Sight,
    wanted: float,
    stride: float,
    threats: list[tuple[Circle, float]],
    presses: bool,
) -> float:
    """Returns the angle nearest to `wanted` along which `stride` units are safe.

    Each threat comes with the distance to keep from its centre. A bot that `presses` ignores
    posts, and avoids a wall only once it touches it.
    """
    me, bounds = sight.me, sight.bounds
    solids: list[Circle] = [*sight.mines, *(() if presses else sight.posts)]
    obstacles = [
        (each.x - piece.x, each.y - piece.y, piece.radius + each.radius + CLEARANCE)
        for piece in me.owner.cells
        for each in solids
        if gap(piece, each) < stride + CLEARANCE
    ]
    inset = min(me.radius * 0.7 + 10 + CLOSING_MARGIN * (bounds.left > 0), bounds.width / 3)
    if presses and depth_in(me, bounds) > me.radius * 0.7 and len(me.owner.cells) == 1:
        inset = -stride
    left, top = bounds.left + inset, bounds.top + inset
    right, bottom = bounds.right - inset, bounds.bottom - inset
    best, least = wanted, math.inf
    for turn in TURNS:
        cost = abs(turn) * 0.3
        if cost >= least:
            break
        dx, dy = math.cos(wanted + turn), math.sin(wanted + turn)
        x, y = me.x + dx * stride, me.y + dy * stride
        if not (left < x < right and top < y < bottom):
            cost += 18 * (max(0, left - x, x - right) + max(0, top - y, y - bottom)) / stride
        for threat, keep in threats:
            cost += 5 * max(0, keep - math.hypot(threat.x - x, threat.y - y)) / stride
        for ox, oy, room in obstacles:
            ahead = ox * dx + oy * dy
            if ahead > 0 and math.hypot(max(0, ahead - stride), ox * dy - oy * dx) < room:
                cost += OBSTACLE_COST
        if cost < least:
            best, least = wanted + turn, cost
    return best
