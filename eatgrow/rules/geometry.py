"""Circles, boxes and the gaps between them, in units."""

import math
from dataclasses import dataclass
from typing import NamedTuple


class Point(NamedTuple):
    x: float
    y: float


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float


@dataclass(slots=True, eq=False)
class Circle:
    """Compared by identity, so a circle can key the item that shows it."""

    x: float
    y: float
    radius: float


def clamp(value: float, low: float, high: float) -> float:
    return low if value < low else high if value > high else value


def distance(a: Circle | Point, b: Circle | Point) -> float:
    """From centre to centre."""
    return math.hypot(a.x - b.x, a.y - b.y)


def gap(a: Circle, b: Circle) -> float:
    """From edge to edge; negative where the circles overlap."""
    return distance(a, b) - a.radius - b.radius


def covers(outer: Circle, inner: Circle) -> bool:
    return distance(outer, inner) + inner.radius <= outer.radius


def overlaps_box(circle: Circle, box: Box) -> bool:
    nearest = Point(clamp(circle.x, box.left, box.right), clamp(circle.y, box.top, box.bottom))
    return distance(circle, nearest) < circle.radius
