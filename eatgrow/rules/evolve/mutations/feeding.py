"""Mutations that change what the player eats, and how."""

import math

from eatgrow.rules.arena.beasts import Mood
from eatgrow.rules.arena.eating import Threat
from eatgrow.rules.beasts.bestiary import BEHAVIOURS
from eatgrow.rules.beasts.moves import drag
from eatgrow.rules.events import Ate, IncidentKind, Kind, Ref
from eatgrow.rules.evolve.mutations.mutation import Carrier, Mutation
from eatgrow.rules.geometry import Circle, bearing, gap, point_from, vector
from eatgrow.rules.tempo import ARENA
from eatgrow.rules.twists.power_ups import attract_food

YOUNG, YOUNG_RADIUS, YOUNG_GAP = "young", 17, 62
SMALL_FRY = 30  # the largest creature that the young can manage


class Young(Mutation):
    def act(self, carrier: Carrier) -> None:
        world, cell, count = carrier.world, carrier.cell, carrier.by_rank(2, 3, 5)
        brood = world.props_of(YOUNG)
        if len(brood) < count:
            brood.append(world.add_prop(YOUNG, Circle(cell.x, cell.y, YOUNG_RADIUS)))
        for index, young in enumerate(brood):
            young.last_x, young.last_y = young.x, young.y
            angle = index * math.tau / count + 2.4 * world.age * ARENA.step_seconds
            young.x, young.y = point_from(cell, angle, cell.radius + YOUNG_GAP)
            if (world.age + index) % 3 == 0:
                meals = world.food.resting_within(young.x, young.y, 1.6 * YOUNG_RADIUS)
                world.feed(cell, meals)
                for beast in carrier.creatures(Threat.PREY, young, 0)[:1]:
                    if beast.radius <= SMALL_FRY:
                        BEHAVIOURS[beast.behaviour].bitten(world, beast, cell)


class Lure(Mutation):
    """The lure draws prey in, but hunters notice the player from further off."""

    partner = "cloak"

    def set_traits(self, carrier: Carrier) -> None:
        carrier.player.traits.scent *= 1 if carrier.has("cloak") else 1.4

    def act(self, carrier: Carrier) -> None:
        if carrier.every(0.1):
            reach = carrier.by_rank(300, 400, 500) * (1.5 if carrier.has("cloak") else 1)
            for beast in carrier.creatures(Threat.PREY, carrier.cell, reach):
                if beast.mood in (Mood.CALM, Mood.FLEEING):
                    beast.facing = bearing(beast, carrier.cell) % math.tau
                    beast.vx, beast.vy = vector(beast.facing, 170)


class Gut(Mutation):
    def act(self, carrier: Carrier) -> None:
        for cell in carrier.player.cells:
            for mine in [m for m in carrier.world.mines if gap(cell, m) < -m.radius / 2]:
                carrier.world.remove_mine(mine)
                cell.set_mass(cell.mass + mine.percent * carrier.by_rank(5, 8, 11))
                carrier.report(IncidentKind.GATHERED, mine)


class Whirl(Mutation):
    partner = "gut"

    def act(self, carrier: Carrier) -> None:
        reach = carrier.by_rank(50, 80, 110)
        if carrier.every(0.1):
            attract_food(carrier.world, carrier.cell, reach)
        for mine in carrier.world.mines if carrier.has("gut") else ():
            if gap(carrier.cell, mine) < 5 * reach:
                mine.last_x, mine.last_y = mine.x, mine.y
                drag(mine, carrier.cell, 260)


class Jaws(Mutation):
    """With jaws the player swallows creatures of its own size, but gains less from pellets."""

    def set_traits(self, carrier: Carrier) -> None:
        carrier.player.traits.gape = carrier.by_rank(1.25, 1.45, 1.65)

    def act(self, carrier: Carrier) -> None:
        for event in () if carrier.has("frenzy") else carrier.world.events:
            match event:
                case Ate(Ref(Kind.PELLET) as food, eater) if cell := carrier.world.cell(eater):
                    cell.set_mass(cell.mass - food.radius**2 / 4)


class Leaf(Mutation):
    def act(self, carrier: Carrier) -> None:
        if carrier.is_still and carrier.every(0.5):
            carrier.cell.set_mass(carrier.cell.mass + carrier.by_rank(60, 85, 110))


class Tongue(Mutation):
    wears_out = True

    def act(self, carrier: Carrier) -> None:
        if carrier.every(0.1) and not carrier.is_running():
            for beast in carrier.creatures(Threat.PREY, carrier.cell, 230)[:1]:
                carrier.start(carrier.by_rank(4, 2.8, 1.8))
                carrier.report(IncidentKind.SNATCHED, beast)
                BEHAVIOURS[beast.behaviour].bitten(carrier.world, beast, carrier.cell)
