"""What a bot can see, which is no more than a player's view and minimap show, and its plan."""

import math
from typing import NamedTuple

from eatgrow.rules.arena.bodies import Cell, Contestant, Food, Mine, Prop
from eatgrow.rules.arena.movement import WALL_OVERLAP
from eatgrow.rules.arena.sight import zoom_for
from eatgrow.rules.arena.world import World
from eatgrow.rules.geometry import Box, Point, clamp
from eatgrow.rules.modes.feast import FEAST
from eatgrow.rules.ranges import CellKey, Count, Number

SIGHT = 520  # interface units, at the zoom that a player of its size would have


class Sight:
    def __init__(self, world: World, viewer: Contestant) -> None:
        self.me = me = viewer.largest
        self.cells: list[Cell] = []  # the cells of its opponents
        self.mates: list[Cell] = []
        self.mines: list[Mine] = []
        reach = SIGHT / zoom_for(viewer.size)
        for each in world.spatial_index.near(me.x, me.y, reach, reach):
            if isinstance(each, Mine):
                self.mines.append(each)
            elif each.mass and each.owner is not viewer:
                (self.mates if viewer.is_mate_of(each.owner) else self.cells).append(each)
        leader = world.targeted_leader
        if leader and (leader is viewer or viewer.is_mate_of(leader) or not leader.cells):
            leader = None
        self.targeted_leader = leader  # the leader, if that is an opponent and far ahead
        self.posts = world.posts
        self.bounds = world.bounds
        self.now = world.age
        self.roster = world.roster  # to tell whose food it sees
        self._food, self._props = world.food, world.props

    def food_within(self, reach: float) -> list[Food]:
        return self._food.resting_within(self.me.x, self.me.y, reach)

    def has_feast(self) -> bool:
        return any(prop.kind == FEAST for prop in self._props)

    def nearest_feast(self, reach: float) -> Prop | None:
        """Returns the nearest feast whose edge is within reach."""
        x, y, nearest, least = self.me.x, self.me.y, None, math.inf
        for prop in self._props:
            most = reach + prop.radius
            if -most < prop.x - x < most and prop.kind == FEAST:
                far = math.hypot(prop.x - x, prop.y - y)
                if far < least and far < most:
                    nearest, least = prop, far
        return nearest


class Plan(NamedTuple):
    course: Number
    splits: Count = 0  # one after the other
    eject: bool = False
    keep_ejecting: bool = False  # until the bot next thinks
    pace: Number = 1
    presses: bool = False  # whether it means to go right up to a wall
    watching: CellKey | None = None


def on_course(plan: Plan, course: float) -> Plan:
    """Does what `_replace` would, in a third of the time."""
    _, splits, eject, keep_ejecting, pace, presses, watching = plan
    return Plan(course, splits, eject, keep_ejecting, pace, presses, watching)


def ahead_of(cell: Cell, seconds: float, bounds: Box) -> Point:
    """Predicts where a cell will be, given that it slides along walls."""
    inset = cell.radius * (1 - WALL_OVERLAP)
    return Point(
        clamp(cell.x + cell.vx * seconds, bounds.left + inset, bounds.right - inset),
        clamp(cell.y + cell.vy * seconds, bounds.top + inset, bounds.bottom - inset),
    )
