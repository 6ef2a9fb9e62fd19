"""Wide lines as shapes to fill, which is quicker than a wide pen. The long ones are kept."""

import cmath
import math
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPolygonF

from eatgrow.rules.geometry import vector
from eatgrow.ui.field import colors
from eatgrow.ui.field.bodies.flat_fill import path_of
from eatgrow.ui.render import theme
from eatgrow.ui.render.shapes import spikes

LANE, DASH = 42, 11  # widths
DASH_PITCH = 40  # the length of a dash on a circle, and of the space after it
GAUGE = (("#8a4a08", 34), (colors.GOLD, 25), (colors.FLARE_CORE, 8))  # colours and widths
MOST_JOINTS = 80

Shapes = list[tuple[QPainterPath, QColor]]  # from the bottom up
Spine = list[tuple[float, float, float, float]]  # each joint, and a step of one unit to its side


def towards(start: QPointF, angle: float, reach: float) -> QPointF:
    return start + QPointF(*vector(angle, reach))


def angle_of(way: QPointF) -> float:
    return math.atan2(way.y(), way.x())


def arc(radius: float, start: float, sweep: float, count: int) -> list[QPointF]:
    """Returns `count` points that are evenly spaced round the origin, from end to end."""
    return [QPointF(*vector(start + sweep * i / (count - 1), radius)) for i in range(count)]


def zigzag(start: QPointF, end: QPointF, swing: float, seed: int, joints: int = 9) -> list[QPointF]:
    """Returns a jagged line, such as a bolt's. The same seed gives the same line."""
    across, points = angle_of(end - start) + math.pi / 2, [start]
    for index in range(1, joints):
        aside = (-1) ** index * swing * (0.35 + (seed + index) * 0.618 % 0.65)
        points.append(towards(start + (end - start) * (index / joints), across, aside))
    return [*points, end]


def strokes(points: Sequence[QPointF], layers: Iterable[tuple[str, float]]) -> Shapes:
    """Returns a line once for each colour and width."""
    spine = _spine(points)
    return [(_ribbons([spine], width), QColor(color)) for color, width in layers]


@cache
def burst(count: int, inner: float, color: str) -> Shapes:
    """Returns a star whose points are one unit long."""
    return [(path_of([spikes(count, inner, 1)]), QColor(color))]


def lane(points: Sequence[QPointF], green: str) -> Shapes:
    """Returns a lane to follow, with a dash between every other pair of points."""
    tint, dashes = QColor(green), map(_spine, zip(points[::2], points[1::2], strict=False))
    tint.setAlphaF(0.72)
    return [(_ribbons([_spine(points)], LANE), tint), (_ribbons(dashes, DASH), QColor(theme.WHITE))]


@lru_cache(16)
def round_lane(radius: int, green: str) -> Shapes:
    joints = min(MOST_JOINTS, 2 * math.ceil(math.pi * radius / DASH_PITCH + 1))
    return lane(arc(radius, 0, math.tau, joints + 1), green)


@lru_cache(16)
def round_gauge(radius: int, percent: int) -> Shapes:
    """Returns a golden arc that runs clockwise from the right."""
    return strokes(arc(radius, 0, math.tau * percent / 100, 2 + percent // 3), GAUGE)


def _spine(points: Sequence[QPointF]) -> Spine:
    line = [complex(each.x(), each.y()) for each in points]
    neighbours = zip([*line[:1], *line[:-1]], [*line[1:], *line[-1:]], strict=True)
    ribs = (cmath.rect(1, cmath.phase(b - a) + math.pi / 2) for a, b in neighbours)
    return [(at.real, at.imag, rib.real, rib.imag) for at, rib in zip(line, ribs, strict=True)]


def _ribbons(spines: Iterable[Spine], width: float) -> QPainterPath:
    path, half = QPainterPath(), width / 2
    path.setFillRule(Qt.FillRule.WindingFill)
    for spine in spines:
        left = [QPointF(x + half * dx, y + half * dy) for x, y, dx, dy in spine]
        right = [QPointF(x - half * dx, y - half * dy) for x, y, dx, dy in reversed(spine)]
        path.addPolygon(QPolygonF(left + right))
        path.closeSubpath()
    return path
