"""What lies under everything: the grid, the scenery's motif and the border."""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen, QTransform
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.rules.geometry import Box
from eatgrow.ui.items.base import Drawing, centred
from eatgrow.ui.shapes import shape
from eatgrow.ui.theme import Scenery

EVERYWHERE = centred(0, 0, 2e6, 2e6)
GRID = 100
MOTIF_SPACING = 380
BORDER = 14


def rect_of(box: Box) -> QRectF:
    return QRectF(box.left, box.top, box.width, box.height)


class Ground(Drawing):
    def __init__(self, parent: QGraphicsItem, scenery: Scenery) -> None:
        super().__init__(parent, EVERYWHERE, cached=False)
        self.view = QRectF()
        self.field = EVERYWHERE
        self._scenery = scenery

    def draw(self, painter: QPainter) -> None:
        scenery, field, shown = self._scenery, self.field, self.view & self.field
        draw_floor(painter, scenery, shown)
        if shown != self.view:
            outside = QColor(scenery.ground).darker(150 if scenery.dark else 122)
            fence = field.adjusted(-BORDER, -BORDER, BORDER, BORDER)
            fill_between(painter, self.view, fence, outside)
            fill_between(painter, fence, field, QColor(scenery.border))


def draw_floor(painter: QPainter, scenery: Scenery, area: QRectF) -> None:
    x0, y0, x1, y1 = area.left(), area.top(), area.right(), area.bottom()
    painter.save()
    if scenery.motif:
        _scatter(painter, scenery.motif, _faint(scenery, 0.2), area)
    painter.restore()
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setPen(QPen(_faint(scenery, 0.12 if scenery.motif else 0.07), 0))
    painter.drawLines(
        [QLineF(x, y0, x, y1) for x in multiples(GRID, x0, x1)]
        + [QLineF(x0, y, x1, y) for y in multiples(GRID, y0, y1)]
    )
    painter.restore()


def multiples(step: int, start: float, end: float) -> range:
    return range(math.ceil(start / step) * step, math.ceil(end), step)


def fill_between(painter: QPainter, outer: QRectF, inner: QRectF, color: QColor) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    for strip in (
        QRectF(outer.topLeft(), QPointF(inner.left(), outer.bottom())),
        QRectF(QPointF(inner.right(), outer.top()), outer.bottomRight()),
        QRectF(outer.topLeft(), QPointF(outer.right(), inner.top())),
        QRectF(QPointF(outer.left(), inner.bottom()), outer.bottomRight()),
    ):
        if strip.isValid():
            painter.fillRect(strip, color)


def _faint(scenery: Scenery, share: float) -> QColor:
    """The tint mixed into the ground beforehand, as opaque colours are the fastest to draw."""
    ground, tint = QColor(scenery.ground), QColor(scenery.tint)
    return QColor(
        round(ground.red() + (tint.red() - ground.red()) * share),
        round(ground.green() + (tint.green() - ground.green()) * share),
        round(ground.blue() + (tint.blue() - ground.blue()) * share),
    )


def _scatter(painter: QPainter, motif: str, color: QColor, area: QRectF) -> None:
    base, path = painter.transform(), shape(motif)
    area = area.adjusted(-MOTIF_SPACING, -MOTIF_SPACING, 60, 60)
    for x in multiples(MOTIF_SPACING, area.left(), area.right()):
        for y in multiples(MOTIF_SPACING, area.top(), area.bottom()):
            luck = hash((x, y))  # each square's motif keeps its own place, size and turn
            size = 26 + luck % 29
            placed = QTransform(size, 0, 0, size, x + luck % 251, y + luck % 241)
            painter.setTransform(placed.rotate(luck % 71 - 35) * base)
            painter.fillPath(path, color)
