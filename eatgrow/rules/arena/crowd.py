"""Finds which cells and mines are near each other, by keeping them sorted from left to right."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from operator import itemgetter

from eatgrow.rules.arena.things import Cell, Mine

SLACK = 45  # more than a lunge moves in half a step


class Crowd:
    def __init__(self, bodies: Iterable[Cell | Mine]) -> None:
        spans = [(body.x - body.radius, body) for body in bodies]
        spans.sort(key=itemgetter(0))
        self._lefts = [left for left, _ in spans]
        self._bodies = [body for _, body in spans]
        self._widest = 2 * max([body.radius for body in self._bodies], default=0)

    def close_pairs(self) -> list[tuple[Cell | Mine, Cell | Mine]]:
        """Every pair that touches, or may have during the step, and a few that do not."""
        pairs = []
        bodies, lefts = self._bodies, self._lefts
        for after, a in enumerate(bodies, 1):
            reach, y = a.radius + SLACK, a.y
            for b in bodies[after : bisect_right(lefts, a.x + reach, after)]:
                if abs(b.y - y) < reach + b.radius:
                    pairs.append((a, b))
        return pairs

    def near(self, x: float, y: float, reach_x: float, reach_y: float) -> list[Cell | Mine]:
        """Those whose bounding boxes reach into a box around a point."""
        first = bisect_left(self._lefts, x - reach_x - self._widest)
        return [
            body
            for body in self._bodies[first : bisect_right(self._lefts, x + reach_x)]
            if abs(body.y - y) <= reach_y + body.radius and x - body.x <= reach_x + body.radius
        ]
