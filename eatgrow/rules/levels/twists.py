"""The twists that move things: currents, drifting mines, fleeing food and the closing border."""

import math
from collections.abc import Iterable, Sequence
from random import Random

from eatgrow.rules.arena.bodies import STEP_SECONDS, Cell, Mine
from eatgrow.rules.arena.food import FoodField
from eatgrow.rules.arena.movement import keep_inside
from eatgrow.rules.geometry import Box, Circle, Point
from eatgrow.rules.levels.level import Current

FRIGHT_GAP = 90  # from a cell's edge
FLIGHT_SPEED = 430  # units a second; it fades, so a pellet tires and can be caught


def flow_at(currents: Sequence[Current], place: Circle) -> Point:
    """Where currents overlap, the first one holds."""
    for box, vx, vy in currents:
        if is_inside(place, box):
            return Point(vx, vy)
    return Point(0, 0)


def carry(cells: Iterable[Cell], currents: Sequence[Current]) -> None:
    for cell in cells:
        flow = flow_at(currents, cell)
        cell.x += flow.x * STEP_SECONDS
        cell.y += flow.y * STEP_SECONDS


class MineDrift:
    """Keeps each mine going in a straight line, and bounces it off the border."""

    def __init__(self, speed: float, rng: Random) -> None:
        self._speed = speed
        self._rng = rng
        self._velocities: dict[Mine, Point] = {}

    def step(self, mines: Iterable[Mine], bounds: Box) -> None:
        self._velocities = {mine: self._move(mine, bounds) for mine in mines}

    def _move(self, mine: Mine, bounds: Box) -> Point:
        vx, vy = self._velocities.get(mine) or self._set_off()
        if not (mine.vx or mine.vy):  # one that has been shot flies true
            mine.last_x, mine.last_y = mine.x, mine.y
            mine.x += vx * STEP_SECONDS
            mine.y += vy * STEP_SECONDS
        x, y = mine.x, mine.y
        keep_inside(mine, bounds, overlap=0)
        return Point(
            vx if mine.x == x else math.copysign(vx, mine.x - x),
            vy if mine.y == y else math.copysign(vy, mine.y - y),
        )

    def _set_off(self) -> Point:
        angle = self._rng.uniform(0, math.tau)
        return Point(self._speed * math.cos(angle), self._speed * math.sin(angle))


def scare_food(food: FoodField, cell: Cell) -> None:
    for pellet in food.resting_within(cell.x, cell.y, cell.radius + FRIGHT_GAP):
        if pellet.regrows:
            angle = math.atan2(pellet.y - cell.y, pellet.x - cell.x)
            food.throw(pellet, FLIGHT_SPEED * math.cos(angle), FLIGHT_SPEED * math.sin(angle))


def closed_bounds(side: float, final_side: float, share_of_time: float) -> Box:
    inset = (side - final_side) / 2 * share_of_time
    return Box(inset, inset, side - inset, side - inset)


def is_inside(thing: Circle, box: Box) -> bool:
    return box.left <= thing.x <= box.right and box.top <= thing.y <= box.bottom


def touches_border(thing: Circle, box: Box) -> bool:
    nearest = min(thing.x - box.left, thing.y - box.top, box.right - thing.x, box.bottom - thing.y)
    return nearest < thing.radius + 1  # one that rests against it is a rounding error away


def drop_food_outside(food: FoodField, before: Box, now: Box) -> None:
    """Remove what the border has passed over between two of its places."""
    strips = [
        before._replace(right=now.left),
        before._replace(left=now.right),
        before._replace(bottom=now.top),
        before._replace(top=now.bottom),
    ]
    for strip in strips:
        for lost in [each for each in food.resting_near(*strip) if not is_inside(each, now)]:
            food.remove(lost)
