"""What lies under everything: the grid and the scenery's motif."""

import math
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QTransform
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.rules.geometry import Box
from eatgrow.ui.field.colors import Scenery
from eatgrow.ui.render import art
from eatgrow.ui.render.items import EVERYWHERE, PaintedItem, centred
from eatgrow.ui.render.shapes import shape
from eatgrow.ui.render.sprites import SpriteCache, stepped, use_pixels

GRID = 100
MOTIF_SPACING, MOTIF_REACH = 380, 1.25
MOTIF_VARIANTS = ((28, -30), (36, 25), (44, -10), (52, 12), (32, 0))  # size and angle
DECOR_SPACING = 440
DECOR_VARIANTS = ((92, 0), (104, 1), (80, 2), (56, 3), (66, 5))  # size and picture
FINE_GRID_UNTIL, MOTIFS_UNTIL = 3200, 3600  # the height of the view, past which they are clutter


Variants = tuple[tuple[int, int], ...]


def rect_of(box: Box) -> QRectF:
    return QRectF(box.left, box.top, box.width, box.height)


def box_of(rect: QRectF) -> Box:
    return Box(rect.left(), rect.top(), rect.right(), rect.bottom())


class Floor:
    """Paints a scenery's ground, grid and motif."""

    def __init__(self, scenery: Scenery) -> None:
        self._scenery = scenery
        self._ground = QColor(scenery.ground)
        self._line = blend(scenery.ground, scenery.tint, 0.1)
        self._sprites = SpriteCache()

    def draw(self, painter: QPainter, area: QRectF, extent: float) -> None:
        """`extent` is the height of the whole view, which decides how much detail there is."""
        painter.save()
        device = use_pixels(painter)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
        if self._scenery.art:
            painter.fillRect(device.mapRect(area).toAlignedRect(), self._ground)
            self._scatter(painter, device, area, DECOR_SPACING, DECOR_VARIANTS)
        else:
            self._draw_grid(painter, device, area, GRID if extent < FINE_GRID_UNTIL else 4 * GRID)
            if extent < MOTIFS_UNTIL:
                painter.setOpacity(min(1, 4 * (1 - extent / MOTIFS_UNTIL)))
                self._scatter(painter, device, area, MOTIF_SPACING, MOTIF_VARIANTS)
        painter.restore()

    def _draw_grid(self, painter: QPainter, device: QTransform, area: QRectF, spacing: int) -> None:
        # Upright lines are slow, as each touches every row. So one row is made, and repeated.
        pixels, scale = device.mapRect(area).toAlignedRect(), device.m11()
        left, top = int(device.dx()) - pixels.left(), int(device.dy())
        row = QImage(pixels.width(), 1, QImage.Format.Format_RGB32)
        row.fill(self._ground)
        for x in multiples(spacing, area.left(), area.right()):
            if 0 <= (column := int(x * scale) + left) < pixels.width():
                row.setPixelColor(column, 0, self._line)
        painter.setBrushOrigin(pixels.topLeft())
        painter.fillRect(pixels, QBrush(row))
        for y in multiples(spacing, area.top(), area.bottom()):
            painter.fillRect(pixels.left(), int(y * scale) + top, pixels.width(), 1, self._line)

    def _scatter(
        self, painter: QPainter, device: QTransform, area: QRectF, spacing: int, kinds: Variants
    ) -> None:
        scale, dx, dy = device.m11(), int(device.dx()), int(device.dy())
        variants, margin = [], MOTIF_REACH * max(size for size, _ in kinds) + 5
        for size, variant in kinds:
            half = stepped(size * MOTIF_REACH * scale)
            draw = partial(self._draw_motif, variant)
            variants.append((half, self._sprites.reduced(variant, half, MOTIF_REACH, draw)))
        for x in multiples(spacing, area.left() - spacing, area.right() + margin):
            for y in multiples(spacing, area.top() - spacing, area.bottom() + margin):
                scatter = hash((x, y))  # each square's motif keeps its own place and variant
                half, sprite = variants[scatter % len(variants)]
                left, top = int((x + scatter % 251) * scale), int((y + scatter % 241) * scale)
                painter.drawPixmap(left + dx - half, top + dy - half, sprite)

    def _draw_motif(self, variant: int, painter: QPainter) -> None:
        scenery = self._scenery
        if scenery.art:
            painter.setOpacity(0.65 if scenery.dark else 1)
            box = centred(0, 0, 2 * MOTIF_REACH, 2 * MOTIF_REACH)
            art.vector(f"decor_{scenery.art}_{variant % 3}").render(painter, box)
        else:
            painter.rotate(variant)
            painter.fillPath(shape(scenery.motif), blend(scenery.ground, scenery.tint, 0.2))


class Ground(PaintedItem):
    """It covers the whole view, so the window need not be cleared first."""

    def __init__(self, parent: QGraphicsItem, scenery: Scenery) -> None:
        super().__init__(parent, EVERYWHERE, cached=False)
        self.view = QRectF()
        self._floor = Floor(scenery)

    def draw(self, painter: QPainter) -> None:
        self._floor.draw(painter, self.view.adjusted(-2, -2, 2, 2), self.view.height())


def multiples(step: int, start: float, end: float) -> range:
    return range(math.ceil(start / step) * step, math.ceil(end), step)


def strips_between(outer: QRectF, inner: QRectF) -> list[QRectF]:
    """Returns up to four strips, which cover the outer rectangle around the inner one."""
    top, bottom = max(outer.top(), inner.top()), min(outer.bottom(), inner.bottom())
    strips = (
        QRectF(outer.topLeft(), QPointF(outer.right(), inner.top())),
        QRectF(QPointF(outer.left(), inner.bottom()), outer.bottomRight()),
        QRectF(QPointF(outer.left(), top), QPointF(inner.left(), bottom)),
        QRectF(QPointF(inner.right(), top), QPointF(outer.right(), bottom)),
    )
    return [strip for strip in strips if strip.isValid()]


def fill_between(painter: QPainter, outer: QRectF, inner: QRectF, color: QColor) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    for strip in strips_between(outer, inner):
        painter.fillRect(strip, color)


def blend(base: QColor | str, tint: QColor | str, share: float) -> QColor:
    """Mixes two colours into an opaque one, which is faster to draw than a see-through tint."""
    base, tint = QColor(base), QColor(tint)
    return QColor(
        round(base.red() + (tint.red() - base.red()) * share),
        round(base.green() + (tint.green() - base.green()) * share),
        round(base.blue() + (tint.blue() - base.blue()) * share),
    )
