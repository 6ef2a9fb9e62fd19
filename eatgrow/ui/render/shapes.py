"""Small shapes for badges and effects, each about one unit in radius around the origin."""

import math
from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath, QPolygonF


@cache
def spikes(count: int, inner: float, outer: float) -> QPolygonF:
    corners = []
    for index in range(2 * count):
        angle, radius = index * math.pi / count, inner if index % 2 else outer
        corners.append(QPointF(radius * math.sin(angle), -radius * math.cos(angle)))
    return QPolygonF(corners)


def _mirrored(top: float, bottom: float, *bulge: float) -> Callable[[QPainterPath], None]:
    """Return a function that traces a curve down the right side, and its mirror image."""
    x1, y1, x2, y2 = bulge

    def trace(path: QPainterPath) -> None:
        path.moveTo(0, top)
        path.cubicTo(x1, y1, x2, y2, 0, bottom)
        path.cubicTo(-x2, y2, -x1, y1, 0, top)

    return trace


TRACERS: dict[str, Callable[[QPainterPath], None]] = {
    "sparkle": lambda path: path.addPolygon(spikes(4, 0.36, 1.2)),
    "star": lambda path: path.addPolygon(spikes(5, 0.45, 1)),
    "heart": _mirrored(-0.45, 1, 0.7, -1.5, 1.9, -0.1),
    "drop": _mirrored(-1.5, 1, 0.2, -0.4, 1.7, 0.9),
}


@cache
def shape(name: str) -> QPainterPath:
    path = QPainterPath()
    TRACERS[name](path)
    return path
