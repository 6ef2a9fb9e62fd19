"""The special creatures of the sky."""

from types import MappingProxyType

from eatgrow.rules.arena.beasts import Beast, Mood, Stance
from eatgrow.rules.arena.bodies import Cell
from eatgrow.rules.arena.world import World
from eatgrow.rules.beasts.attacks import Charge, Rain
from eatgrow.rules.beasts.behaviour import Stinger
from eatgrow.rules.beasts.harm import wound
from eatgrow.rules.beasts.moves import flee, wander

THEFT = 20  # percent
INTEREST = 1.5  # catching the thief returns this many times what it stole


class Cloud(Stinger):
    """A cloud throws lightning from afar, and can be eaten while it recharges."""

    sizes = (44, 62)
    attack, reach, rest = Rain("bolt", damage=25), 380, 3.2


class Magpie(Stinger):
    """A magpie steals mass and flees. Catching it returns that mass with interest."""

    sizes = (30, 38)
    attack, reach, rest = Charge(560, 760), 300, 1.2
    stances = MappingProxyType({Mood.RESTING: Stance.VULNERABLE, Mood.FLEEING: Stance.VULNERABLE})

    def think(self, world: World, beast: Beast, prey: Cell | None) -> None:
        if beast.count and world.age >= beast.until:
            flee(beast, prey or beast, 0.75 * prey.speed if prey else 60)
        else:
            super().think(world, beast, prey)

    def roam(self, world: World, beast: Beast, prey: Cell | None) -> None:
        wander(world, beast, 120)

    def sting(self, world: World, beast: Beast, cell: Cell) -> None:
        beast.count += round(wound(world, cell, THEFT, beast, spills=False))

    def bitten(self, world: World, beast: Beast, cell: Cell) -> None:
        cell.set_mass(cell.mass + INTEREST * beast.count)
        super().bitten(world, beast, cell)
