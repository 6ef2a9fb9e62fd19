"""What lies under everything: soft patches of colour, and a few faint drawings."""

import math
from functools import cache, partial
from itertools import product
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPixmap, QPolygonF, QTransform
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.rules.geometry import Box
from eatgrow.ui.field.colors import Scenery
from eatgrow.ui.render import art
from eatgrow.ui.render.items import EVERYWHERE, PaintedItem
from eatgrow.ui.render.sprites import SpriteCache, stepped, use_pixels

GRID = 100
PERIOD = 2400  # The patches repeat after this many units, across and down.
SHADES = 0.04, 0.075  # the shares of the tint in a patch and in its middle
DECOR_SPACING, DECOR_SCATTER = 420, 290
DECOR_VARIANTS = ((76, 0), (84, 1), (68, 2), (52, 0), (58, 1))  # radius and picture
FINE_GRID_UNTIL, DECOR_UNTIL = 3200, 5200  # the height of the view, past which they are clutter
UNIT = QRectF(-1, -1, 2, 2)
STILL = QPointF()


def rect_of(box: Box) -> QRectF:
    return QRectF(box.left, box.top, box.width, box.height)


def box_of(rect: QRectF) -> Box:
    return Box(rect.left(), rect.top(), rect.right(), rect.bottom())


def grown(rect: QRectF, by: float) -> QRectF:
    return rect.adjusted(-by, -by, by, by)


class Patch(NamedTuple):
    box: QRectF
    outlines: list[tuple[int, QPolygonF]]  # each with its tone: two shades, then the light


def _blob(rng: Random, radius: float) -> QPolygonF:
    lobes = [(count, rng.uniform(0.2, 0.36) / count, rng.uniform(0, 7)) for count in (2, 3, 5)]
    points = []
    for angle in (math.tau * step / 56 for step in range(56)):
        reach = radius * (1 + sum(size * math.sin(n * angle + turn) for n, size, turn in lobes))
        points.append(QPointF(reach * math.cos(angle), reach * math.sin(angle)))
    return QPolygonF(points)


def _comb(rng: Random) -> list[tuple[int, QPolygonF]]:
    turns = (math.tau * corner / 6 for corner in range(6))
    cell = QPolygonF([QPointF(math.sin(turn), math.cos(turn)) * 74 for turn in turns])
    places = rng.sample([(0, 0), (2, 0), (-2, 0), (1, 1), (-1, 1), (1, -1), (-1, -1)], 5)
    return [(rng.randrange(3), cell.translated(70 * x, 121 * y)) for x, y in places]


@cache
def patches_of(pattern: str) -> list[Patch]:
    """Returns the patches of one period. None overlaps another, so their order does not matter."""
    rng, patches, pitch = Random(4), [], PERIOD // 4
    for column, row in product(range(4), repeat=2):
        x, y = (column + row % 2 / 2) * pitch, row * pitch
        place = QTransform.fromTranslate(x + rng.uniform(-50, 50), y + rng.uniform(-90, 90))
        radius = rng.uniform(170, 235)
        if pattern == "comb":
            outlines = _comb(rng)
        elif (column + 2 * row + row // 2) % 3 == 1:
            outlines = [(2, _blob(rng, 0.9 * radius))]
        else:
            outlines = [(0, _blob(rng, radius)), (1, _blob(rng, 0.54 * radius))]
        if pattern == "drifts":
            place.rotate(-22).scale(1.7, 0.42)
        outlines = [(tone, place.map(outline)) for tone, outline in outlines]
        box = QRectF()
        for _, outline in outlines:
            box |= outline.boundingRect()
        patches.append(Patch(box, outlines))
    return patches


class Floor:
    """Paints a scenery's ground."""

    def __init__(self, scenery: Scenery) -> None:
        self._scenery = scenery
        ground, strength = scenery.ground, 0.7 if scenery.dusk else 1
        self._ground = QColor(ground)
        self._line = blend(ground, scenery.tint, 0.1)
        light = blend(ground, "black", 0.09) if scenery.dark else blend(ground, "white", 0.3)
        shades = (blend(ground, scenery.tint, share * strength) for share in SHADES)
        self._tones = [QBrush(color) for color in (*shades, light)]
        self._sprites = SpriteCache()
        self._decor: tuple[float, list[tuple[int, QPixmap]]] = 0, []  # for the last scale

    def draw(self, painter: QPainter, area: QRectF, extent: float, sway: QPointF = STILL) -> None:
        """`extent` is the height of the whole view, which decides how much detail there is."""
        painter.save()
        device = use_pixels(painter)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
        if self._scenery.pattern == "grid":
            self._draw_grid(painter, device, area, GRID if extent < FINE_GRID_UNTIL else 4 * GRID)
        else:
            painter.fillRect(device.mapRect(area).toAlignedRect(), self._ground)
            self._draw_patches(painter, device, area, sway)
        if extent < DECOR_UNTIL:
            painter.setOpacity(min(1, 4 * (1 - extent / DECOR_UNTIL)))
            self._scatter(painter, device, area)
        painter.restore()

    def _draw_patches(
        self, painter: QPainter, device: QTransform, area: QRectF, sway: QPointF
    ) -> None:
        # Their tones are so close that they need no antialiasing, which makes them cheap.
        scale, dx, dy = device.m11(), int(device.dx()), int(device.dy())
        pixels, tones = painter.transform(), self._tones
        left, top, right, bottom = box_of(area)
        painter.setPen(Qt.PenStyle.NoPen)
        for x in multiples(PERIOD, left - 1.1 * PERIOD, right + 0.2 * PERIOD):
            for y in multiples(PERIOD, top - PERIOD, bottom + 0.2 * PERIOD):
                at = QPointF(x, y) + sway
                placed = QTransform(scale, 0, 0, scale, at.x() * scale + dx, at.y() * scale + dy)
                painter.setTransform(placed * pixels)
                shows = area.translated(-at).intersects
                for box, outlines in patches_of(self._scenery.pattern):
                    if shows(box):
                        for tone, outline in outlines:
                            painter.setBrush(tones[tone])
                            painter.drawPolygon(outline)
        painter.setTransform(pixels)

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

    def _scatter(self, painter: QPainter, device: QTransform, area: QRectF) -> None:
        scale, dx, dy = device.m11(), int(device.dx()), int(device.dy())
        if self._decor[0] != scale:
            self._decor = scale, [self._sprite(*variant, scale) for variant in DECOR_VARIANTS]
        variants, margin = self._decor[1], max(DECOR_VARIANTS)[0] + 5
        behind = DECOR_SCATTER + margin
        for x in multiples(DECOR_SPACING, area.left() - behind, area.right() + margin):
            for y in multiples(DECOR_SPACING, area.top() - behind, area.bottom() + margin):
                scatter = hash((x, y))  # each square's drawing keeps its own place and variant
                half, sprite = variants[scatter % len(variants)]
                left = int((x + scatter // 7 % DECOR_SCATTER) * scale)
                top = int((y + scatter // 4099 % DECOR_SCATTER) * scale)
                painter.drawPixmap(left + dx - half, top + dy - half, sprite)

    def _sprite(self, radius: int, picture: int, scale: float) -> tuple[int, QPixmap]:
        half = stepped(radius * scale)
        return half, self._sprites.reduced(picture, half, 1, partial(self._draw_decor, picture))

    def _draw_decor(self, picture: int, painter: QPainter) -> None:
        scenery = self._scenery
        painter.setOpacity(0.45 if scenery.dusk else 0.7 if scenery.dark else 1)
        art.vector(f"decor_{scenery.art or scenery.name}_{picture}").render(painter, UNIT)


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
