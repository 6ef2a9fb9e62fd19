"""The wall of a field and the land beyond it, painted from a design.

The bands are flat shapes, so they are sharp at any zoom and can move. The rows are sprites.
"""

import math

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QTransform
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.ui.field import colors
from eatgrow.ui.field.colors import Scenery
from eatgrow.ui.field.scenery.edges import BUMPS, REGULAR, fillet, ribbon
from eatgrow.ui.field.scenery.ground import blend, box_of, fill_between, grown
from eatgrow.ui.field.scenery.layers import Band
from eatgrow.ui.field.scenery.rows import Rows, Side
from eatgrow.ui.field.scenery.worlds import DESIGNS
from eatgrow.ui.render.items import EVERYWHERE, PaintedItem

BORDER = 120  # A plan of the field shows this many units of its border.
SHADOW_REACH = 60  # No band lies further inside the wall than this.
SMALLEST_SCALE = 0.16  # pixels to a unit; further out the border is enlarged, to keep its shape
SWELL_RATE = 1.1  # radians a second


def color_of(band: Band, scenery: Scenery) -> QColor:
    color, dusk = QColor(band.color), QColor(colors.DUSK)
    if not scenery.dusk:
        return color
    dimmed = blend(color, dusk, dusk.alphaF())
    dimmed.setAlpha(color.alpha())
    return dimmed


def earth_color(scenery: Scenery) -> QColor:
    """Returns the colour in which a plan's border ends."""
    return color_of([b for b in DESIGNS[scenery.name].bands if b.depth <= BORDER][-1], scenery)


class Border:
    def __init__(self, scenery: Scenery, depth: float = math.inf) -> None:
        """It leaves out whatever reaches beyond `depth`."""
        bands, rows, _ = DESIGNS[scenery.name]
        self._bands = [(band, color_of(band, scenery)) for band in bands if band.depth <= depth]
        self._rows = Rows([row for row in rows if row.depth + row.radius <= depth], scenery.dusk)

    def draw(self, painter: QPainter, view: QRectF, field: QRectF, seconds: float = 0) -> None:
        scale = painter.deviceTransform().m11()
        size = 2 ** max(0, math.ceil(math.log2(SMALLEST_SCALE / scale)))
        if field.contains(grown(view, SHADOW_REACH * size)):
            return
        painter.save()
        painter.setClipRect(view, Qt.ClipOperation.IntersectClip)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.scale(size, size)
        shrink = QTransform.fromScale(1 / size, 1 / size)
        view, field = shrink.mapRect(view), shrink.mapRect(field)
        sides = Side.all_of(box_of(field), box_of(view))
        self._draw_bands(painter, view, field, sides, seconds)
        self._rows.draw(painter, sides, seconds)
        painter.restore()

    def _draw_bands(
        self, painter: QPainter, view: QRectF, field: QRectF, sides: list[Side], seconds: float
    ) -> None:
        world, overlap = painter.transform(), math.ceil(1.5 / painter.deviceTransform().m11())
        deepest = max(side.far for side in sides)
        depths = [
            band.depth + band.swell * math.sin(SWELL_RATE * seconds + band.length)
            for band, _ in self._bands
        ]
        ends = [*depths[1:], math.inf]
        for (band, color), depth, end in zip(self._bands, depths, ends, strict=True):
            if depth - 1.3 * band.height - 0.25 * max(depth, 0) > deepest:
                break
            if depth >= 0 or not band.edge:
                outer = grown(field, min(end, deepest) + overlap) if depth >= 0 else field
                fill_between(painter, outer & view, grown(field, depth), color)
            if band.edge:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setBrush(color)
                back = overlap if depth >= 0 else band.swell - band.depth
                for side in sides:
                    if side.far > depth - band.height and side.near < depth + back:
                        self._draw_edge(painter, world, band, side, depth, back, seconds)
                    if depth > 30 and band.edge not in REGULAR:
                        self._round_corner(painter, world, side, depth)
                painter.setTransform(world)

    def _draw_edge(
        self,
        painter: QPainter,
        world: QTransform,
        band: Band,
        side: Side,
        depth: float,
        back: float,
        seconds: float,
    ) -> None:
        """An edge runs on past the corners, where the next side's bands cover it."""
        period, reach = BUMPS * band.length, max(depth, 0)
        start, end = max(side.first, side.start - reach), min(side.last, side.end + reach)
        if start < end:
            start -= (start - band.drift * seconds) % period
            periods = math.ceil((end - start) / period)
            painter.setTransform(side.placed(start, depth) * world)
            painter.drawPolygon(ribbon(band.edge, band.length, band.height, back, periods))

    def _round_corner(self, painter: QPainter, world: QTransform, side: Side, depth: float) -> None:
        along, radius = side.start - depth if side.forwards else side.end + depth, 0.85 * depth
        if side.far > depth - radius and side.first - radius < along < side.last + radius:
            placed = side.placed(along, depth).scale(radius if side.forwards else -radius, -radius)
            painter.setTransform(placed * world)
            painter.drawPolygon(fillet())


class BorderItem(PaintedItem):
    def __init__(self, parent: QGraphicsItem, scenery: Scenery) -> None:
        super().__init__(parent, EVERYWHERE, cached=False)
        self.view = QRectF()
        self.field = EVERYWHERE
        self.seconds = 0.0
        self._border = Border(scenery)

    def draw(self, painter: QPainter) -> None:
        self._border.draw(painter, grown(self.view, 2), self.field, self.seconds)
