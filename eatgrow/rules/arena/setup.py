"""The choices that make one arena differ from another."""

import math
from dataclasses import dataclass, replace
from itertools import cycle, islice
from typing import Annotated

from msgspec import Meta

from eatgrow.rules.arena.bodies import START_RADIUS, ContestantSpec
from eatgrow.rules.ranges import (
    MAX_CAST,
    MAX_COUNT,
    MAX_FOOD,
    MAX_SIDE,
    Count,
    Pair,
    Positive,
    Word,
)

SIZES = {"standard": 1, "huge": 10}  # Each multiplies the area, and all that is in it.
PERSONALITIES = ("grazer", "coward", "hunter", "ambusher")


@dataclass(frozen=True)
class Setup:
    side: Annotated[float, Meta(ge=500, le=MAX_SIDE)]
    pellets: Annotated[int, Meta(ge=0, le=MAX_FOOD)]
    mines: Count
    rivals: Annotated[tuple[ContestantSpec, ...], Meta(max_length=MAX_CAST)]
    difficulty: Word
    seconds: Annotated[int, Meta(ge=1, le=MAX_COUNT)] = 180
    player_size: Positive = START_RADIUS
    pellets_regrow: bool = True
    start: Pair | None = None  # where the first player starts, if not in the middle

    def scaled(self, area: float) -> "Setup":
        """Returns it with this share of its area, its pellets and its mines."""
        pellets, mines = round(self.pellets * area), round(self.mines * area)
        return replace(self, side=round(self.side * math.sqrt(area)), pellets=pellets, mines=mines)


def standard_setup(difficulty: str, size: str = "standard") -> Setup:
    times = SIZES[size]
    rivals = tuple(map(ContestantSpec, islice(cycle(PERSONALITIES), 30 * times)))
    return Setup(round(6000 * times**0.5), 3000 * times, 25 * times, rivals, difficulty)
