"""Frees a bot that is stuck, for example because it wants food that lies behind a wall."""

import math
from random import Random

from msgspec import Struct

from eatgrow.rules.ai.senses import Plan, Sight
from eatgrow.rules.geometry import Point, bearing, depth_in, distance
from eatgrow.rules.ranges import Number

PATIENCE = 1.4  # seconds
RUT, RUT_PATIENCE = 60, 1.0  # a bot that stays within this distance for this long is stuck


class StuckDetector(Struct):
    anchor: Point = Point(0, 0)
    lingered: Number = 0  # seconds spent near the anchor
    trail: tuple[tuple[Point, bool], ...] = ()  # its latest places, and which were at a wall
    desperate: bool = False  # a desperate bot ignores threats to get out
    way: Number | None = None  # the course on which it is getting away

    def way_out(self, sight: Sight, busy: bool, reaction: float, rng: Random) -> Plan | None:
        """Returns a plan to get away if the bot is stuck. This is called each time it thinks."""
        me = sight.me
        self.lingered += reaction * (0.6 if busy else 1)
        length = 1 + math.ceil(RUT_PATIENCE / reaction)
        latest = Point(me.x, me.y), depth_in(me, sight.bounds) < 0.55 * me.radius
        trail = self.trail = (*self.trail, latest)[-length:]
        self.desperate = len(trail) == length and (
            all(distance(me, place) < RUT for place, _ in trail)
            or all(pinned for _, pinned in trail)
        )
        if distance(me, self.anchor) > me.speed * PATIENCE * 0.7:
            self.anchor, self.lingered, self.way = Point(me.x, me.y), 0, None
        if self.lingered >= PATIENCE or (self.desperate and self.way is None):
            inwards = bearing(me, sight.bounds.centre)
            self.lingered, self.way = 0, inwards + rng.gauss(0, 0.4)
        return None if self.way is None else Plan(self.way)
