"""Where a cell of one size can get to, among things that it cannot pass."""

import math
from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate
from random import Random

from eatgrow.rules.arena.bodies import START_MASS
from eatgrow.rules.arena.movement import EJECT_COST, WALL_OVERLAP
from eatgrow.rules.geometry import Circle, Point

SLIMMEST = math.sqrt(START_MASS + EJECT_COST)  # ejecting takes any cell down to this or less
ROW = 2  # world units

Interval = tuple[float, float]


class ReachableArea:
    """The places for the cell's centre, kept as the open spans of thin rows across the field."""

    def __init__(
        self, side: float, obstacles: Iterable[Circle], radius: float, start: Circle | None = None
    ) -> None:
        """Without a start, the reach is every place where the cell would fit."""
        self._radius = radius
        self._inset = radius * (1 - WALL_OVERLAP)
        rows = _open_spans(side, self._inset, obstacles, radius)
        regions = _regions(rows)
        if start is None:
            self._spans = [span for region in regions for span in region]
        else:
            self._spans = min(regions, key=lambda each: self._distance(each, start), default=[])
        self._rows: dict[int, list[Interval]] = {}
        for row, span in self._spans:
            self._rows.setdefault(row, []).append(span)
        self._lengths = list(accumulate(right - left for _, (left, right) in self._spans))
        # This is the reachable share of all the places where the cell would fit.
        self.share = _length(self._spans) / (sum(map(_length, regions)) or math.inf)
        self.area = _length(self._spans) * ROW

    def covers(self, thing: Circle, slack: float = 0) -> bool:
        """Whether the cell can get over a thing's centre, as it must to eat a pellet."""
        reach, middle = self._radius - ROW + slack, round((thing.y - self._inset) / ROW)
        for away in range(int(reach / ROW)):
            across = math.sqrt(reach**2 - (away * ROW) ** 2)
            for row in (middle - away, middle + away):
                for left, right in self._rows.get(row, ()):
                    if left - across < thing.x < right + across:
                        return True
        return False

    def random_point(self, rng: Random) -> Point:
        """Returns a reachable place. The `area` must not be 0."""
        along = rng.uniform(0, self._lengths[-1])
        row, span = self._spans[min(bisect_right(self._lengths, along), len(self._spans) - 1)]
        return Point(rng.uniform(*span), self._inset + row * ROW)

    def _distance(self, region: list[tuple[int, Interval]], to: Circle) -> float:
        return min(
            math.hypot(max(left - to.x, 0, to.x - right), self._inset + row * ROW - to.y)
            for row, (left, right) in region
        )


def _length(region: list[tuple[int, Interval]]) -> float:
    return sum(right - left for _, (left, right) in region)


def _open_spans(
    side: float, inset: float, obstacles: Iterable[Circle], radius: float
) -> list[list[Interval]]:
    blocked: list[list[Interval]] = [[] for _ in range(int((side - 2 * inset) / ROW) + 1)]
    for obstacle in obstacles:
        reach, y = obstacle.radius + radius, obstacle.y - inset
        first, last = math.ceil((y - reach) / ROW), math.floor((y + reach) / ROW)
        for row in range(max(0, first), min(len(blocked), last + 1)):
            half = math.sqrt(max(0, reach**2 - (row * ROW - y) ** 2))
            blocked[row].append((obstacle.x - half, obstacle.x + half))
    rows = []
    for spans in blocked:
        edge, row_spans = inset, []
        for left, right in sorted([*spans, (side - inset, math.inf)]):
            if left > edge:
                row_spans.append((edge, left))
            edge = max(edge, right)
        rows.append(row_spans)
    return rows


def _regions(rows: list[list[Interval]]) -> list[list[tuple[int, Interval]]]:
    """Groups the spans into connected regions."""
    unseen = {row: list(spans) for row, spans in enumerate(rows)}
    regions = []
    for first, spans in unseen.items():
        while spans:
            region = [(first, spans.pop())]
            for row, (left, right) in region:  # the list grows during the loop
                for other in (row - 1, row + 1):
                    for span in [s for s in unseen.get(other, ()) if s[0] < right and left < s[1]]:
                        unseen[other].remove(span)
                        region.append((other, span))
            regions.append(region)
    return regions
