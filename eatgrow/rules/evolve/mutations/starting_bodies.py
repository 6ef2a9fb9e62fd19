"""The bodies that a run can start with. Each has a strength and a price, and takes no slot."""

import math

from eatgrow.rules.arena.bodies import START_MASS, Cell, Contestant, Food
from eatgrow.rules.arena.eating import Threat
from eatgrow.rules.arena.movement import FULL_SPEED_DISTANCE
from eatgrow.rules.beasts.harm import SMALLEST_SURVIVOR, worth_of
from eatgrow.rules.events import Ate, IncidentKind
from eatgrow.rules.evolve.mutations.mutation import Carrier, Figure, Mutation
from eatgrow.rules.geometry import bearing, clamp, gap, point_from, vector
from eatgrow.rules.tempo import ARENA

SPROUT, FRUIT = "sprout", "berries"
CRUMB = 1e-6  # It keeps rounding from showing a size of 30 as 29.


class StartingBody(Mutation):
    useless: tuple[str, ...] = ()  # the mutations that it is never offered

    def bend_aim(self, player: Contestant) -> None:
        """Changes where the cells head. It needs no world, so that a guest can predict it."""


class Darter(StartingBody):
    """It is quick, but it turns wide at speed, and wounds cost it more."""

    boost = Figure("speed", (0.35,))
    turn_rate = 6  # radians a second
    kept_after_wound = 0.75

    def set_traits(self, carrier: Carrier) -> None:
        carrier.player.traits.haste *= 1 + carrier.value(self.boost)

    def bend_aim(self, player: Contestant) -> None:
        """It turns the cells itself, so that it carves the same curve on ice as in water."""
        cell, reach = player.largest, math.hypot(player.aim_x, player.aim_y)
        if math.hypot(cell.vx, cell.vy) > cell.speed and reach > FULL_SPEED_DISTANCE:
            course, most = math.atan2(cell.vy, cell.vx), self.turn_rate * ARENA.step_seconds
            turn = math.remainder(math.atan2(player.aim_y, player.aim_x) - course, math.tau)
            course += clamp(turn, -most, most)
            player.aim_x, player.aim_y = vector(course, reach)
            for each in player.cells:
                each.vx, each.vy = vector(course, math.hypot(each.vx, each.vy))

    def digest(self, carrier: Carrier) -> None:
        for cell in carrier.wounded:
            cell.set_mass(max(SMALLEST_SURVIVOR**2, self.kept_after_wound * cell.mass))


class Colony(StartingBody):
    """It lives as several cells that share their meals and bite as one, and outlives any of them.

    A lost cell takes its share of the mass with it, and another buds only after a while.
    """

    count = Figure("cells", (3,))
    wait = Figure("buds", (30,))
    sharing, shield_seconds, apart_seconds = 0.03, 1.2, 1

    def set_traits(self, carrier: Carrier) -> None:
        together = math.sqrt(carrier.player.mass / carrier.cell.mass)
        carrier.player.traits.gape *= min(together, math.sqrt(carrier.value(self.count)))
        # Small cells are quick, which would make a colony the fastest body of all.
        carrier.player.traits.haste *= 0.8 if len(carrier.player.cells) > 1 else 1

    def digest(self, carrier: Carrier) -> None:
        world, player, count = carrier.world, carrier.player, carrier.value(self.count)
        if any(isinstance(e, Ate) and e.meal.is_cell_of(player.id) for e in world.events):
            carrier.start(carrier.value(self.wait))
        cells = player.cells
        can_afford = player.mass >= 0.99 * START_MASS * (len(cells) + 1) / count
        if len(cells) < count and can_afford and not carrier.is_running():
            self._bud(carrier, carrier.cell)
        if len(cells) <= count:  # The extra pieces of a split merge as they usually do.
            even = sum(cell.mass for cell in cells) / len(cells)
            for cell in cells:
                cell.merges_at = world.age + ARENA.steps(self.apart_seconds)
                cell.set_mass(cell.mass + self.sharing * (even - cell.mass))

    def spares(self, carrier: Carrier, cell: Cell, fatal: bool) -> bool:
        """The cell is lost, but one gulp must not take the others too."""
        if fatal and len(carrier.player.cells) > 1:
            carrier.shield(self.shield_seconds)
        return False

    def _bud(self, carrier: Carrier, parent: Cell) -> None:
        player = carrier.player
        parent.set_mass(parent.mass / 2 + CRUMB)
        place = point_from(parent, 2 * len(player.cells), parent.radius / 2)
        player.add_cell(place.x, place.y, parent.mass)


class Grazer(StartingBody):
    """It swallows no creature. It sows as it swims, and comes back for the berries."""

    props, useless = (SPROUT, FRUIT), ("jaws", "lure", "puff", "tongue", "frenzy")
    ripens = Figure("ripens", (4,))
    gape = 0.01  # A weak spot can be bitten whatever the gape, so every guardian can be beaten.
    pellet_worth, berry_mass, berry_seconds = 1.3, 150, 20
    sows_every, spacing, radius = 0.8, 40, 36

    def set_traits(self, carrier: Carrier) -> None:
        carrier.player.traits.gape *= self.gape

    def act(self, carrier: Carrier) -> None:
        world, cell = carrier.world, carrier.cell
        sprouts, berries = carrier.props(SPROUT), carrier.props(FRUIT)
        if carrier.every(self.sows_every) and not carrier.is_still:
            behind = point_from(cell, carrier.heading + math.pi, cell.radius)
            sprout = carrier.lay(SPROUT, behind, self.radius, carrier.value(self.ripens))
            if any(gap(sprout, other) < self.spacing for other in (*sprouts, *berries)):
                world.props.remove(sprout)
        for sprout in sprouts:
            if world.age == sprout.until:
                carrier.lay(FRUIT, sprout, self.radius, self.berry_seconds)
        for berry in berries if carrier.every(0.05) else ():
            if eater := next((each for each in world.player_cells() if gap(each, berry) < 0), None):
                world.props.remove(berry)
                radius = math.sqrt(self.berry_mass * carrier.richness)
                world.food.add(meal := Food(berry.x, berry.y, radius, hue=0))
                world.feed(eater, [meal])
                carrier.report(IncidentKind.GATHERED, berry)


class Hunter(StartingBody):
    """Pellets do nothing for it. It sprints after prey, and gains far more from a catch."""

    useless, pellet_worth = ("whirl", "leaf", "gut"), CRUMB
    worth = Figure("catch_worth", (3,))
    gape, sprint, scent, ahead = 1.2, 1.3, 280, 0.6  # `ahead` is in radians off its course

    def set_traits(self, carrier: Carrier) -> None:
        carrier.player.traits.gape *= self.gape
        if carrier.is_running(" chase"):
            carrier.player.traits.haste *= self.sprint

    def act(self, carrier: Carrier) -> None:
        cell = carrier.cell
        for beast in carrier.creatures(Threat.PREY, cell, self.scent) if carrier.every() else ():
            if abs(math.remainder(bearing(cell, beast) - carrier.heading, math.tau)) < self.ahead:
                carrier.start(0.3, " chase")

    def digest(self, carrier: Carrier) -> None:
        more = (carrier.value(self.worth) - 1) * carrier.richness
        for meal, cell in carrier.catches:
            cell.set_mass(cell.mass + more * worth_of(meal))
