"""The bright, dashed halo of a hidden player, which does not fade with the body on it."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.ui.field.bodies.cells import UNIT
from eatgrow.ui.render.items import PaintedItem, square
from eatgrow.ui.render.sprites import SpriteCache

RADIUS, REACH, WIDTH = 1.5 * UNIT, 1.7 * UNIT, 0.26 * UNIT
HALO, EDGE = "#e0fffcf0", "#6428d8"  # The first shows on a dark ground, and the second on a pale.
DASHES, DASH = 10, 18  # The second is in degrees.


class CloakOutline(PaintedItem):
    def __init__(self, cell: QGraphicsItem, sprites: SpriteCache) -> None:
        super().__init__(cell, square(QPointF(), REACH), cached=False)
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemIgnoresParentOpacity)
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemStacksBehindParent)
        self._sprites = sprites

    def draw(self, painter: QPainter) -> None:
        painter.save()
        self._sprites.stamp(painter, "cloak", REACH, _draw_dashes)
        painter.restore()


def _draw_dashes(painter: QPainter) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(HALO))
    painter.drawEllipse(QPointF(), RADIUS, RADIUS)
    painter.setPen(QPen(QColor(EDGE), WIDTH, c=Qt.PenCapStyle.RoundCap))
    for start in range(0, 360, 360 // DASHES):
        painter.drawArc(square(QPointF(), RADIUS), 16 * start, 16 * DASH)
