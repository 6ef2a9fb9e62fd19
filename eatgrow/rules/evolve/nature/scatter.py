"""Round patches of ground, one to each square of a grid, which follow from a seed."""

import math
from functools import lru_cache
from random import Random
from typing import NamedTuple

from eatgrow.rules.geometry import Box


class Patch(NamedTuple):
    x: float
    y: float
    radius: float
    angle: float  # which way it faces
    column: int
    row: int


class Scatter(NamedTuple):
    """No patch leaves its square, so finding the one under a player takes a single look."""

    pitch: int
    radii: tuple[int, int]
    margin: int = 0  # the least gap between a patch and the side of its square
    stagger: float = 0.5  # the share of a square by which every other row is shifted

    def near(self, layout: int, x: float, y: float) -> Patch:
        """Returns the patch of the square that holds a place."""
        row = int(y // self.pitch)
        return self.patch(layout, math.floor(x / self.pitch + row % 2 * self.stagger), row)

    def within(self, layout: int, box: Box) -> list[Patch]:
        """Returns the patches of the squares that a box touches."""
        pitch = self.pitch
        return [
            self.patch(layout, column, row)
            for row in range(int(box.top // pitch), math.ceil(box.bottom / pitch))
            for column in range(
                math.floor(box.left / pitch + row % 2 * self.stagger),
                math.ceil(box.right / pitch + row % 2 * self.stagger),
            )
        ]

    @lru_cache(maxsize=512)  # noqa: B019
    def patch(self, layout: int, column: int, row: int) -> Patch:
        rng = Random(f"{layout} {column} {row}")
        radius = rng.uniform(*self.radii)
        slack = self.pitch / 2 - radius - self.margin
        x = (column + 0.5 - row % 2 * self.stagger) * self.pitch + rng.uniform(-slack, slack)
        y = (row + 0.5) * self.pitch + rng.uniform(-slack, slack)
        return Patch(x, y, radius, rng.uniform(0, math.tau), column, row)
