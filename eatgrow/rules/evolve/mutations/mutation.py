"""The base class of mutations, with its hooks, and the helper that each hook is given."""

import math
from typing import NamedTuple, TypeVar

from eatgrow.rules.arena.beasts import Beast, threat_to
from eatgrow.rules.arena.bodies import START_MASS, Cell, Contestant
from eatgrow.rules.arena.eating import Threat
from eatgrow.rules.arena.world import World
from eatgrow.rules.beasts.moves import creatures_near, report
from eatgrow.rules.controls import Controls
from eatgrow.rules.events import IncidentKind
from eatgrow.rules.geometry import Circle
from eatgrow.rules.tempo import ARENA

Value = TypeVar("Value")


class Carrier(NamedTuple):
    """A living player, as one of its mutations sees it."""

    world: World
    player: Contestant
    key: str

    @property
    def cell(self) -> Cell:
        return self.player.largest

    def by_rank(self, *values: Value) -> Value:
        return values[self.player.mutations[self.key] - 1]

    def has(self, other: str) -> bool:
        return other in self.player.mutations

    def is_running(self, timer: str = "") -> bool:
        return self.world.age < max(self.world.saved_ints[self.key + timer], default=0)

    def start(self, seconds: float, timer: str = "") -> None:
        """Starts a timer. The timer with no name is the mutation's cooldown."""
        self.world.saved_ints[self.key + timer] = [self.world.age + ARENA.steps(seconds)]

    def every(self, seconds: float) -> bool:
        return self.world.age % ARENA.steps(seconds) == 0

    @property
    def heading(self) -> float:
        return math.atan2(self.player.aim_y, self.player.aim_x)

    @property
    def is_still(self) -> bool:
        return math.hypot(self.cell.vx, self.cell.vy) < 0.35 * self.cell.speed

    def creatures(self, threat: Threat, place: Circle, reach: float) -> list[Beast]:
        """Returns the creatures near a place that are prey or a danger, the nearest first."""
        near = creatures_near(self.world, place, reach)
        return [each for each in near if threat_to(each, self.cell) is threat]

    def report(self, kind: IncidentKind, place: Circle | None = None) -> None:
        report(self.world, kind, place or self.cell, self.key)


class Mutation:
    """A mutation keeps its timers in `world.saved_ints`, where a snapshot finds them.
    them.
    """

    slot: str | None = None  # the control that it takes over; no other mutation may share it
    partner: str | None = None  # another that it combines with
    wears_out = False  # whether it disappears from the body during its cooldown

    def steer(self, carrier: Carrier, controls: Controls) -> Controls:
        return controls

    def set_traits(self, carrier: Carrier) -> None:
        """Set the player's traits and haste, which are reset before each step."""

    def act(self, carrier: Carrier) -> None:
        """This is called in each step, after the meals."""

    def spares(self, carrier: Carrier, cell: Cell, fatal: bool) -> bool:
        return False


def shrink(cell: Cell, share: float) -> None:
    """Leaves a cell this share of its mass, but never takes it below the starting mass."""
    cell.set_mass(max(min(cell.mass, START_MASS), share * cell.mass))
