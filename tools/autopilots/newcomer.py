"""Someone who has just picked the game up: they wander about, and notice no danger."""

import math
from random import Random

from eatgrow.host.host import Host
from eatgrow.rules.controls import Controls
from eatgrow.rules.geometry import vector
from eatgrow.rules.tempo import ARENA

REACH = 200
WHIM = 0.5, 2.5  # the least and most seconds between changes of mind
HESITATES = 0.2  # the share of whims that are to stop


class Newcomer:
    def __init__(self, host: Host, rng: Random) -> None:
        self._host, self._rng = host, rng
        self._controls, self._until = Controls(), 0

    def controls(self) -> Controls:
        if self._host.age >= self._until:
            rng = self._rng
            reach = 0 if rng.random() < HESITATES else REACH
            self._controls = Controls(vector(rng.uniform(0, math.tau), reach))
            self._until = self._host.age + ARENA.steps(rng.uniform(*WHIM))
        return self._controls
