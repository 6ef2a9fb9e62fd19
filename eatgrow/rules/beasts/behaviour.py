"""The base class for how a kind of beast behaves, and the commonest behaviours."""

import math
from collections.abc import Mapping
from types import MappingProxyType

from eatgrow.rules.arena.beasts import Beast, Mood, Stance, threat_to
from eatgrow.rules.arena.bodies import Cell
from eatgrow.rules.arena.eating import Threat
from eatgrow.rules.arena.world import World
from eatgrow.rules.beasts.attacks import Attack, Charge
from eatgrow.rules.beasts.harm import swallow, wound
from eatgrow.rules.beasts.moves import THINK_EVERY, flee, remove_beast, set_mood, swim, wander
from eatgrow.rules.geometry import Circle, bearing, depth_in, gap

STING_DAMAGE = 25


class Behaviour:
    """One object serves every beast of its kind in every round, so it must keep no state."""

    sizes = (17, 24)
    solid = False  # if so, a cell that is too small to eat it is held off
    company = 1  # how many spawn together
    thinks_every = THINK_EVERY
    usual_stance = Stance.BY_SIZE
    stances: Mapping[Mood, Stance] = MappingProxyType({})

    def begin(self, world: World, beast: Beast) -> None:
        pass

    def think(self, world: World, beast: Beast, prey: Cell | None) -> None:
        """`prey` is the nearest cell of a player, if it is near enough to notice."""

    def stance(self, world: World, beast: Beast) -> Stance:
        return self.stances.get(beast.mood, self.usual_stance)

    def bitten(self, world: World, beast: Beast, cell: Cell) -> None:
        swallow(world, beast, cell)

    def sting(self, world: World, beast: Beast, cell: Cell) -> None:
        wound(world, cell, STING_DAMAGE, beast)


class SmallPrey(Behaviour):
    """A small creature that flees, a little more slowly than the player."""

    def think(self, world: World, beast: Beast, prey: Cell | None) -> None:
        if prey and gap(beast, prey) < 150:
            flee(beast, prey, 0.62 * prey.speed)
        else:
            wander(world, beast, 55)


class Scared(Behaviour):
    """A creature that leaves the field when a guardian comes."""

    usual_stance = Stance.HARMLESS

    def think(self, world: World, beast: Beast, prey: Cell | None) -> None:
        player = min(world.players, key=lambda each: math.hypot(each.x - beast.x, each.y - beast.y))
        flee(beast, Circle(player.x, player.y, 0), 420)
        if depth_in(beast, world.bounds) < beast.radius:
            remove_beast(world, beast)


class Attacker(Behaviour):
    """A creature that warns, strikes, and then has to rest."""

    attack: Attack
    reach: float  # the gap from which it attacks
    rest = 1.6  # seconds
    fearless = True  # otherwise it attacks only what it could swallow

    def think(self, world: World, beast: Beast, prey: Cell | None) -> None:
        if world.age < beast.until:
            return
        if beast.mood is Mood.WARNING:
            self.attack.strike(world, beast)
        elif beast.mood is Mood.STRIKING:
            set_mood(world, beast, Mood.RESTING, self.rest)
        elif prey and gap(beast, prey) < self.reach and self._dares(beast, prey):
            self.attack.announce(world, beast, prey)
        else:
            self.roam(world, beast, prey)

    def roam(self, world: World, beast: Beast, prey: Cell | None) -> None:
        wander(world, beast, 40)

    def _dares(self, beast: Beast, prey: Cell) -> bool:
        return not prey.owner.shield and (self.fearless or threat_to(beast, prey) is Threat.DANGER)


class Stinger(Attacker):
    """A creature that stings whatever touches it, and can be eaten only while it rests."""

    usual_stance, stances = Stance.STINGING, MappingProxyType({Mood.RESTING: Stance.VULNERABLE})


class Hunter(Attacker):
    """A creature that stalks and charges the player, and flees once it is outgrown."""

    sizes = (48, 140)
    stalking_pace = 0.78  # times its prey's speed
    attack: Attack = Charge(520, 820)
    reach, fearless = 280, False

    def roam(self, world: World, beast: Beast, prey: Cell | None) -> None:
        threat = prey and threat_to(beast, prey)
        if prey and threat is Threat.DANGER and not prey.owner.shield:
            beast.mood = Mood.STALKING
            flank = 0.55 * (beast.id % 3 - 1)  # so that several close in from different sides
            swim(beast, bearing(beast, prey) + flank, self.stalking_pace * prey.speed, agility=2.5)
        elif prey and threat is Threat.PREY and gap(beast, prey) < 240:
            flee(beast, prey, 0.74 * prey.speed)
        else:
            wander(world, beast, 85)
