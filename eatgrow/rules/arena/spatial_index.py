"""Finds which cells and mines are near each other, by keeping them sorted from left to right."""

import math
from bisect import insort
from operator import attrgetter
from typing import Final

from eatgrow.rules.arena.bodies import Body, Cell, Mine
from eatgrow.rules.geometry import Circle, gap

SLACK: Final = 45.0  # more than a lunge moves in half a step
# A taller world is cut into bands, so that a search costs the same in any world.
BAND: Final = 6400
LEFT: Final = attrgetter("indexed_left")

Member = Cell | Mine
MemberPair = tuple[Member, Member]
Band = list[Member]  # the bodies of one horizontal strip, in the order of their left edges


class SpatialIndex:
    """A body is in every band that it could reach into. One that is eaten stays until a rebuild."""

    def __init__(self, bands: list[Band], largest: float) -> None:
        self.bands = bands
        self.largest = largest  # the largest radius

    @staticmethod
    def of(bodies: list[Member], side: float) -> "SpatialIndex":
        """An earlier index of the same bodies is of no use after this."""
        largest = 0.0
        body: Body  # Compiled code is slow to set an attribute of a union.
        for body in bodies:
            radius = body.radius
            body.indexed_left = body.x - radius
            if radius > largest:
                largest = radius
        in_order = sorted(bodies, key=LEFT)
        if side <= BAND:
            return SpatialIndex([in_order], largest)
        if _has_ties(in_order):
            in_order.sort(key=attrgetter("indexed_left", "y"))
        return SpatialIndex(_cut(in_order, 0, math.ceil(side / BAND), largest + SLACK), largest)

    def admit(self, body: Member) -> bool:
        """Adds a body. Returns False if it is the largest yet, and so needs a new index."""
        if body.radius > self.largest:
            return False
        body.indexed_left = body.x - body.radius
        for band in self._bands_around(body.y, self.largest + SLACK):
            insort(band, body, key=LEFT)
        return True

    def close_pairs(self) -> list[MemberPair]:
        """Returns every pair that touches or may have during the step, and a few that do not."""
        pairs: list[MemberPair] = []
        for band in self.bands:
            after, count = 0, len(band)
            for a in band:
                index = after = after + 1
                reach = a.radius + SLACK
                right = a.x + reach
                while index < count and (b := band[index]).indexed_left <= right:
                    room = reach + b.radius
                    if -room < b.y - a.y < room:
                        pairs.append((a, b))
                    index += 1
        return pairs if len(self.bands) == 1 else list(dict.fromkeys(pairs))

    def near(self, x: float, y: float, reach_x: float, reach_y: float) -> list[Member]:
        """Returns the bodies whose bounding boxes reach into a box around a point."""
        bands, found = self._bands_around(y, reach_y), []
        for band in bands:
            for body in self._across(band, x, reach_x):
                radius = body.radius
                if x - body.x <= reach_x + radius and abs(body.y - y) <= reach_y + radius:
                    found.append(body)
        return found if len(bands) == 1 else list(dict.fromkeys(found))

    def is_clear(self, place: Circle, room: float) -> bool:
        """Returns whether the gap to every body is more than `room`."""
        x, y, reach = place.x, place.y, place.radius + room + 1
        for band in self._bands_around(y, reach):
            for body in self._across(band, x, reach):
                most = reach + body.radius
                if x - body.x <= most and abs(body.y - y) <= most and gap(place, body) <= room:
                    return False
        return True

    def _across(self, band: Band, x: float, reach: float) -> Band:
        """Returns the bodies that may come within reach of a vertical line."""
        first = _count_before(band, x - reach - 2 * self.largest, or_at=False)
        return band[first : _count_before(band, x + reach, or_at=True)]

    def _bands_around(self, y: float, reach: float) -> list[Band]:
        return self.bands[int(y - reach) // BAND if y > reach else 0 : int(y + reach) // BAND + 1]


def _count_before(band: Band, x: float, or_at: bool) -> int:
    """A binary search. `bisect` would make an object of each compiled number that it looks at."""
    low, high = 0, len(band)
    while low < high:
        middle = (low + high) // 2
        left = band[middle].indexed_left
        if left < x or (or_at and left == x):
            low = middle + 1
        else:
            high = middle
    return low


def _has_ties(in_order: Band) -> bool:
    before = math.inf
    for body in in_order:
        if body.indexed_left == before:
            return True
        before = body.indexed_left
    return False


def _cut(in_order: Band, first: int, end: int, reach: float) -> list[Band]:
    """Deals the bodies out to a run of bands, by halving the run."""
    if end - first == 1:
        return [in_order]
    middle = (first + end) // 2
    lowest, highest = middle * BAND + reach, middle * BAND - reach
    above = [body for body in in_order if body.y <= lowest]
    below = [body for body in in_order if body.y >= highest]
    return _cut(above, first, middle, reach) + _cut(below, middle, end, reach)
