"""The border, and the thicket that grows beyond it."""

import math
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.ui.field.colors import Scenery
from eatgrow.ui.field.scenery.ground import blend, fill_between, multiples, strips_between
from eatgrow.ui.render.items import EVERYWHERE, PaintedItem
from eatgrow.ui.render.shapes import shape
from eatgrow.ui.render.sprites import SpriteCache, stepped, use_pixels

BORDER = 14
SPACING = 210  # world units between bushes, until they are too close on screen
MIN_SPACING = 70  # pixels
BUSH_SIZES = (0.5, 0.62, 0.56, 0.68, 0.53)  # times the spacing
BUSH_REACH = 1.02


def earth_color(scenery: Scenery) -> QColor:
    return blend(scenery.ground, scenery.border, 0.22 if scenery.dark else 0.5)


class BorderItem(PaintedItem):
    def __init__(self, parent: QGraphicsItem, scenery: Scenery) -> None:
        super().__init__(parent, EVERYWHERE, cached=False)
        self.view = QRectF()
        self.field = EVERYWHERE
        self._scenery = scenery
        self._earth = earth_color(scenery)
        self._sprites = SpriteCache()

    def draw(self, painter: QPainter) -> None:
        field, view = self.field, self.view.adjusted(-2, -2, 2, 2)
        if field.contains(view):
            return
        fence = field.adjusted(-BORDER, -BORDER, BORDER, BORDER)
        fill_between(painter, view, fence, self._earth)
        for strip in strips_between(view, fence):
            painter.save()
            painter.setClipRect(strip, Qt.ClipOperation.IntersectClip)
            self._plant(painter, strip)
            painter.restore()
        fill_between(painter, fence, field, QColor(self._scenery.border))

    def _plant(self, painter: QPainter, area: QRectF) -> None:
        """Draws the bushes at fixed places, so that a closing border rolls over the field."""
        device = use_pixels(painter)
        scale, dx, dy = device.m11(), int(device.dx()), int(device.dy())
        spacing = SPACING * 2 ** max(0, math.ceil(math.log2(MIN_SPACING / scale / SPACING)))
        bushes = []
        for variant, size in enumerate(BUSH_SIZES):
            half = stepped(size * spacing * scale)
            draw = partial(self._draw_bush, variant)
            bushes.append((half, self._sprites.reduced(variant, half, BUSH_REACH, draw)))
        reach = area.adjusted(-1.2 * spacing, -1.2 * spacing, 0.7 * spacing, 0.7 * spacing)
        for y in multiples(spacing, reach.top(), reach.bottom()):
            for x in multiples(spacing, reach.left(), reach.right()):
                scatter = hash((x, y))
                half, bush = bushes[scatter % len(bushes)]
                left, top = x + spacing * (scatter % 47) / 100, y + spacing * (scatter % 43) / 100
                painter.drawPixmap(
                    int(left * scale) + dx - half, int(top * scale) + dy - half, bush
                )

    def _draw_bush(self, variant: int, painter: QPainter) -> None:
        scenery = self._scenery
        depth = (0.1 if scenery.dark else 0.2) * (variant % 3 + 1)
        leaves = blend(self._earth, scenery.border, depth)
        painter.rotate(23 * variant)
        for color, size in ((leaves.darker(114), 1), (leaves, 0.93)):
            painter.setBrush(color)
            painter.drawEllipse(QPointF(), 0.72 * size, 0.72 * size)
            for lobe in range(8):
                centre = QPointF(math.cos(lobe * math.tau / 8), math.sin(lobe * math.tau / 8))
                painter.drawEllipse(centre * 0.66 * size, 0.34 * size, 0.34 * size)
        painter.translate(0.12, -0.1)
        painter.scale(0.24, 0.24)
        painter.fillPath(shape(scenery.motif), blend(leaves, scenery.ground, 0.4))
