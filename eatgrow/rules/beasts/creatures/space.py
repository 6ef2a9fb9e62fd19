"""The special creatures of space."""

from eatgrow.rules.arena.beasts import Beast, Mood
from eatgrow.rules.arena.bodies import Cell, Food
from eatgrow.rules.arena.world import World
from eatgrow.rules.beasts.attacks import Charge, Pull
from eatgrow.rules.beasts.behaviour import Attacker, Stinger

DUST_RADIUS, DUST_HUE = 8, 6


class Planet(Attacker):
    """A planet pulls smaller cells in, until the player outgrows it."""

    sizes = (52, 125)
    attack, reach, rest, fearless = Pull(330, 2.6), 260, 2, False


class Comet(Stinger):
    """A comet charges across the whole view, and leaves a trail of food."""

    sizes = (34, 46)
    attack, reach, rest = Charge(1250, 1050), 520, 3

    def think(self, world: World, beast: Beast, prey: Cell | None) -> None:
        super().think(world, beast, prey)
        if beast.mood is Mood.STRIKING and world.age // self.thinks_every % 2:
            world.food.add(Food(beast.x, beast.y, DUST_RADIUS, hue=DUST_HUE))
