"""Large shapes of one colour, with smooth edges at a fraction of the usual cost.

Qt's antialiased fill is slow for anything long and slanting. A plain fill is quick, and so is
an antialiased line of one pixel, which hides the steps that the plain fill leaves.
"""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen


def fill_roughly(painter: QPainter, shape: QPainterPath, color: QColor) -> None:
    """This will do for a shape whose edge is faint, or is covered later."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.fillPath(shape, color)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)


def fill_smoothly(painter: QPainter, shape: QPainterPath, color: QColor) -> None:
    fill_roughly(painter, shape, color)
    painter.strokePath(shape, QPen(color, 0, Qt.PenStyle.SolidLine))
