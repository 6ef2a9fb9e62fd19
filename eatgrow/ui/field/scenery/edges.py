"""The shapes that the inner edge of a border's band can take."""

import math
from collections.abc import Callable
from functools import cache, lru_cache
from random import Random

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPolygonF

BUMPS = 7  # An edge repeats after this many bumps.

# An edge traces one bump, given a random size from 0 to 1. It returns how far along the bump each
# point lies, and how far it stands out towards the field, both from 0 to 1.
Edge = Callable[[float], list[tuple[float, float]]]


def waves(size: float) -> list[tuple[float, float]]:
    return [(n / 12, size * math.sin(math.pi * n / 12) ** 2) for n in range(12)]


def scallops(size: float) -> list[tuple[float, float]]:
    turns = (math.pi * n / 9 for n in range(9))
    return [((1 - math.cos(turn)) / 2, (0.5 + size / 2) * math.sin(turn)) for turn in turns]


def crags(size: float) -> list[tuple[float, float]]:
    return [(0, 0), (0.1, 0.7 * size), (0.15 + 0.4 * size, size), (0.86, 0.85 - 0.5 * size)]


def drips(size: float) -> list[tuple[float, float]]:
    turns = [math.pi * n / 6 for n in range(7)]
    tip = [(0.5 - 0.24 * math.cos(t), size**2 * 0.6 + 0.2 + 0.2 * math.sin(t)) for t in turns]
    root = [(0.26 * math.sin(t), 0.2 - 0.2 * math.cos(t)) for t in turns[:4]]
    return [*root, *tip, *((1 - along, out) for along, out in root[:0:-1])]


def teeth(size: float) -> list[tuple[float, float]]:
    return [(0, 0), (0.5, 1)]


def ticks(size: float) -> list[tuple[float, float]]:
    return [(0, 0), (0, 1), (0.07, 1), (0.07, 0)]


def veins(size: float) -> list[tuple[float, float]]:
    return [(0, 0), (0.25, 0.55), (0.7, 0.6 + 0.4 * size), (0.32, 0.5), (0.13, 0)]


def stripes(size: float) -> list[tuple[float, float]]:
    return [(0, 0), (0.3, 1), (0.8, 1), (0.5, 0)]


REGULAR = teeth, ticks, stripes  # Their bumps are all alike, and their corners square.


@lru_cache(maxsize=128)
def ribbon(edge: Edge, length: float, height: float, back: float, periods: int) -> QPolygonF:
    """Returns a strip along the x axis, which has the edge above it and is `back` units thick."""
    rng, points, start = Random(length), [], 0.0
    sizes = [0.35 + 0.65 * n / (BUMPS - 1) for n in rng.sample(range(BUMPS), BUMPS)]
    for size in sizes * periods:
        # The widths of a period's bumps add up to its length, since their sizes are evenly spread.
        width = length if edge in REGULAR else length * (0.325 + size)
        points += [QPointF(start + along * width, -out * height) for along, out in edge(size)]
        start += width
    return QPolygonF([*points, QPointF(start, 0), QPointF(start, back), QPointF(0, back)])


@cache
def fillet() -> QPolygonF:
    """Returns what rounds off an inner corner at the origin, with a radius of one unit."""
    turns = (math.pi / 2 * n / 12 for n in range(13))
    arc = [QPointF(1 - math.cos(turn), 1 - math.sin(turn)) for turn in turns]
    return QPolygonF([*arc, QPointF(1, -0.03), QPointF(-0.03, -0.03), QPointF(-0.03, 1)])
