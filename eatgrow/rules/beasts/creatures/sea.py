"""The special creatures of the sea."""

import math
from types import MappingProxyType

from eatgrow.rules.arena.beasts import Beast, Mood, Stance
from eatgrow.rules.arena.bodies import Cell, Food
from eatgrow.rules.arena.placement import moved_inside
from eatgrow.rules.arena.world import World
from eatgrow.rules.beasts.attacks import Attack, Charge, Sting
from eatgrow.rules.beasts.behaviour import Attacker
from eatgrow.rules.beasts.moves import set_mood
from eatgrow.rules.geometry import Circle, point_from

SWELLING = 3.4
BAIT, BAIT_RADIUS, BAIT_HUE = 4, 11, 2


class Swell(Attack):
    def announce(self, world: World, beast: Beast, prey: Cell) -> None:
        Sting((SWELLING - 1) * beast.radius, damage=0).announce(world, beast, prey)

    def strike(self, world: World, beast: Beast) -> None:
        set_mood(world, beast, Mood.STRIKING, 2)


class Puffer(Attacker):
    """A puffer is small prey that swells into a ball of spines."""

    sizes = (22, 28)
    attack, reach, rest = Swell(), 260, 2.6
    stances = MappingProxyType({Mood.STRIKING: Stance.STINGING, Mood.RESTING: Stance.VULNERABLE})

    def think(self, world: World, beast: Beast, prey: Cell | None) -> None:
        super().think(world, beast, prey)
        swollen = int(beast.mood is Mood.STRIKING)
        beast.radius *= SWELLING ** (swollen - beast.count)
        beast.count = swollen


class Angler(Attacker):
    """An angler hides behind a bait of rich food."""

    sizes = (70, 135)
    attack, reach, rest, fearless = Charge(330, 1000), 190, 2.5, False

    def begin(self, world: World, beast: Beast) -> None:
        bait = point_from(beast, beast.facing, beast.radius + 110)
        for index in range(BAIT):
            place = Circle(*point_from(bait, index * math.tau / BAIT, 28), BAIT_RADIUS)
            place = moved_inside(place, world.bounds)
            world.food.add(Food(place.x, place.y, BAIT_RADIUS, hue=BAIT_HUE))

    def roam(self, world: World, beast: Beast, prey: Cell | None) -> None:
        set_mood(world, beast, Mood.HIDING)
