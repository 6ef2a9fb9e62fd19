"""What lies under everything: soft patches of colour, and a few faint drawings."""

import math
from functools import lru_cache, partial
from itertools import product

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QPen, QTransform
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.rules.geometry import Box, Point
from eatgrow.ui.field.colors import Scenery
from eatgrow.ui.field.scenery.patches import Patches
from eatgrow.ui.field.scenery.stamps import Stamper
from eatgrow.ui.field.scenery.textures import TEXTURES, Texture
from eatgrow.ui.render import art
from eatgrow.ui.render.items import EVERYWHERE, PaintedItem
from eatgrow.ui.render.resampling import ANTIALIASING
from eatgrow.ui.render.sprites import SpriteCache

GRID = 100
DECOR_SPACING, DECOR_SCATTER = 560, 380
DECOR_VARIANTS = ((78, 0), (84, 1), (72, 2), (54, 0), (60, 1), (50, 2))  # radius and picture
DECOR_REACH = max(DECOR_VARIANTS)[0] + 5
FINE_GRID_UNTIL, DECOR_UNTIL = 3200, 3800  # the height of the view, past which they are clutter
UNIT = QRectF(-1, -1, 2, 2)
STILL = QPointF()


def rect_of(box: Box) -> QRectF:
    return QRectF(box.left, box.top, box.width, box.height)


def box_of(rect: QRectF) -> Box:
    return Box(rect.left(), rect.top(), rect.right(), rect.bottom())


def grown(rect: QRectF, by: float) -> QRectF:
    return rect.adjusted(-by, -by, by, by)


class Floor:
    """Paints a scenery's ground."""

    def __init__(self, scenery: Scenery) -> None:
        self._scenery = scenery
        self._ground = QColor(scenery.ground)
        self._line = blend(scenery.ground, scenery.tint, 0.1)
        self._patches = Patches(scenery)
        self._texture = Texture(scenery)
        self._sprites = SpriteCache()
        self._decor = [
            (f"decor {picture}", partial(_draw_decor, scenery, picture), radius)
            for radius, picture in DECOR_VARIANTS
        ]

    def draw(self, painter: QPainter, area: QRectF, extent: float, sway: QPointF = STILL) -> None:
        """`extent` is the height of the whole view, which decides how much detail there is."""
        painter.save()
        stamper, pattern = Stamper(painter), self._scenery.pattern
        painter.setRenderHint(ANTIALIASING, False)
        if pattern == "grid":
            spacing = GRID if extent < FINE_GRID_UNTIL else 4 * GRID
            self._draw_grid(painter, stamper.device, area, spacing)
        elif pattern in TEXTURES:
            self._texture.draw(stamper, area, sway if pattern == "caustics" else STILL)
        else:
            painter.fillRect(stamper.device.mapRect(area).toAlignedRect(), self._ground)
            self._patches.draw(stamper, area, sway)
        if extent < DECOR_UNTIL:
            painter.setOpacity(min(1, 4 * (1 - extent / DECOR_UNTIL)))
            self._scatter(stamper, area)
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

    def _scatter(self, stamper: Stamper, area: QRectF) -> None:
        left, top, right, bottom = box_of(grown(area, DECOR_REACH))
        columns = multiples(DECOR_SPACING, left - DECOR_SCATTER, right)
        rows = multiples(DECOR_SPACING, top - DECOR_SCATTER, bottom)
        for variant, places in zip(self._decor, _decor_in(columns, rows), strict=True):
            if seen := [at for at in places if left < at.x < right and top < at.y < bottom]:
                stamper.stamp(self._sprites, *variant, seen)


def _draw_decor(scenery: Scenery, picture: int, painter: QPainter) -> None:
    painter.setOpacity(0.65 if scenery.dark else 1)
    art.vector(f"decor_{scenery.art or scenery.name}_{picture}").render(painter, UNIT)
    if scenery.dusk:  # Its white lines would glare, and its coloured ones would vanish.
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        color = QColor(scenery.tint)
        color.setAlphaF(0.36)
        painter.setOpacity(1)
        painter.fillRect(UNIT, color)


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


@lru_cache(maxsize=8)
def _decor_in(columns: range, rows: range) -> list[list[Point]]:
    """Returns the places of each variant."""
    places: list[list[Point]] = [[] for _ in DECOR_VARIANTS]
    for y, x in product(rows, columns):
        scatter = hash((x, y))  # Each drawing keeps its place, and differs from the next.
        place = Point(x + scatter // 7 % DECOR_SCATTER, y + scatter // 4099 % DECOR_SCATTER)
        places[(x + 2 * y) // DECOR_SPACING % 3 + scatter % 2 * 3].append(place)
    return places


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
    painter.setRenderHint(ANTIALIASING, False)
    for strip in strips_between(outer, inner):
        painter.fillRect(strip, color)


def smooth_edge(painter: QPainter, shape: QPainterPath, color: QColor) -> None:
    """Goes round a shape with hard edges. That is much faster than filling it with antialiasing."""
    painter.setRenderHint(ANTIALIASING)
    painter.strokePath(shape, QPen(color, 0))


def blend(base: QColor | str, tint: QColor | str, share: float) -> QColor:
    """Mixes two colours into an opaque one, which is faster to draw than a see-through tint."""
    base, tint = QColor(base), QColor(tint)
    return QColor(
        round(base.red() + (tint.red() - base.red()) * share),
        round(base.green() + (tint.green() - base.green()) * share),
        round(base.blue() + (tint.blue() - base.blue()) * share),
    )
