"""Large flat shapes that several habitats draw."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from eatgrow.ui.field.bodies.flat_fill import fill_roughly, fill_smoothly


def disc(centre: QPointF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(centre, radius, radius)
    return path


def draw_ring(
    painter: QPainter, centre: QPointF, radius: float, width: float, color: QColor
) -> None:
    """The ring lies inside the radius. Only a strong colour is worth a smooth edge."""
    if radius > 0:
        ring, inner = disc(centre, radius), max(0, radius - width)
        ring.addEllipse(centre, inner, inner)
        (fill_smoothly if color.alphaF() > 0.5 else fill_roughly)(painter, ring, color)
