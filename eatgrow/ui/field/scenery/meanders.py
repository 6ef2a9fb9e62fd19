"""Turns the straight lines and square corners of a current into the curves of a river."""

import math
from collections.abc import Sequence
from itertools import pairwise

from eatgrow.rules.geometry import Point, distance

OUTER_BEND, INNER_BEND = 380, 250  # the radius of each bank where a stream turns


def rounded(corners: Sequence[Point], radii: Sequence[float], closed: bool) -> list[Point]:
    """Returns a line through the corners, which cuts each one if its sides are long enough."""
    points = []
    for index, (corner, radius) in enumerate(zip(corners, radii, strict=True)):
        before, after = corners[index - 1], corners[(index + 1) % len(corners)]
        if not closed and index in (0, len(corners) - 1):
            points.append(corner)
            continue
        # It takes at most half of a side, as the next corner needs the rest.
        reach = min(radius, distance(corner, before) / 2, distance(corner, after) / 2)
        start, end = _towards(corner, before, reach), _towards(corner, after, reach)
        for step in range(13):
            turn = math.pi / 2 * step / 12
            first, last = 1 - math.sin(turn), 1 - math.cos(turn)
            x = corner.x + (start.x - corner.x) * first + (end.x - corner.x) * last
            y = corner.y + (start.y - corner.y) * first + (end.y - corner.y) * last
            points.append(Point(x, y))
    return points + points[:1] if closed else points


def evenly(line: Sequence[Point], step: float) -> list[Point]:
    """Returns points at equal distances along a line, with both of its ends."""
    lengths = [distance(start, end) for start, end in pairwise(line)]
    step = sum(lengths) / max(40, round(sum(lengths) / step))
    points, ahead = [], 0.0
    for (start, end), length in zip(pairwise(line), lengths, strict=True):
        while ahead < length - 1e-6:
            share = max(0, ahead) / length
            points.append(
                Point(start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share)
            )
            ahead += step
        ahead -= length
    return [*points, line[-1]]


def smoothed(ring: list[Point]) -> list[Point]:
    """Eases the kinks out of a closed line, such as the step between two uneven boxes."""
    xs, ys = zip(*ring[-4:-1], *ring, *ring[1:4], strict=True)
    return [Point(sum(xs[n : n + 7]) / 7, sum(ys[n : n + 7]) / 7) for n in range(len(ring))]


def meander(point: Point, strength: float) -> Point:
    """Bends the whole plane a little. Banks and foam go through it alike, so they stay in step."""
    x, y = point
    across = 34 * math.sin(y / 150 + x / 900) + 9 * math.sin(y / 71 - x / 170 + 2)
    down = 34 * math.sin(x / 150 - y / 900 + 1) + 9 * math.sin(x / 71 + y / 170)
    return Point(x + across * strength, y + down * strength)


def _towards(corner: Point, other: Point, reach: float) -> Point:
    share = reach / (distance(corner, other) or 1)
    return Point(corner.x + (other.x - corner.x) * share, corner.y + (other.y - corner.y) * share)
