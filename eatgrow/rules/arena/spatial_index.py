"""Finds which cells and mines are near each other, by keeping them sorted from left to right."""

import math
from bisect import bisect_left, bisect_right
from operator import attrgetter
from typing import Final

from eatgrow.rules.arena.bodies import Cell, Mine
from eatgrow.rules.geometry import Circle, gap

SLACK: Final = 45.0  # more than a lunge moves in half a step
# A taller world is cut into bands, so that a search costs the same in any world.
BAND: Final = 6400

Member = Cell | Mine
MemberPair = tuple[Member, Member]


class Band:
    """The bodies of one horizontal strip, in the order of their left edges."""

    def __init__(self, bodies: list[Member], lefts: list[float]) -> None:
        self.bodies = bodies
        self.lefts = lefts

    @staticmethod
    def of(bodies: list[Member]) -> "Band":
        lefts = [body.x - body.radius for body in bodies]
        order = sorted(range(len(lefts)), key=lefts.__getitem__)
        return Band([bodies[index] for index in order], [lefts[index] for index in order])

    def add(self, body: Member) -> None:
        place = bisect_right(self.lefts, left := body.x - body.radius)
        self.bodies.insert(place, body)
        self.lefts.insert(place, left)

    def between(self, least_left: float, most_left: float) -> list[Member]:
        lefts = self.lefts
        return self.bodies[bisect_left(lefts, least_left) : bisect_right(lefts, most_left)]

    def close_pairs(self) -> list[MemberPair]:
        pairs: list[MemberPair] = []
        bodies, lefts, after = self.bodies, [*self.lefts, math.inf], 0
        for a in bodies:
            index = after = after + 1
            reach = a.radius + SLACK
            right = a.x + reach
            while lefts[index] <= right:
                b = bodies[index]
                room = reach + b.radius
                if -room < b.y - a.y < room:
                    pairs.append((a, b))
                index += 1
        return pairs


class SpatialIndex:
    """A body is in every band that it could reach into. One that is eaten stays until a rebuild."""

    def __init__(self, bands: list[Band], largest: float) -> None:
        self.bands = bands
        self.largest = largest  # the largest radius

    @staticmethod
    def of(bodies: list[Member], side: float) -> "SpatialIndex":
        largest = 0.0
        for body in bodies:
            if body.radius > largest:
                largest = body.radius
        if side <= BAND:
            return SpatialIndex([Band.of(bodies)], largest)
        bands, reach, height = [], largest + SLACK, attrgetter("y")
        bodies = sorted(bodies, key=height)
        for top in range(0, int(side), BAND):
            first = bisect_left(bodies, top - reach, key=height)
            last = bisect_right(bodies, top + BAND + reach, key=height)
            bands.append(Band.of(bodies[first:last]))
        return SpatialIndex(bands, largest)

    def admit(self, body: Member) -> bool:
        """Adds a body. Returns False if it is the largest yet, and so needs a new index."""
        if body.radius > self.largest:
            return False
        for band in self._bands_around(body.y, self.largest + SLACK):
            band.add(body)
        return True

    def close_pairs(self) -> list[MemberPair]:
        """Returns every pair that touches or may have during the step, and a few that do not."""
        return list({pair: None for band in self.bands for pair in band.close_pairs()})

    def near(self, x: float, y: float, reach_x: float, reach_y: float) -> list[Member]:
        """Returns the bodies whose bounding boxes reach into a box around a point."""
        bands, left = self._bands_around(y, reach_y), x - reach_x - 2 * self.largest
        found = []
        for band in bands:
            for body in band.between(left, x + reach_x):
                radius = body.radius
                if x - body.x <= reach_x + radius and abs(body.y - y) <= reach_y + radius:
                    found.append(body)
        return found if len(bands) == 1 else list(dict.fromkeys(found))

    def is_clear(self, place: Circle, room: float) -> bool:
        """Returns whether the gap to every body is more than `room`."""
        x, y, reach = place.x, place.y, place.radius + room + 1
        left = x - reach - 2 * self.largest
        for band in self._bands_around(y, reach):
            for body in band.between(left, x + reach):
                most = reach + body.radius
                if x - body.x <= most and abs(body.y - y) <= most and gap(place, body) <= room:
                    return False
        return True

    def _bands_around(self, y: float, reach: float) -> list[Band]:
        return self.bands[int(y - reach) // BAND if y > reach else 0 : int(y + reach) // BAND + 1]
