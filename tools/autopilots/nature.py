"""What an autopilot knows of the habitats of Evolve: how each moves it, and its surprise."""

import math

from eatgrow.rules.arena.beasts import Hazard
from eatgrow.rules.arena.bodies import Contestant, Food
from eatgrow.rules.evolve.nature.habitats import city
from eatgrow.rules.evolve.nature.habitats.ice import is_on_ice
from eatgrow.rules.evolve.nature.habitats.sky import THERMALS
from eatgrow.rules.evolve.nature.habitats.space import MOUTH, PAIRS, mouths_of
from eatgrow.rules.evolve.nature.land import Land
from eatgrow.rules.evolve.nature.motion import move_in
from eatgrow.rules.evolve.nature.surprises.surprise import NATURE
from eatgrow.rules.geometry import Box, Circle, Point, distance, passing_distance
from eatgrow.rules.tempo import ARENA
from tools.autopilots.arena import ArenaPilot, View

STRIDE = 0.6  # seconds
SLIDE = 0.3  # On ice it steers from where it will be in so many more seconds.
PELLET_MASS, WORM_WORTH = 36, 12  # the second is in pellets
SPARE_TIME = 1.3  # It leaves a surprise's marked ground with so many seconds in hand.
FUNNEL_ROOM = 110
SLOW_RISK, LAUNCH_RISK, FUNNEL_RISK = 1.0, 1.5, 6


class NaturePilot(ArenaPilot):
    _launchers: list[Circle]  # the thermals and wormholes that it would rather not touch now
    _is_pressed = False  # whether it is under attack

    @property
    def land(self) -> Land | None:
        return self.world.journey.land if self.world.journey else None

    def look(self) -> View:
        view, world, self._launchers = super().look(), self.world, []
        if land := self.land:
            view.me.x, view.me.y = self._foresee(land)
            x, y = view.me.x, view.me.y
            near = Box(x - 350, y - 350, x + 350, y + 350)
            view.food += self._treats(land, near)
            self._is_pressed = bool(world.bosses() or world.hazards)
            self._launchers = _launchers_in(land, near) if self._is_pressed else []
        return view

    def heeds(self, hazard: Hazard) -> bool:
        """It dares to feed on ground that a surprise will not strike for a while yet."""
        cell = self.player.largest
        needed = max(0, -hazard.clearance(cell)) / cell.speed + SPARE_TIME
        return hazard.source != NATURE or hazard.strikes - self.world.age < ARENA.steps(needed)

    def risk(self, view: View, dx: float, dy: float) -> float:
        risk, me, stride = super().risk(view, dx, dy), view.me, view.speed * STRIDE
        there, land = Point(me.x + dx * stride, me.y + dy * stride), self.land
        for each in self._launchers:
            x, y = me.x - each.x, me.y - each.y
            if passing_distance(x, y, there.x - each.x, there.y - each.y) < each.radius:
                risk += LAUNCH_RISK
        if land and land.habitat == "city" and city.pace_at(land, *there) < 1:
            risk += SLOW_RISK if self._is_pressed else 0.1
        for funnel in self.world.props_of("tornado") if land and land.surprise else ():
            room = funnel.radius + me.radius + FUNNEL_ROOM
            risk += FUNNEL_RISK * max(0, room - distance(there, funnel)) / stride
        return risk

    def _foresee(self, land: Land) -> Point:
        """Returns where its largest piece will be once its hand has caught up."""
        world, real, ghost = self.world, self.player.largest, Contestant("", 0)
        cell = ghost.add_cell(real.x, real.y, real.mass)
        cell.vx, cell.vy, cell.lunge_x, cell.lunge_y = real.vx, real.vy, real.lunge_x, real.lunge_y
        for age, controls in enumerate(self._pending, world.age + 1):
            ghost.update_mass_and_centre()
            ghost.aim_x, ghost.aim_y = controls.aim
            move_in(land, age, ghost, world.bounds, self.player.haste)
        slides = land.habitat == "ice" and is_on_ice(land, world.age, cell.x, cell.y)
        return Point(cell.x + cell.vx * SLIDE * slides, cell.y + cell.vy * SLIDE * slides)

    def _treats(self, land: Land, near: Box) -> list[Food]:
        """Returns the worms and the buildings that it can eat, as if they were food."""
        age, size = self.world.age, self.player.largest.radius
        treats = [(worm.x, worm.y, WORM_WORTH) for worm in self.world.props_of("hook")]
        for lot in city.lots_within(land.layout, near) if land.habitat == "city" else ():
            if (
                lot.sort
                and city.can_eat(land, age, size, lot.sort)
                and not city.is_razed(land, lot)
            ):
                treats.append((lot.x, lot.y, lot.sort.worth))
        return [Food(x, y, math.sqrt(PELLET_MASS * n), hue=0, regrows=True) for x, y, n in treats]


def _launchers_in(land: Land, box: Box) -> list[Circle]:
    if land.habitat == "sky":
        return [Circle(p.x, p.y, p.radius + 40) for p in THERMALS.within(land.layout, box)]
    pairs = PAIRS.within(land.layout, box) if land.habitat == "space" else []
    return [Circle(*mouth, MOUTH + 20) for pair in pairs for mouth in mouths_of(pair)]
