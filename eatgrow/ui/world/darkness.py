"""The darkness that a twist lays over a world."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QRadialGradient
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.ui.kit.items import PaintedItem, centred
from eatgrow.ui.kit.sprites import sprite_of
from eatgrow.ui.world import colors
from eatgrow.ui.world.ground import EVERYWHERE, fill_between

CLEAR = 0.78  # the share of the light's reach that is not dimmed
FADE_PIXELS = 256  # of radius: enough for neighbours to differ by no visible step


def _draw_fade(painter: QPainter) -> None:
    fade = QRadialGradient(QPointF(), 1)
    fade.setColorAt(CLEAR, Qt.GlobalColor.transparent)
    fade.setColorAt(1, QColor(colors.DARKNESS))
    painter.fillRect(centred(0, 0, 2, 2), fade)


class Gloom(PaintedItem):
    """Hides everything beyond a pool of light."""

    def __init__(self, parent: QGraphicsItem) -> None:
        super().__init__(parent, EVERYWHERE, cached=False)
        self._pool = self._view = QRectF()
        # Stretching a small picture is much faster than filling with a radial gradient.
        self._fade = sprite_of(FADE_PIXELS, FADE_PIXELS, _draw_fade)

    def light(self, centre: QPointF, reach: float, view: QRectF) -> QRectF:
        """Returns the part of the view outside which nothing need be drawn."""
        self._pool, self._view = centred(centre.x(), centre.y(), 2 * reach, 2 * reach), view
        return self._pool & view

    def draw(self, painter: QPainter) -> None:
        pool, around = self._pool, self._view.adjusted(-9, -9, 9, 9)
        fill_between(painter, around, pool.adjusted(4, 4, -4, -4), QColor(colors.DARKNESS))
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
        painter.drawPixmap(pool, self._fade, QRectF(self._fade.rect()))
