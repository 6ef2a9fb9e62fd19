"""Mutations that keep the player alive."""

from eatgrow.rules.arena.bodies import Cell
from eatgrow.rules.arena.movement import LUNGE_FADE
from eatgrow.rules.evolve.mutations.mutation import Carrier, Figure, Mutation, shrink
from eatgrow.rules.geometry import vector


class Shell(Mutation):
    """At the top rank, the shell rings when it is hit, which stuns the attackers near by."""

    wears_out = True
    wait = Figure("wait", (16, 11, 7))
    ring_reach = 300

    def spares(self, carrier: Carrier, cell: Cell, fatal: bool) -> bool:
        if fatal or carrier.is_running():
            return False
        carrier.start(carrier.value(self.wait))
        return True

    def digest(self, carrier: Carrier) -> None:
        if carrier.has_trick and carrier.was_used:
            carrier.daze(self.ring_reach, 2.5)


class Tail(Mutation):
    """A fatal hit takes the tail and a third of the mass instead, and the player escapes.

    At the top rank, the tail bursts as it comes off.
    """

    wears_out = True
    wait = Figure("wait", (120, 80, 50))
    kept, leap, burst, share = 2 / 3, 400, 340, 0.4

    def spares(self, carrier: Carrier, cell: Cell, fatal: bool) -> bool:
        if not fatal or carrier.is_running():
            return False
        carrier.start(carrier.value(self.wait))
        shrink(cell, self.kept)
        cell.lunge_x, cell.lunge_y = vector(carrier.heading, self.leap * LUNGE_FADE)
        carrier.shield(2)
        return True

    def digest(self, carrier: Carrier) -> None:
        if carrier.has_trick and carrier.was_used:
            carrier.blast(carrier.cell, self.burst, self.share)


class Cloak(Mutation):
    """Keeping still hides the player, who stays hidden for a while after moving off.

    At the top rank, a catch from hiding starts that while again.
    """

    seconds = Figure("lasts", (3, 5, 8))

    def set_traits(self, carrier: Carrier) -> None:
        if carrier.is_still:
            carrier.start(carrier.value(self.seconds), " faded")
        if carrier.is_running(" faded"):
            carrier.player.traits.scent = 0

    def digest(self, carrier: Carrier) -> None:
        if carrier.has_trick and carrier.is_running(" faded") and carrier.catches:
            carrier.start(carrier.value(self.seconds), " faded")
