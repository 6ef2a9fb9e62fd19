"""The kick that a blow gives the picture. It moves no camera, so it never disturbs the aim."""

import math

from eatgrow.rules.geometry import Point

SECONDS = 0.42
SWINGS = 2.5  # to and fro, before it has died away
MAX_SHIFT = 16  # interface units


class Jolt:
    def __init__(self) -> None:
        self.shift = Point(0, 0)  # in interface units
        self._way = Point(0, 0)
        self._strength = 0.0
        self._left = 0.0  # the share of its time

    def kick(self, strength: float, angle: float) -> None:
        """`strength` is from 0 to 1. A weak kick does not cut a stronger one short."""
        if strength >= self._strength * self._left:
            self._way = Point(math.cos(angle), math.sin(angle))
            self._strength, self._left = min(1, strength), 1

    def tick(self, seconds: float) -> None:
        if not self._left:
            return
        self._left = max(0, self._left - seconds / SECONDS)
        gone, force = 1 - self._left, self._strength * self._left**2
        swing = MAX_SHIFT * force * math.sin(gone * SWINGS * math.tau)
        self.shift = Point(self._way.x * swing, self._way.y * swing)
