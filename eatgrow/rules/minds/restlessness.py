"""Keeps a rival from getting nowhere, as by food that a wall keeps from it."""

from random import Random

from eatgrow.rules.geometry import Point, bearing, depth_in, distance
from eatgrow.rules.minds.senses import Plan, Sight

PATIENCE = 1.4  # seconds
RUT, RUT_PATIENCE = 45, 1.5  # a distance, and the seconds for which it may keep within that


class Restlessness:
    def __init__(self, rng: Random, reaction: float) -> None:
        self._rng = rng
        self._reaction = reaction
        self._anchor = self._rut = Point(0, 0)
        self._lingered = self._dithered = 0.0  # seconds near each
        self._way_out: Plan | None = None

    @property
    def desperate(self) -> bool:
        """Then it makes a dash past whatever has it cornered."""
        return self._dithered >= RUT_PATIENCE

    def way_out(self, sight: Sight, busy: bool) -> Plan | None:
        """Asked at each look."""
        me, (left, top, right, bottom) = sight.me, sight.bounds
        self._lingered += self._reaction * (0.6 if busy else 1)
        self._dithered += self._reaction
        pinned = depth_in(me, sight.bounds) < 0.55 * me.radius
        if distance(me, self._rut) > RUT and not pinned:
            self._rut, self._dithered = Point(me.x, me.y), 0
        if distance(me, self._anchor) > me.speed * PATIENCE * 0.7:
            self._anchor, self._lingered, self._way_out = Point(me.x, me.y), 0, None
        if self._lingered >= PATIENCE or (self._dithered >= RUT_PATIENCE and not self._way_out):
            inwards = bearing(me, (left + right) / 2, (top + bottom) / 2)
            self._lingered, self._way_out = 0, Plan(inwards + self._rng.gauss(0, 0.4))
        return self._way_out
