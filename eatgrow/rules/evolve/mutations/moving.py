"""Mutations that change how the player gets about."""

import math

from eatgrow.rules.arena.bodies import Contestant
from eatgrow.rules.arena.eating import Threat
from eatgrow.rules.arena.movement import LUNGE_FADE, keep_inside
from eatgrow.rules.beasts.moves import stun
from eatgrow.rules.controls import Controls
from eatgrow.rules.events import IncidentKind, Split
from eatgrow.rules.evolve.mutations.mutation import Carrier, Figure, Mutation, is_still, shrink
from eatgrow.rules.geometry import Box, point_from, vector
from eatgrow.rules.tempo import ARENA


class SplitMove(Mutation):
    """A move that takes the place of splitting."""

    slot, wears_out = "split", True
    wait: Figure

    def steer(self, carrier: Carrier, controls: Controls) -> Controls:
        if controls.split and not carrier.is_running():
            carrier.start(carrier.value(self.wait))
            heading = math.atan2(controls.aim.y, controls.aim.x)
            self.leap(carrier.player, heading, carrier.world.bounds)
            carrier.report(IncidentKind.DASHED)
        return controls._replace(split=False)

    def set_traits(self, carrier: Carrier) -> None:
        carrier.player.traits.leaps_from = carrier.recall()

    def leap(self, player: Contestant, heading: float, bounds: Box) -> None:
        """Moves the cells. It needs no world, so that a guest can predict it."""


class Dash(SplitMove):
    """At the top rank, a catch makes the next dash ready at once."""

    wait = Figure("wait", (2.4, 1.6, 1))
    length = 380

    def leap(self, player: Contestant, heading: float, bounds: Box) -> None:
        for cell in player.cells:
            cell.lunge_x, cell.lunge_y = vector(heading, self.length * LUNGE_FADE)

    def digest(self, carrier: Carrier) -> None:
        if carrier.has_trick and carrier.catches:
            carrier.start(0)


class Blink(SplitMove):
    """At the top rank, landing stuns the attackers near by."""

    wait = Figure("wait", (3, 2, 1.2))
    length, kept, shield_seconds, landing_reach = 360, 0.96, 0.6, 140

    def leap(self, player: Contestant, heading: float, bounds: Box) -> None:
        player.shield = max(player.shield, ARENA.steps(self.shield_seconds))
        for cell in player.cells:
            cell.x, cell.y = point_from(cell, heading, self.length)
            shrink(cell, self.kept)
            keep_inside(cell, bounds)

    def act(self, carrier: Carrier) -> None:
        if carrier.has_trick and carrier.was_used:
            carrier.daze(self.landing_reach, 1.5)


class Puff(SplitMove):
    """At the top rank, each catch keeps the player swollen for longer."""

    wears_out = False
    wait = Figure("wait", (7, 5.5, 4))
    seconds, bulk, haste, second_wind = 2.2, 1.6, 0.85, 1.2

    def set_traits(self, carrier: Carrier) -> None:
        super().set_traits(carrier)
        if carrier.was_used:
            carrier.start(self.seconds, " swollen")
        if carrier.is_running(" swollen"):
            carrier.player.traits.bulk *= self.bulk
            carrier.player.traits.haste *= self.haste

    def digest(self, carrier: Carrier) -> None:
        if carrier.has_trick and carrier.is_running(" swollen") and carrier.catches:
            later = carrier.world.age + ARENA.steps(self.second_wind)
            carrier.remember(max(later, carrier.recall(" swollen")), " swollen")


class Elastic(Mutation):
    """At the top rank, nothing can hurt the player for a moment after a split."""

    slot = "split"
    seconds = Figure("rejoins", (1.5, 0.9, 0.5))
    shield_seconds, shield_wait = 0.7, 2

    def act(self, carrier: Carrier) -> None:
        world, player = carrier.world, carrier.player
        latest = world.age + ARENA.steps(carrier.value(self.seconds))
        for cell in player.cells:
            cell.merges_at = min(cell.merges_at, latest)
        has_split = any(isinstance(e, Split) and e.half.owner == player.id for e in world.events)
        if carrier.has_trick and has_split and not carrier.is_running():
            carrier.shield(self.shield_seconds)
            carrier.start(self.shield_wait)


class Fins(Mutation):
    """Speed builds up over a second on a straight course.

    At the top rank, the wake of full speed stuns the attackers that the player passes.
    """

    boost = Figure("speed", (0.35, 0.5, 0.65))
    straight, wake = 0.5, 70  # radians off course, and units beside the cell
    wake_wait = 2

    def set_traits(self, carrier: Carrier) -> None:
        traits, memory = carrier.player.traits, carrier.part(" fins")
        traits.run = self.run_after(carrier.player, memory.recall())
        traits.haste *= self.haste_of(traits.run, carrier.rank)
        memory.remember(traits.run)

    def run_after(self, player: Contestant, run: int) -> int:
        """Counts one more step on a straight course. This and `haste_of` serve guests too."""
        cell, heading = player.largest, math.atan2(player.aim_y, player.aim_x)
        turn = math.remainder(heading - math.atan2(cell.vy, cell.vx), math.tau)
        return 0 if abs(turn) > self.straight or is_still(cell) else min(ARENA.rate, run + 1)

    def haste_of(self, run: int, rank: int) -> float:
        return 1 + self.boost.at(rank) * run / ARENA.rate

    def act(self, carrier: Carrier) -> None:
        at_full_speed = carrier.player.traits.run == ARENA.rate
        if carrier.has_trick and at_full_speed and carrier.every() and not carrier.is_running():
            for beast in carrier.creatures(Threat.DANGER, carrier.cell, self.wake)[:1]:
                stun(carrier.world, beast, 1.5)
                carrier.start(self.wake_wait)


class Frenzy(Mutation):
    """A catch brings a burst of speed. Between catches the player wastes away.

    At the top rank, a wound brings the burst too.
    """

    seconds = Figure("lasts", (2.5, 3.5, 5))
    haste, kept_each_second = 1.45, 0.994

    def set_traits(self, carrier: Carrier) -> None:
        if carrier.is_running(" rush"):
            carrier.player.traits.haste *= self.haste

    def digest(self, carrier: Carrier) -> None:
        if carrier.catches or (carrier.has_trick and carrier.wounded):
            carrier.start(carrier.value(self.seconds), " rush")
        elif carrier.every(1) and not carrier.is_running(" rush"):
            shrink(carrier.cell, self.kept_each_second)
