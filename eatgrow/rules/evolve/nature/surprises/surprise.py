"""The base of the surprises, and what they can do in a step."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass
from random import Random

from eatgrow.rules.arena.beasts import Beast, Hazard, Mood
from eatgrow.rules.arena.bodies import Body, Cell, Food, Prop
from eatgrow.rules.arena.food import GLIDE_FADE, PELLET_RADIUS
from eatgrow.rules.arena.placement import moved_inside
from eatgrow.rules.arena.world import World
from eatgrow.rules.beasts.attacks import BLOW
from eatgrow.rules.beasts.harm import SMALLEST_SURVIVOR, wound
from eatgrow.rules.beasts.moves import creatures_near, maim, report
from eatgrow.rules.events import IncidentKind
from eatgrow.rules.evolve.run import living
from eatgrow.rules.geometry import (
    Circle,
    HasPosition,
    depth_in,
    distance,
    point_from,
)
from eatgrow.rules.ranges import HUES
from eatgrow.rules.tempo import ARENA

NATURE = 0  # the source of a surprise's hazards, which is the id of no beast
DAMAGE = 20  # percent
MAIMS = 0.35  # of a creature's radius


@dataclass
class Moment:
    """One step of a surprise. Its state is in the world's props and hazards, which are saved."""

    world: World
    key: str
    elapsed: int  # steps
    gentle: bool  # If so, it marks no ground and hurts nobody.

    @property
    def rng(self) -> Random:
        return self.world.streams.stream("nature")

    @property
    def actors(self) -> list[Prop]:
        return self.world.props_of(self.key)

    def target(self, turn: int) -> Cell:
        """The players take turns to have it come to them."""
        players = living(self.world)
        return players[turn % len(players)].largest

    def nearest_cell(self, place: HasPosition) -> Cell:
        return min(self.world.player_cells(), key=lambda cell: distance(cell, place))

    def beside(self, cell: Cell, away: float, radius: float) -> Circle:
        """Returns a place in view, to the left or right of a cell: ahead, if there is room."""
        ahead = math.pi * (cell.vx < 0) + math.copysign(0.3, cell.vx * cell.vy) * self.rng.random()
        place, bounds = Circle(*point_from(cell, ahead, away), radius), self.world.bounds
        if depth_in(place, bounds) < radius + 100:
            place = Circle(*point_from(cell, math.pi * (cell.x > bounds.centre.x), away), radius)
        return moved_inside(place, bounds)

    def enter(self, place: Circle) -> Prop:
        """Brings on its actor, in place of any that it had."""
        self.clear()
        return self.world.add_prop(self.key, place)

    def clear(self) -> None:
        self.world.props = [prop for prop in self.world.props if prop.kind != self.key]

    def warn(
        self,
        place: Circle,
        warning: int,
        lasts: int = ARENA.steps(BLOW),
        end: HasPosition | None = None,
        kind: str = "",
    ) -> None:
        """Marks ground that it will strike in so many steps."""
        if self.gentle:
            return
        now, end = self.world.age, end or place
        hazard = Hazard(
            place.x,
            place.y,
            place.radius,
            kind=kind or self.key,
            end_x=end.x,
            end_y=end.y,
            announced=now,
            strikes=now + warning,
            ends=now + warning + lasts,
            source=NATURE,
        )
        self.world.hazards.append(hazard)
        report(self.world, IncidentKind.WARNED, place, self.key)

    def strike(self, percent: int = DAMAGE) -> list[Hazard]:
        """Hurts whoever is on the marked ground that is due now, and returns that ground."""
        now = self.world.age
        due = [each for each in self.world.hazards if each.source == NATURE and each.strikes == now]
        for hazard in due:
            for cell in self.world.player_cells():
                if hazard.clearance(cell) < 0:
                    self.hurt(cell, percent)
        return due

    def hurt(self, cell: Cell, percent: int = DAMAGE) -> bool:
        """Returns whether it took anything. It spares a cell that the wound would kill."""
        if not survives(cell, percent):
            return False
        culprit = Beast(cell.x, cell.y, cell.radius, kind=self.key, behaviour="", id=NATURE)
        return wound(self.world, cell, percent, culprit) > 0

    def maim_creatures(self, place: Circle) -> None:
        for beast in creatures_near(self.world, place, 0):
            if beast.mood is not Mood.STUNNED:
                maim(self.world, beast, MAIMS)

    def throw_food(self, start: HasPosition, goal: HasPosition) -> None:
        """Throws a pellet, which comes to rest at the goal."""
        bounds = self.world.bounds
        if min(depth_in(start, bounds), depth_in(goal, bounds)) > PELLET_RADIUS:
            vx, vy = (goal.x - start.x) * GLIDE_FADE, (goal.y - start.y) * GLIDE_FADE
            hue = self.rng.randrange(HUES)
            self.world.food.add(
                Food(start.x, start.y, PELLET_RADIUS, vx, vy, hue=hue, regrows=True)
            )


class Surprise(ABC):
    steps: int  # how long it lasts

    @abstractmethod
    def act(self, now: Moment) -> None:
        """This runs after each of its steps, as long as a player lives."""


def survives(cell: Cell, percent: int = DAMAGE) -> bool:
    return cell.mass * (1 - percent / 100) > SMALLEST_SURVIVOR**2


def advance(actor: Body) -> None:
    actor.last_x, actor.last_y = actor.x, actor.y
    actor.x += actor.vx * ARENA.step_seconds
    actor.y += actor.vy * ARENA.step_seconds
