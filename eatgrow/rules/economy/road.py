"""The road of rewards: how much XP each step takes. `shop.py` says which look it gives."""

from bisect import bisect_right
from itertools import accumulate
from typing import NamedTuple

# The first steps come within minutes. A weak player takes one at least every other day for a
# month, and a strong one does not reach the end in that time.
STEP_COSTS = (
    50, 100, 150, 200, 250, 300, 340, 360, *[380] * 20, 450, 550, 750, 900, *[1000] * 13,
)  # fmt: skip
MARKS = (0, *accumulate(STEP_COSTS))  # the XP at which each step is taken


class Standing(NamedTuple):
    """Where some amount of XP lies on the road."""

    step: int  # the last one taken, or 0 at the start
    xp: int  # earned since that step
    cost: int  # of the next step

    @property
    def share(self) -> float:
        return self.xp / self.cost

    @property
    def xp_to_go(self) -> int:
        return self.cost - self.xp


def standing_at(xp: int) -> Standing:
    """Beyond the last look the steps go on, each at the cost of the last."""
    if xp >= MARKS[-1]:
        beyond, rest = divmod(xp - MARKS[-1], STEP_COSTS[-1])
        return Standing(len(STEP_COSTS) + beyond, rest, STEP_COSTS[-1])
    step = bisect_right(MARKS, xp) - 1
    return Standing(step, xp - MARKS[step], STEP_COSTS[step])
