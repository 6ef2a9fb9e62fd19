"""The darkness that a twist lays over a world."""

import math
from itertools import pairwise

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QRadialGradient
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.ui.kit.items import PaintedItem, centred
from eatgrow.ui.kit.sprites import sprite_of, use_pixels
from eatgrow.ui.world import colors
from eatgrow.ui.world.ground import EVERYWHERE, fill_between

CLEAR = 0.78  # the share of the light's reach that is not dimmed
FADE_PIXELS = 256  # of radius: enough for neighbours to differ by no visible step
BANDS = 24


def _draw_fade(painter: QPainter) -> None:
    fade = QRadialGradient(QPointF(), 1)
    fade.setColorAt(CLEAR, Qt.GlobalColor.transparent)
    fade.setColorAt(1, QColor(colors.DARKNESS))
    painter.fillRect(centred(0, 0, 2, 2), fade)


def _inset(radius: float, height: float, width: int) -> int:
    """Pixels from the pool's side to a circle in it. The pool's own radius is 1."""
    return math.ceil(width / 2 * (1 - math.sqrt(max(0, radius**2 - height**2))))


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
        fill_between(painter, around, pool, QColor(colors.DARKNESS))
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
        self._draw_rim(painter, use_pixels(painter).mapRect(pool).toAlignedRect())

    def _draw_rim(self, painter: QPainter, pool: QRect) -> None:
        """Blending is slow, so each band blends only between its clear middle and its dark ends."""
        left, width, dark = pool.left(), pool.width(), QColor(colors.DARKNESS)
        for above, below in pairwise(range(BANDS + 1)):
            top, bottom = (pool.top() + pool.height() * edge // BANDS for edge in (above, below))
            near, far = sorted(abs(2 * edge / BANDS - 1) for edge in (above, below))
            dark_until, clear_from = _inset(1, near, width), _inset(CLEAR, far, width)
            for start, end in ((0, dark_until), (width - dark_until, width)):
                painter.fillRect(left + start, top, end - start, bottom - top, dark)
            resumes = max(clear_from, width - clear_from)
            for start, end in ((dark_until, clear_from), (resumes, width - dark_until)):
                painter.save()
                clip = QRect(left + start, top, end - start, bottom - top)
                painter.setClipRect(clip, Qt.ClipOperation.IntersectClip)
                painter.drawPixmap(pool, self._fade)
                painter.restore()
