"""The creatures of the city."""

import math
from dataclasses import dataclass
from types import MappingProxyType

from eatgrow.rules.ai.senses import ahead_of
from eatgrow.rules.arena.beasts import Beast, Mood, Stance
from eatgrow.rules.arena.bodies import Cell
from eatgrow.rules.arena.placement import moved_inside
from eatgrow.rules.arena.world import World
from eatgrow.rules.beasts.attacks import BLOW, LEAD, Attack, Charge, Rain, mark, wind_up
from eatgrow.rules.beasts.behaviour import Attacker, Behaviour, Hunter, SmallPrey
from eatgrow.rules.beasts.creatures.spills import spill
from eatgrow.rules.beasts.moves import (
    cancel_attacks,
    creatures_near,
    report,
    set_mood,
    swim,
    wander,
)
from eatgrow.rules.events import IncidentKind
from eatgrow.rules.evolve.nature.habitats.city import STREET, nearest_street
from eatgrow.rules.geometry import Circle, bearing, depth_in, distance, gap, point_from, vector
from eatgrow.rules.tempo import ARENA

TAXI_SPEED, TAXI_AGILITY, TAXI_FLEES_WITHIN = 90.0, 10, 150

SHELLS, SHELL_RADIUS, SHELL_DAMAGE = 3, 75, 25
SHELL_SPACING, SHELL_DELAY = 165, 0.2

STOP_SECONDS = 2.5
BUS_CRUMBS = 4

LIGHT_RADIUS, LIGHT_SECONDS = 150, 0.9
ALARM_REACH, RUSH_SPEED = 1500, 560

SWING_REACH, BALL_RADIUS, BALL_DAMAGE = 230, 55, 25  # The reach is from the crane's edge.
SWING_SIDES, SIDE_SECONDS = 8, 0.25


class Taxi(SmallPrey):
    """A taxi keeps to the streets, even when it flees, and can turn off only at a junction."""

    def think(self, world: World, beast: Beast, prey: Cell | None) -> None:
        way, speed, beast.mood = beast.facing, TAXI_SPEED, Mood.CALM
        if prey and gap(beast, prey) < TAXI_FLEES_WITHIN:
            way, speed, beast.mood = bearing(prey, beast), 0.62 * prey.speed, Mood.FLEEING
        elif depth_in(beast, world.bounds) < 2 * beast.radius:
            way = bearing(beast, world.bounds.centre)
        east, south = vector(way, 1)
        to_x, to_y = nearest_street(beast.x) - beast.x, nearest_street(beast.y) - beast.y
        at_junction = max(abs(to_x), abs(to_y)) < STREET / 2
        if abs(east) > abs(south) if at_junction else abs(to_y) < abs(to_x):
            swim(beast, math.atan2(to_y, math.copysign(STREET, east)), speed, TAXI_AGILITY)
        else:
            swim(beast, math.atan2(math.copysign(STREET, south), to_x), speed, TAXI_AGILITY)


class Barrage(Attack):
    """Shells land in a row that leads away from the beast, the first of them on the prey."""

    def announce(self, world: World, beast: Beast, prey: Cell) -> None:
        warning = wind_up(world, beast, prey, SHELL_RADIUS)
        first = ahead_of(prey, LEAD, world.bounds)
        for index in range(SHELLS):
            spot = Circle(*point_from(first, beast.facing, index * SHELL_SPACING), SHELL_RADIUS)
            lands = warning + index * SHELL_DELAY
            mark(world, beast, "cannonball", spot, lands, BLOW, damage=SHELL_DAMAGE)


@dataclass(frozen=True)
class InTurn(Attack):
    """The beast's `count` says which of the attacks it used last, from 1."""

    attacks: tuple[Attack, ...]

    def announce(self, world: World, beast: Beast, prey: Cell) -> None:
        beast.count = beast.count % len(self.attacks) + 1
        self._latest(beast).announce(world, beast, prey)

    def strike(self, world: World, beast: Beast) -> None:
        self._latest(beast).strike(world, beast)

    def _latest(self, beast: Beast) -> Attack:
        return self.attacks[(beast.count - 1) % len(self.attacks)]


class Tank(Hunter):
    """A tank fires from afar, at the way by which its prey would flee, and then rams."""

    attack, reach, rest = InTurn((Barrage(), Charge(560, 820))), 330, 1.3


