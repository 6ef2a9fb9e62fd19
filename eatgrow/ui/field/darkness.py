"""The darkness that a twist lays over a world."""

import math
from collections.abc import Sequence
from functools import lru_cache, reduce
from itertools import pairwise

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap, QRadialGradient
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.rules.geometry import Circle
from eatgrow.ui.field import colors
from eatgrow.ui.field.scenery.ground import fill_between
from eatgrow.ui.render.fragments import uses_opengl
from eatgrow.ui.render.items import EVERYWHERE, PaintedItem, centred, square
from eatgrow.ui.render.sprites import blank, sprite_of, use_pixels

CLEAR = 0.78  # the share of the light's reach that is not dimmed
FADE_PIXELS = 256  # the radius of the fade's picture, which is enough to show no banding
BANDS = 24
WIDTH_STEPS = 400  # The pool's width is rounded, so that a slow zoom seldom changes it.
COARSE = 4  # Several pools are drawn together at this many pixels to one.


def _draw_fade(painter: QPainter) -> None:
    fade = QRadialGradient(QPointF(), 1)
    fade.setColorAt(CLEAR, Qt.GlobalColor.transparent)
    fade.setColorAt(1, QColor(colors.DARKNESS))
    painter.fillRect(centred(0, 0, 2, 2), fade)


def _draw_light(painter: QPainter) -> None:
    light = QRadialGradient(QPointF(), 1)
    light.setColorAt(CLEAR, Qt.GlobalColor.white)
    light.setColorAt(1, Qt.GlobalColor.transparent)
    painter.fillRect(centred(0, 0, 2, 2), light)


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
    """Hides everything beyond the pools of light, of which each person in a view has one."""

    def __init__(self, parent: QGraphicsItem) -> None:
        super().__init__(parent, EVERYWHERE, cached=False)
        self._pools: list[QRectF] = []
        self._view = self._lit = QRectF()
        self._light: QPixmap | None = None  # the opposite of the fade, for pools that may overlap
        # Stretching a small picture is much faster than filling with a radial gradient.
        self._fade = sprite_of(FADE_PIXELS, FADE_PIXELS, _draw_fade)
        self._width = 0  # of the pool, in pixels
        self._kept: dict[QRect, QPixmap] = {}  # the pieces of its rim, at that width

    def light(self, lights: Sequence[Circle], view: QRectF) -> QRectF:
        """Returns the part of the view outside which nothing need be drawn."""
        self._pools = [square(QPointF(each.x, each.y), each.radius) for each in lights]
        self._view, self._lit = view, reduce(QRectF.united, self._pools) & view
        return self._lit

    def draw(self, painter: QPainter) -> None:
        if len(self._pools) > 1:
            self._draw_pools(painter)
        elif self._pools:
            self._draw_pool(painter)

    def _draw_pools(self, painter: QPainter) -> None:
        """Rubs each pool out of a small dark picture, and stretches that over them all."""
        device, dark = use_pixels(painter), QColor(colors.DARKNESS)
        lit = device.mapRect(self._lit).toAlignedRect()
        shade = blank(lit.width() // COARSE + 2, lit.height() // COARSE + 2)
        self._light = self._light or sprite_of(FADE_PIXELS // 2, FADE_PIXELS // 2, _draw_light)
        with QPainter(shade) as eraser:
            eraser.fillRect(shade.rect(), dark)
            eraser.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOut)
            eraser.scale(1 / COARSE, 1 / COARSE)
            eraser.translate(-lit.topLeft())
            for pool in self._pools:
                eraser.drawPixmap(device.mapRect(pool), self._light, QRectF(self._light.rect()))
        covered = QRect(lit.topLeft(), shade.size() * COARSE)
        around = device.mapRect(self._view.adjusted(-9, -9, 9, 9))
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
        painter.drawPixmap(covered, shade)
        fill_between(painter, around, QRectF(covered), dark)

    def _draw_pool(self, painter: QPainter) -> None:
        device, dark = use_pixels(painter), QColor(colors.DARKNESS)
        exact = device.mapRect(self._pools[0])
        step = 2 + 2 * int(exact.width() / WIDTH_STEPS)
        width = int(exact.width() // step * step)
        corner = (exact.center() - QPointF(width, width) / 2).toPoint()
        painter.translate(corner)
        around = device.mapRect(self._view.adjusted(-9, -9, 9, 9)).translated(-corner)
        fill_between(painter, around, QRectF(0, 0, width, width), dark)
        if uses_opengl(painter):  # It stretches the whole fade for nothing.
            painter.drawPixmap(0, 0, width, width, self._fade)
            return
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
