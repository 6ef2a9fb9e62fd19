"""Circles, boxes and the gaps between them, in units."""

import math
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from eatgrow.rules.ranges import Number, Positive


class HasPosition(Protocol):
    @property
    def x(self) -> float: ...

    @property
    def y(self) -> float: ...


class HasRadius(HasPosition, Protocol):
    """Any circle: a live body, or its copy in a frame."""

    @property
    def radius(self) -> float: ...


class Point(NamedTuple):
    x: Number
    y: Number


class Box(NamedTuple):
    left: Number
    top: Number
    right: Number
    bottom: Number

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return Point((self.left + self.right) / 2, (self.top + self.bottom) / 2)


@dataclass(slots=True, eq=False)
class Circle:
    """Circles compare by identity, so that two bodies in the same place stay distinct."""

    x: Number
    y: Number
    radius: Positive


def clamp(value: float, low: float, high: float) -> float:
    return low if value < low else high if value > high else value


def distance(a: HasPosition, b: HasPosition) -> float:
    """Returns the distance from centre to centre."""
    return math.hypot(a.x - b.x, a.y - b.y)


def bearing(start: HasPosition, end: HasPosition) -> float:
    return math.atan2(end.y - start.y, end.x - start.x)


def vector(angle: float, length: float) -> Point:
    return Point(length * math.cos(angle), length * math.sin(angle))


def point_from(start: HasPosition, angle: float, reach: float) -> Point:
    return Point(start.x + reach * math.cos(angle), start.y + reach * math.sin(angle))


def gap(a: HasRadius, b: HasRadius) -> float:
    """Returns the distance from edge to edge, which is negative if the circles overlap."""
    return distance(a, b) - a.radius - b.radius


def passing_distance(x0: float, y0: float, x1: float, y1: float) -> float:
    """Returns how near to the origin the line from one point to another comes."""
    dx, dy = x1 - x0, y1 - y0
    along = clamp(-(x0 * dx + y0 * dy) / (dx * dx + dy * dy), 0, 1) if dx * dx + dy * dy else 0
    return math.hypot(x0 + dx * along, y0 + dy * along)


def covers(outer: Circle, inner: Circle) -> bool:
    return distance(outer, inner) + inner.radius <= outer.radius


def is_inside(thing: Circle, box: Box) -> bool:
    return box.left <= thing.x <= box.right and box.top <= thing.y <= box.bottom


def depth_in(thing: HasPosition, box: Box) -> float:
    """Returns the distance from a centre to the box's nearest side, which is negative outside."""
    return min(thing.x - box.left, thing.y - box.top, box.right - thing.x, box.bottom - thing.y)


def overlaps_box(circle: HasRadius, box: Box) -> bool:
    left, top, right, bottom = box
    x, y, radius = circle.x, circle.y, circle.radius
    if not (left - radius <= x <= right + radius and top - radius <= y <= bottom + radius):
        return False
    return math.hypot(x - clamp(x, left, right), y - clamp(y, top, bottom)) < radius
