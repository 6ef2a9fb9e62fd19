"""Mutations that change what the player eats, and how."""

import math

from eatgrow.rules.arena.eating import Threat
from eatgrow.rules.beasts.bestiary import BEHAVIOURS
from eatgrow.rules.beasts.moves import drag, stun
from eatgrow.rules.events import IncidentKind
from eatgrow.rules.evolve.mutations.mutation import (
    ROAMING,
    Carrier,
    Figure,
    Mutation,
    herd,
    move_prop,
)
from eatgrow.rules.geometry import gap, point_from
from eatgrow.rules.tempo import ARENA
from eatgrow.rules.twists.power_ups import attract_food

YOUNG, YOUNG_RADIUS, YOUNG_GAP = "young", 17, 62
ORBIT_RATE = 2.4  # radians a second
SMALL_FRY = 30  # the largest creature that the young or the gills can manage


class Young(Mutation):
    """At the top rank, the young also trip up an attacker that they bump into."""

    props = (YOUNG,)
    count = Figure("babies", (2, 3, 5))
    trip_seconds, trip_wait = 1, 4

    def act(self, carrier: Carrier) -> None:
        world, cell, count = carrier.world, carrier.cell, carrier.value(self.count)
        brood = carrier.props(YOUNG)
        if len(brood) < count:
            brood.append(carrier.lay(YOUNG, cell, YOUNG_RADIUS))
        for index, young in enumerate(brood):
            angle = index * math.tau / count + ORBIT_RATE * world.age * ARENA.step_seconds
            move_prop(young, point_from(cell, angle, cell.radius + YOUNG_GAP))
            if (world.age + index) % 3:
                continue
            world.feed(cell, world.food.resting_within(young.x, young.y, 1.6 * YOUNG_RADIUS))
            for beast in carrier.creatures(Threat.PREY, young, 0)[:1]:
                if beast.radius <= SMALL_FRY:
                    BEHAVIOURS[beast.behaviour].bitten(world, beast, cell)
            if carrier.has_trick and not carrier.is_running():
                for beast in carrier.creatures(Threat.DANGER, young, 0)[:1]:
                    stun(world, beast, self.trip_seconds)
                    carrier.start(self.trip_wait)


class Lure(Mutation):
    """The lure draws prey in, but hunters notice the player from further off.

    At the top rank, prey that comes close is dazzled.
    """

    reach = Figure("reach", (300, 400, 500))
    scent, pull, dazzle_reach = 1.4, 170, 110

    def set_traits(self, carrier: Carrier) -> None:
        carrier.player.traits.scent *= self.scent

    def act(self, carrier: Carrier) -> None:
        cell = carrier.cell
        if carrier.every():
            for beast in carrier.creatures(Threat.PREY, cell, carrier.value(self.reach)):
                herd(beast, cell, self.pull)
                close = gap(beast, cell) < self.dazzle_reach
                if carrier.has_trick and close and beast.mood in ROAMING:
                    stun(carrier.world, beast, 1)


class Gut(Mutation):
    """At the top rank, each mine also shields the player."""

    worth = Figure("mine_mass", (500, 800, 1100))  # A mine gives the percentage on it of this.
    shield_seconds = 4

    def act(self, carrier: Carrier) -> None:
        for cell in carrier.player.cells:
            for mine in [m for m in carrier.world.mines if gap(cell, m) < -m.radius / 2]:
                carrier.world.remove_mine(mine)
                cell.set_mass(cell.mass + mine.percent * carrier.value(self.worth) / 100)
                carrier.report(IncidentKind.GATHERED, mine)
                if carrier.has_trick:
                    carrier.shield(self.shield_seconds)


class Whirl(Mutation):
    """At the top rank, the gills suck in small prey too."""

    reach = Figure("reach", (50, 80, 110))
    suction = 420

    def act(self, carrier: Carrier) -> None:
        cell, reach = carrier.cell, carrier.value(self.reach)
        if carrier.every():
            attract_food(carrier.world, cell, reach)
        for beast in carrier.creatures(Threat.PREY, cell, reach) if carrier.has_trick else ():
            if beast.radius <= SMALL_FRY:
                drag(beast, cell, self.suction)


class Jaws(Mutation):
    """With jaws the player swallows creatures of its own size, but gains less from pellets.

    At the top rank, a big catch frightens the attackers near by.
    """

    gape = Figure("gape", (1.25, 1.45, 1.65))
    pellet_worth, big_catch, fright_reach = 0.75, 0.6, 380

    def set_traits(self, carrier: Carrier) -> None:
        carrier.player.traits.gape *= carrier.value(self.gape)

    def digest(self, carrier: Carrier) -> None:
        if carrier.has_trick and any(
            meal.radius > self.big_catch * cell.radius for meal, cell in carrier.catches
        ):
            carrier.daze(self.fright_reach, 1.5)
            carrier.report(IncidentKind.DASHED)


class Leaf(Mutation):
    """At the top rank, keeping still makes everything else grow back three times as fast."""

    growth = Figure("growth", (120, 170, 220))  # mass a second

    def act(self, carrier: Carrier) -> None:
        if not carrier.is_still:
            return
        if carrier.every(0.5):
            carrier.grow(carrier.value(self.growth) / 2)
        for key in carrier.player.traits.spent if carrier.has_trick else ():
            spent = carrier.part(key)
            spent.remember(max(0, spent.recall() - 2))


class Tongue(Mutation):
    """At the top rank, it is forked, and snatches two creatures at once."""

    wears_out = True
    wait = Figure("wait", (4, 2.8, 1.8))
    reach = 230

    def act(self, carrier: Carrier) -> None:
        if carrier.every() and not carrier.is_running():
            prey = carrier.creatures(Threat.PREY, carrier.cell, self.reach)
            for beast in prey[: 1 + carrier.has_trick]:
                carrier.start(carrier.value(self.wait))
                carrier.report(IncidentKind.SNATCHED, beast)
                BEHAVIOURS[beast.behaviour].bitten(carrier.world, beast, carrier.cell)
