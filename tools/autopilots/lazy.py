"""Ways of playing that take no thought, and so must not win."""

import math
from collections.abc import Callable
from random import Random

from eatgrow.host.host import Host
from eatgrow.rules.arena.movement import FULL_SPEED_DISTANCE
from eatgrow.rules.controls import Controls
from eatgrow.rules.geometry import Point, depth_in
from tools.autopilots.arena import ArenaPilot
from tools.autopilots.pilot import Pilot

REACH = 300
WALL_GAP = 20  # from its edge


class Parked:
    """Points at a corner, and waits."""

    def __init__(self, host: Host, rng: Random) -> None:
        self._aim = Point(rng.choice((-REACH, REACH)), rng.choice((-REACH, REACH)))

    def controls(self) -> Controls:
        return Controls(self._aim)


class Straight:
    """Goes in a straight line, and sets off anew from each wall."""

    def __init__(self, host: Host, rng: Random) -> None:
        self._world, self._player, self._rng = host.world, host.world.sole_player, rng
        self._course = rng.uniform(0, math.tau)

    def controls(self) -> Controls:
        player, bounds = self._player, self._world.bounds
        here = Point(player.x, player.y)
        for _ in range(8):
            aim = Point(REACH * math.cos(self._course), REACH * math.sin(self._course))
            depth = depth_in(Point(here.x + aim.x / 10, here.y + aim.y / 10), bounds)
            if depth > player.size + WALL_GAP or depth > depth_in(here, bounds):
                break
            self._course = self._rng.uniform(0, math.tau)
        return Controls(aim)


class WallRunner:
    """Runs round and round along the border."""

    def __init__(self, host: Host, rng: Random) -> None:
        self._world, self._player = host.world, host.world.sole_player
        self._corner, self._way = rng.randrange(4), rng.choice((-1, 1))

    def controls(self) -> Controls:
        player, (left, top, right, bottom) = self._player, self._world.bounds
        inset = min(player.size + WALL_GAP, (right - left) / 3)
        x = (left + inset, right - inset)[self._corner in (1, 2)]
        y = (top + inset, bottom - inset)[self._corner in (2, 3)]
        if math.hypot(x - player.x, y - player.y) < FULL_SPEED_DISTANCE:
            self._corner = (self._corner + self._way) % 4
        return Controls(Point(x - player.x, y - player.y))


class Grazer(ArenaPilot):
    """Seeks food and avoids danger as the autopilot does, but never attacks."""

    fights = False


LAZY: dict[str, Callable[[Host, Random], Pilot]] = {
    "parked": Parked,
    "wall-running": WallRunner,
    "straight-line": Straight,
}
