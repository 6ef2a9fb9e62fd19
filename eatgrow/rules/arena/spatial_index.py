"""Finds which cells and mines are near each other, by keeping them sorted from left to right."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple, Self

from eatgrow.rules.arena.bodies import Cell, Mine
from eatgrow.rules.geometry import Circle, gap

SLACK = 45.0  # more than a lunge moves in half a step
BAND = 6400  # a taller world is cut into bands, so that a search costs the same in any world

Member = Cell | Mine
MemberPair = tuple[Member, Member]


class Band(NamedTuple):
    """The bodies of one horizontal strip, in the order of their left edges."""

    bodies: list[Member]
    lefts: list[float]

    @classmethod
    def of(cls, bodies: Sequence[Member]) -> Self:
        lefts = [body.x - body.radius for body in bodies]
        order = sorted(range(len(lefts)), key=lefts.__getitem__)
        return cls([bodies[index] for index in order], [lefts[index] for index in order])

    def add(self, body: Member) -> None:
        place = bisect_right(self.lefts, left := body.x - body.radius)
        self.bodies.insert(place, body)
        self.lefts.insert(place, left)

    def close_pairs(self) -> list[MemberPair]:
        pairs = []
        bodies, lefts = self.bodies, [*self.lefts, math.inf]
        for index, a in enumerate(bodies, 1):
            reach = a.radius + SLACK
            right = a.x + reach
            while lefts[index] <= right:
                b = bodies[index]
                if -(room := reach + b.radius) < b.y - a.y < room:
                    pairs.append((a, b))
                index += 1
        return pairs


class SpatialIndex(NamedTuple):
    """A body is in every band that it could reach into. One that is eaten stays until a rebuild."""

    bands: list[Band]
    largest: float  # the largest radius

    @classmethod
    def of(cls, bodies: Sequence[Member], side: float) -> Self:
        largest = max(map(attrgetter("radius"), bodies), default=0)
        if side <= BAND:
            return cls([Band.of(bodies)], largest)
        bands, reach, height = [], largest + SLACK, attrgetter("y")
        bodies = sorted(bodies, key=height)
        for top in range(0, int(side), BAND):
            first = bisect_left(bodies, top - reach, key=height)
            last = bisect_right(bodies, top + BAND + reach, key=height)
            bands.append(Band.of(bodies[first:last]))
        return cls(bands, largest)

    def admit(self, body: Member) -> bool:
        """Adds a body. Returns False if it is the largest yet, and so needs a new index."""
        if body.radius > self.largest:
            return False
        for band in self.bands[_bands_around(body.y, body.radius + SLACK)]:
            band.add(body)
        return True

    def close_pairs(self) -> list[MemberPair]:
        """Returns every pair that touches or may have during the step, and a few that do not."""
        return list({pair: None for band in self.bands for pair in band.close_pairs()})

    def near(self, x: float, y: float, reach_x: float, reach_y: float) -> list[Member]:
        """Returns the bodies whose bounding boxes reach into a box around a point."""
        bands, left = self.bands[_bands_around(y, reach_y)], x - reach_x - 2 * self.largest
        found = [
            body
            for bodies, lefts in bands
            for body in bodies[bisect_left(lefts, left) : bisect_right(lefts, x + reach_x)]
            if abs(body.y - y) <= reach_y + body.radius and x - body.x <= reach_x + body.radius
        ]
        return found if len(bands) == 1 else list(dict.fromkeys(found))

    def is_clear(self, place: Circle, room: float) -> bool:
        """Returns whether the gap to every body is more than `room`."""
        x, y, reach = place.x, place.y, place.radius + room + 1
        left = x - reach - 2 * self.largest
        for bodies, lefts in self.bands[_bands_around(y, reach)]:
            for body in bodies[bisect_left(lefts, left) : bisect_right(lefts, x + reach)]:
                if abs(body.y - y) <= reach + body.radius and gap(place, body) <= room:
                    return False
        return True


def _bands_around(y: float, reach: float) -> slice:
    return slice(int(y - reach) // BAND if y > reach else 0, int(y + reach) // BAND + 1)
