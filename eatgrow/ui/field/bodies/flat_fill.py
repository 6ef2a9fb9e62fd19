"""Large shapes of one colour, with smooth edges at a fraction of the usual cost.

Qt's antialiased fill is slow for anything long and slanting. A plain fill is quick, and so is
an antialiased line of one pixel, which hides the steps that the plain fill leaves. OpenGL smooths
a fill for nothing, and needs no such line.
"""

from collections.abc import Iterable
from functools import lru_cache

from PySide6.QtCore import Qt
from PySide6.QtGui import (
    QColor,
    QPainter,
    QPainterPath,
    QPainterPathStroker,
    QPen,
    QPolygonF,
)

from eatgrow.ui.render.fragments import uses_opengl
from eatgrow.ui.render.resampling import ANTIALIASING


def path_of(polygons: Iterable[QPolygonF]) -> QPainterPath:
    path = QPainterPath()
    for polygon in polygons:
        path.addPolygon(polygon)
        path.closeSubpath()
    return path


def widened(line: QPainterPath, width: float) -> QPainterPath:
    """Returns the shape that a round pen would draw. To fill it is quicker than to use the pen."""
    stroker = QPainterPathStroker()
    stroker.setWidth(width)
    stroker.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    stroker.setCapStyle(Qt.PenCapStyle.RoundCap)
    return stroker.createStroke(line)


def fill_roughly(painter: QPainter, shape: QPainterPath, color: QColor) -> None:
    """This will do for a shape whose edge is faint, or is covered later."""
    painter.setRenderHint(ANTIALIASING, uses_opengl(painter))
    painter.fillPath(shape, color)
    painter.setRenderHint(ANTIALIASING)


def fill_smoothly(painter: QPainter, shape: QPainterPath, color: QColor) -> None:
    painter.setRenderHint(ANTIALIASING, is_smooth := uses_opengl(painter))
    painter.fillPath(shape, color)
    if not is_smooth:
        painter.setRenderHint(ANTIALIASING)
        painter.strokePath(shape, _hairline(color.rgba()))


@lru_cache(64)
def _hairline(rgba: int) -> QPen:
    return QPen(QColor.fromRgba(rgba), 0)
