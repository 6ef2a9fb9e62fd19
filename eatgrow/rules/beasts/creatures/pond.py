"""The special creatures of the pond."""

import math

from eatgrow.rules.arena.beasts import Beast, Mood, Stance, is_behind
from eatgrow.rules.arena.bodies import Cell
from eatgrow.rules.arena.world import World
from eatgrow.rules.beasts.attacks import Charge
from eatgrow.rules.beasts.behaviour import Attacker, Behaviour
from eatgrow.rules.beasts.moves import beast_rng, children_of, set_mood, swim, wander
from eatgrow.rules.geometry import bearing, clamp, distance, gap, point_from, vector


class Shoal(Behaviour):
    """A shoal swims together and scatters when startled. Its members must then rest."""

    sizes, company = (18, 22), 7

    def think(self, world: World, beast: Beast, prey: Cell | None) -> None:
        if world.age < beast.until:
            return
        if beast.mood is Mood.WARNING:
            away = bearing(prey, beast) if prey else beast.facing
            set_mood(world, beast, Mood.FLEEING, 0.6)
            beast.facing = (away + beast_rng(world).uniform(-1.3, 1.3)) % math.tau
            beast.vx, beast.vy = vector(beast.facing, 480)
        elif beast.mood is Mood.FLEEING:
            set_mood(world, beast, Mood.RESTING, 1.8)
        elif prey and gap(beast, prey) < 120:
            for each in children_of(world, beast.parent):
                if each.mood is Mood.CALM:
                    set_mood(world, each, Mood.WARNING, 0.25)
        else:
            self._school(world, beast)

    def _school(self, world: World, beast: Beast) -> None:
        first = children_of(world, beast.parent)[0]
        if beast is first:
            wander(world, beast, 80)
        else:
            place = point_from(first, 2.4 * beast.id, 45 + 12 * (beast.id % 5))
            ahead = point_from(place, first.facing, 60)
            beast.mood = Mood.CALM
            swim(beast, bearing(beast, ahead), clamp(1.3 * distance(beast, ahead), 50, 170))


class Snail(Attacker):
    """A snail is armoured in front, and slow to turn."""

    sizes = (44, 70)
    attack, reach, rest = Charge(240, 520), 110, 2
    usual_stance = Stance.ARMOURED

    def think(self, world: World, beast: Beast, prey: Cell | None) -> None:
        if prey and is_behind(prey, beast) and beast.mood in (Mood.CALM, Mood.STALKING):
            self.roam(world, beast, prey)
        else:
            super().think(world, beast, prey)

    def roam(self, world: World, beast: Beast, prey: Cell | None) -> None:
        if prey and gap(beast, prey) < 320:
            beast.mood = Mood.STALKING
            swim(beast, bearing(beast, prey), 30, agility=0.7)
        else:
            wander(world, beast, 30, agility=0.7)
