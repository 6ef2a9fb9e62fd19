"""The darkness that a twist lays over a world."""

import math
from functools import lru_cache
from itertools import pairwise

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap, QRadialGradient
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.ui.field import colors
from eatgrow.ui.field.scenery.ground import fill_between
from eatgrow.ui.render.items import EVERYWHERE, PaintedItem, centred, square
from eatgrow.ui.render.sprites import blank, sprite_of, use_pixels

CLEAR = 0.78  # the share of the light's reach that is not dimmed
FADE_PIXELS = 256  # the radius of the fade's picture, which is enough to show no banding
BANDS = 24
WIDTH_STEPS = 400  # The pool's width is rounded, so that a slow zoom seldom changes it.


def _draw_fade(painter: QPainter) -> None:
    fade = QRadialGradient(QPointF(), 1)
    fade.setColorAt(CLEAR, Qt.GlobalColor.transparent)
    fade.setColorAt(1, QColor(colors.DARKNESS))
    painter.fillRect(centred(0, 0, 2, 2), fade)


def _inset(radius: float, height: float, width: int) -> int:
    """Returns the pixels from the pool's side to a circle in it. The pool's radius is 1."""
    return math.ceil(width / 2 * (1 - math.sqrt(max(0, radius**2 - height**2))))


@lru_cache(maxsize=4)
def _bands(width: int) -> tuple[list[QRect], list[QRect]]:
    """Cuts a pool into its solid dark parts and its rim, as only the rim needs slow blending."""
    ends: list[QRect] = []
    rims: list[QRect] = []
    for above, below in pairwise(range(BANDS + 1)):
        top, bottom = (width * edge // BANDS for edge in (above, below))
        near, far = sorted(abs(2 * edge / BANDS - 1) for edge in (above, below))
        dark_until, clear_from = _inset(1, near, width), _inset(CLEAR, far, width)
        resumes = max(clear_from, width - clear_from)
        edges = 0, dark_until, clear_from, resumes, width - dark_until, width
        parts = [QRect(left, top, right - left, bottom - top) for left, right in pairwise(edges)]
        ends += [parts[0], parts[4]]
        rims += filter(QRect.isValid, (parts[1], parts[3]))
    return ends, rims


class Darkness(PaintedItem):
    """Hides everything beyond a pool of light."""

    def __init__(self, parent: QGraphicsItem) -> None:
        super().__init__(parent, EVERYWHERE, cached=False)
        self._pool = self._view = QRectF()
        # Stretching a small picture is much faster than filling with a radial gradient.
        self._fade = sprite_of(FADE_PIXELS, FADE_PIXELS, _draw_fade)
        self._width = 0  # of the pool, in pixels
        self._kept: dict[QRect, QPixmap] = {}  # the pieces of its rim, at that width

    def light(self, centre: QPointF, reach: float, view: QRectF) -> QRectF:
        """Returns the part of the view outside which nothing need be drawn."""
        self._pool, self._view = square(centre, reach), view
        return self._pool & view

    def draw(self, painter: QPainter) -> None:
        device, dark = use_pixels(painter), QColor(colors.DARKNESS)
        exact = device.mapRect(self._pool)
        step = 2 + 2 * int(exact.width() / WIDTH_STEPS)
        width = int(exact.width() // step * step)
        corner = (exact.center() - QPointF(width, width) / 2).toPoint()
        painter.translate(corner)
        around = device.mapRect(self._view.adjusted(-9, -9, 9, 9)).translated(-corner)
        fill_between(painter, around, QRectF(0, 0, width, width), dark)
        ends, rims = _bands(width)
        for end in ends:
            painter.fillRect(end, dark)
        if resized := width != self._width:  # it may change again, so nothing is kept yet
            self._width, self._kept = width, {}
        for rim in filter(around.toAlignedRect().intersects, rims):
            if resized:
                self._stretch(painter, rim)
            else:
                painter.drawPixmap(rim.topLeft(), self._picture_of(rim))

    def _picture_of(self, rim: QRect) -> QPixmap:
        """Copying a kept piece of the rim takes a third of the time of stretching the fade."""
        if rim not in self._kept:
            self._kept[rim] = blank(rim.width(), rim.height())
            with QPainter(self._kept[rim]) as painter:
                painter.translate(-rim.topLeft())
                self._stretch(painter, rim)
        return self._kept[rim]

    def _stretch(self, painter: QPainter, rim: QRect) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
        painter.setClipRect(rim, Qt.ClipOperation.IntersectClip)
        painter.drawPixmap(0, 0, self._width, self._width, self._fade)
        painter.restore()
