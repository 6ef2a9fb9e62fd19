"""Mutations that change how the player gets about."""

import math

from eatgrow.rules.arena.movement import LUNGE_FADE, keep_inside
from eatgrow.rules.beasts.moves import just_eaten
from eatgrow.rules.controls import Controls
from eatgrow.rules.events import IncidentKind
from eatgrow.rules.evolve.mutations.mutation import Carrier, Mutation, shrink
from eatgrow.rules.geometry import point_from, vector
from eatgrow.rules.tempo import ARENA

DASH_LENGTH, BLINK_LENGTH = 380, 360


class SplitMove(Mutation):
    """A move that takes the place of splitting."""

    slot, wears_out = "split", True
    waits: tuple[float, float, float]

    def steer(self, carrier: Carrier, controls: Controls) -> Controls:
        if controls.split and not carrier.is_running():
            carrier.start(carrier.by_rank(*self.waits))
            self.perform(carrier, math.atan2(controls.aim.y, controls.aim.x))
            carrier.report(IncidentKind.DASHED)
        return controls._replace(split=False)

    def perform(self, carrier: Carrier, heading: float) -> None:
        raise NotImplementedError


class Dash(SplitMove):
    waits = (2.4, 1.6, 1)

    def perform(self, carrier: Carrier, heading: float) -> None:
        for cell in carrier.player.cells:
            cell.lunge_x, cell.lunge_y = vector(heading, DASH_LENGTH * LUNGE_FADE)


class Blink(SplitMove):
    waits = (3, 2, 1.2)

    def perform(self, carrier: Carrier, heading: float) -> None:
        carrier.player.shield = max(carrier.player.shield, ARENA.steps(0.6))
        for cell in carrier.player.cells:
            cell.x, cell.y = point_from(cell, heading, BLINK_LENGTH)
            shrink(cell, 0.96)
            keep_inside(cell, carrier.world.bounds)


class Puff(SplitMove):
    waits, wears_out = (7, 5.5, 4), False

    def perform(self, carrier: Carrier, heading: float) -> None:
        carrier.start(2.2, " swollen")

    def set_traits(self, carrier: Carrier) -> None:
        if carrier.is_running(" swollen"):
            carrier.player.traits.bulk = 1.6
            carrier.player.haste *= 0.85


class Elastic(Mutation):
    slot = "split"

    def act(self, carrier: Carrier) -> None:
        latest = carrier.world.age + ARENA.steps(carrier.by_rank(1.5, 0.9, 0.5))
        for cell in carrier.player.cells:
            cell.merges_at = min(cell.merges_at, latest)


class Fins(Mutation):
    """Speed builds up on a straight course."""

    def set_traits(self, carrier: Carrier) -> None:
        run, cell = carrier.world.saved_ints[" fins"], carrier.cell
        turn = math.remainder(carrier.heading - math.atan2(cell.vy, cell.vx), math.tau)
        steps = 0 if abs(turn) > 0.5 or carrier.is_still else min(ARENA.rate, sum(run) + 1)
        run[:] = [steps]
        carrier.player.haste *= 1 + carrier.by_rank(0.35, 0.5, 0.65) * steps / ARENA.rate


class Frenzy(Mutation):
    """A catch brings a burst of speed. Between catches the player wastes away."""

    partner = "jaws"

    def set_traits(self, carrier: Carrier) -> None:
        if carrier.is_running(" rush"):
            carrier.player.haste *= 1.45

    def act(self, carrier: Carrier) -> None:
        if just_eaten(carrier.world):
            carrier.start(carrier.by_rank(2.5, 3.5, 5), " rush")
        elif carrier.every(1) and not (carrier.is_running(" rush") or carrier.has("jaws")):
            shrink(carrier.cell, 0.994)
