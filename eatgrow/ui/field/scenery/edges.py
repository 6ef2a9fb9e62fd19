"""The shapes that the inner edge of a border's band can take."""

import math
from functools import cache
from random import Random

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath, QPolygonF

from eatgrow.ui.field.scenery.layers import Band

BUMPS = 5  # An edge repeats after this many bumps.


def waves(size: float) -> list[tuple[float, float]]:
    return [(n / 12, size * math.sin(math.pi * n / 12) ** 2) for n in range(12)]


def scallops(size: float) -> list[tuple[float, float]]:
    turns = (math.pi * n / 9 for n in range(9))
    return [((1 - math.cos(turn)) / 2, (0.5 + size / 2) * math.sin(turn)) for turn in turns]


def crags(size: float) -> list[tuple[float, float]]:
    return [(0, 0), (0.1, 0.7 * size), (0.15 + 0.4 * size, size), (0.86, 0.85 - 0.5 * size)]


def blades(size: float) -> list[tuple[float, float]]:
    tip = 1.3 - 1.1 * size  # Short blades lean one way, and tall ones the other.
    return [(0, 0), (0.05 + 0.2 * tip, 0.55 * size), (tip, size), (0.62 + 0.2 * tip, 0.5 * size)]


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


def ribbon(band: Band, back: float, periods: int) -> QPainterPath:
    """Returns some periods of a band's edge, above the x axis, on a strip `back` units thick."""
    period, path = BUMPS * band.length, QPainterPath()
    for number in range(periods):
        path.connectPath(_trace(band).translated(number * period, 0))
    path.lineTo(periods * period, 0)
    path.lineTo(periods * period, back)
    path.lineTo(0, back)
    return path


@cache
def _trace(band: Band) -> QPainterPath:
    assert band.edge
    path, start = QPainterPath(), 0.0
    for rank in Random(band.length).sample(range(BUMPS), BUMPS):
        share = rank / (BUMPS - 1)  # The shares are evenly spread, so the widths fill the period.
        width = band.length * (1 if band.edge in REGULAR else 0.7 + 0.6 * share)
        for along, out in band.edge(0.35 + 0.65 * share):
            path.lineTo(start + along * width, -out * band.height)
        start += width
    return path


@cache
def fillet() -> QPainterPath:
    """Returns what rounds off an inner corner at the origin, with a radius of one unit."""
    turns = (math.pi / 2 * n / 12 for n in range(13))
    arc = [QPointF(1 - math.cos(turn), 1 - math.sin(turn)) for turn in turns]
    path = QPainterPath()
    path.addPolygon(QPolygonF([*arc, QPointF(1, -0.03), QPointF(-0.03, -0.03), QPointF(-0.03, 1)]))
    return path
