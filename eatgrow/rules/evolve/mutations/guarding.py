"""Mutations that keep the player alive."""

from eatgrow.rules.arena.bodies import Cell
from eatgrow.rules.arena.movement import LUNGE_FADE
from eatgrow.rules.evolve.mutations.mutation import Carrier, Mutation, shrink
from eatgrow.rules.geometry import vector
from eatgrow.rules.tempo import ARENA


class Shell(Mutation):
    partner, wears_out = "leaf", True

    def spares(self, carrier: Carrier, cell: Cell, fatal: bool) -> bool:
        if fatal or carrier.is_running():
            return False
        carrier.start(carrier.by_rank(16, 11, 7))
        return True

    def act(self, carrier: Carrier) -> None:
        if carrier.has("leaf") and carrier.is_still and carrier.is_running():
            carrier.world.saved_ints[carrier.key][0] -= 5


class Tail(Mutation):
    """A fatal hit takes the tail and a third of the mass instead, and the player escapes."""

    wears_out = True

    def spares(self, carrier: Carrier, cell: Cell, fatal: bool) -> bool:
        if not fatal or carrier.is_running():
            return False
        carrier.start(carrier.by_rank(120, 80, 50))
        shrink(cell, 2 / 3)
        cell.lunge_x, cell.lunge_y = vector(carrier.heading, 400 * LUNGE_FADE)
        carrier.player.shield = ARENA.steps(2)
        return True


class Cloak(Mutation):
    """Keeping still hides the player, who stays hidden for a while after moving off."""

    def set_traits(self, carrier: Carrier) -> None:
        if carrier.is_still:
            carrier.start(carrier.by_rank(3, 5, 8), " faded")
        if carrier.is_running(" faded"):
            carrier.player.traits.scent = 0