class Ride(Charge):
    """The beast drives on along its street, wherever its prey is. Near a wall it turns back."""

    def announce(self, world: World, beast: Beast, prey: Cell) -> None:
        way = math.copysign(self.length, math.cos(beast.facing))
        if not world.bounds.left < beast.x + way < world.bounds.right:
            way = -way
        stop = Circle(beast.x + way, nearest_street(beast.y), beast.radius)
        stop, warning = moved_inside(stop, world.bounds), wind_up(world, beast, prey, beast.radius)
        beast.facing, beast.aim_x, beast.aim_y = bearing(beast, stop) % math.tau, stop.x, stop.y
        mark(world, beast, "lane", beast, warning, distance(beast, stop) / self.speed, end=stop)


RIDE = Ride(length=550, speed=260)


class Bus(Behaviour):
    """A bus drives east or west from stop to stop, and spills food at each."""

    sizes = (52, 72)
    usual_stance, stances = Stance.OUTGROWN, MappingProxyType({Mood.STRIKING: Stance.STINGING})

    def think(self, world: World, beast: Beast, prey: Cell | None) -> None:
        if world.age < beast.until:
            return
        if beast.mood is Mood.WARNING:
            RIDE.strike(world, beast)
        elif beast.mood is Mood.STRIKING:
            set_mood(world, beast, Mood.CALM, STOP_SECONDS)
            if prey:  # Food that nobody comes for would pile up.
                spill(world, beast, BUS_CRUMBS)
        elif prey:
            RIDE.announce(world, beast, prey)


class Searchlight(Attack):
    def announce(self, world: World, beast: Beast, prey: Cell) -> None:
        Rain("searchlight", radius=LIGHT_RADIUS, damage=0).announce(world, beast, prey)
        world.hazards[-1].ends = world.hazards[-1].strikes + ARENA.steps(LIGHT_SECONDS)


class Helicopter(Attacker):
    """Its searchlight calls the hunters to whoever it finds. If it finds nobody, it must land."""

    sizes = (40, 50)
    attack, reach, rest = Searchlight(), 340, 2.8
    usual_stance, stances = Stance.HARMLESS, MappingProxyType({Mood.RESTING: Stance.VULNERABLE})

    def think(self, world: World, beast: Beast, prey: Cell | None) -> None:
        super().think(world, beast, prey)
        if beast.mood is Mood.STRIKING:
            lights = [each for each in world.hazards if each.source == beast.id]
            for cell in world.player_cells():
                if any(light.clearance(cell) < 0 for light in lights):
                    self._raise_alarm(world, beast, cell)
                    return

    def roam(self, world: World, beast: Beast, prey: Cell | None) -> None:
        wander(world, beast, 110)

    def _raise_alarm(self, world: World, beast: Beast, cell: Cell) -> None:
        cancel_attacks(world, beast)
        set_mood(world, beast, Mood.FLEEING, self.rest)
        beast.facing = bearing(cell, beast) % math.tau
        beast.vx, beast.vy = vector(beast.facing, cell.speed / 2)
        report(world, IncidentKind.STRUCK, cell, "alarm")
        for tank in creatures_near(world, cell, ALARM_REACH):
            way = gap(tank, cell) - Tank.reach
            if tank.behaviour == "tank" and tank.mood in (Mood.CALM, Mood.STALKING) and way > 0:
                set_mood(world, tank, Mood.STALKING, way / RUSH_SPEED)
                tank.facing = bearing(tank, cell) % math.tau
                tank.vx, tank.vy = vector(tank.facing, RUSH_SPEED)


class Swing(Attack):
    """A ball goes once round the beast, along the sides of a ring, and starts by the prey."""

    def announce(self, world: World, beast: Beast, prey: Cell) -> None:
        warning, reach = wind_up(world, beast, prey, BALL_RADIUS), beast.radius + SWING_REACH
        turn = math.tau / SWING_SIDES
        for index in range(SWING_SIDES):
            angle, due = beast.facing + (index - 1) * turn, warning + index * SIDE_SECONDS
            start = Circle(*point_from(beast, angle, reach), BALL_RADIUS)
            end = point_from(beast, angle + turn, reach)
            mark(
                world, beast, "wrecking_ball", start, due, SIDE_SECONDS, end=end, damage=BALL_DAMAGE
            )


class Crane(Attacker):
    """A crane never moves. It can be eaten while its ball is out, from inside the ring."""

    sizes = (46, 60)
    attack, reach, rest = Swing(), 400, 1
    usual_stance = Stance.STINGING
    stances = MappingProxyType(dict.fromkeys((Mood.STRIKING, Mood.RESTING), Stance.VULNERABLE))

    def roam(self, world: World, beast: Beast, prey: Cell | None) -> None:
        set_mood(world, beast, Mood.CALM)
