"""Finds which cells and mines are near each other, by keeping them sorted from left to right."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from operator import attrgetter

from eatgrow.rules.arena.bodies import Cell, Mine

SLACK = 45  # more than a lunge moves in half a step
BAND = 6400  # a taller world is cut into bands, so that a search costs the same in any world

Member = Cell | Mine
Pair = tuple[Member, Member]


class Band:
    def __init__(self, bodies: Sequence[Member], largest: float) -> None:
        self._bodies = sorted(bodies, key=lambda body: body.x - body.radius)
        self._lefts = [body.x - body.radius for body in self._bodies]
        self._widest = 2 * largest

    def add(self, body: Member) -> None:
        place = bisect_right(self._lefts, left := body.x - body.radius)
        self._bodies.insert(place, body)
        self._lefts.insert(place, left)

    def close_pairs(self) -> list[Pair]:
        pairs = []
        bodies, lefts = self._bodies, self._lefts
        for after, a in enumerate(bodies, 1):
            reach, y = a.radius + SLACK, a.y
            for b in bodies[after : bisect_right(lefts, a.x + reach, after)]:
                if abs(b.y - y) < reach + b.radius:
                    pairs.append((a, b))
        return pairs

    def near(self, x: float, y: float, reach_x: float, reach_y: float) -> list[Member]:
        first = bisect_left(self._lefts, x - reach_x - self._widest)
        return [
            body
            for body in self._bodies[first : bisect_right(self._lefts, x + reach_x)]
            if abs(body.y - y) <= reach_y + body.radius and x - body.x <= reach_x + body.radius
        ]


class Crowd:
    """A body is in every band that it could reach into."""

    def __init__(self, bodies: Sequence[Member], side: float) -> None:
        self._largest = largest = max(map(attrgetter("radius"), bodies), default=0)
        if side <= BAND:
            self._bands = [Band(bodies, largest)]
            return
        self._bands, reach, height = [], largest + SLACK, attrgetter("y")
        bodies = sorted(bodies, key=height)
        for top in range(0, int(side), BAND):
            first = bisect_left(bodies, top - reach, key=height)
            last = bisect_right(bodies, top + BAND + reach, key=height)
            self._bands.append(Band(bodies[first:last], largest))

    def admit(self, body: Member) -> bool:
        """Far quicker than a new crowd. False for a body larger than any, which needs one."""
        if body.radius > self._largest:
            return False
        for band in self._bands[_bands_around(body.y, body.radius + SLACK)]:
            band.add(body)
        return True

    def close_pairs(self) -> list[Pair]:
        """Every pair that touches, or may have during the step, and a few that do not."""
        return list({pair: None for band in self._bands for pair in band.close_pairs()})

    def near(self, x: float, y: float, reach_x: float, reach_y: float) -> list[Member]:
        """Those whose bounding boxes reach into a box around a point."""
        bands = self._bands[_bands_around(y, reach_y)]
        if len(bands) == 1:
            return bands[0].near(x, y, reach_x, reach_y)
        return list({body: None for band in bands for body in band.near(x, y, reach_x, reach_y)})


def _bands_around(y: float, reach: float) -> slice:
    return slice(int(y - reach) // BAND if y > reach else 0, int(y + reach) // BAND + 1)
