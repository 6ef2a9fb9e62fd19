"""A thumb stick, which on a worn pad does not come back to its centre."""

import math

from eatgrow.rules.geometry import Point, clamp

CENTRE = Point(0, 0)
# These are all shares of the stick's travel.
SATURATION = 0.92  # Beyond this the stick gives full speed.
TREMBLE = 0.1  # An untouched stick stays within this of where it rests.
FURTHEST_REST = 0.6  # A stick that stays further out is being held.
REST_SECONDS = 1


class Stick:
    """It counts as let go in the dead zone, and also at the place where it was seen to rest."""

    def __init__(self, place: Point, now: float, earlier: "Stick | None" = None) -> None:
        """`earlier` is the same stick before its pad was unplugged."""
        self.tilt = CENTRE  # This is the stick's place, or the centre once it is let go.
        self.way = CENTRE  # This is where it steers, with a length from 0 to 1.
        self._anchor = place
        self._rest: Point = (
            earlier._rest if earlier and math.hypot(*place) > FURTHEST_REST else place
        )
        self._anchored_at = now

    def follow(self, place: Point, now: float, dead_zone: float, playing: bool) -> bool:
        """Take in the stick's place, and return whether a thumb has just moved it."""
        length = math.hypot(*place)
        if moved := math.dist(place, self._anchor) > TREMBLE:
            self._anchor, self._anchored_at = place, now
            if math.hypot(*self._rest) > SATURATION - TREMBLE:  # It was held, and is not stuck.
                self._rest = CENTRE
        # Only in a round does anyone hold a stick still part of the way out.
        could_rest = length <= (dead_zone if playing else FURTHEST_REST)
        if could_rest and now - self._anchored_at >= REST_SECONDS:
            self._rest = place
        if length <= dead_zone or math.dist(place, self._rest) <= TREMBLE:
            self.tilt = self.way = CENTRE
            return False
        strength = clamp((length - dead_zone) / (SATURATION - dead_zone), 0, 1)
        self.tilt = place
        self.way = Point(place.x / length * strength, place.y / length * strength)
        return moved
