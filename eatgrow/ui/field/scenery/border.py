"""The wall of a field and the land beyond it, painted from a design.

The bands are plain fills with kept fringes, and the rows are sprites. Each is placed afresh in
every frame, so the border can close in, and its parts can move.
"""

import math
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QTransform
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.rules.geometry import Box
from eatgrow.ui.field import colors
from eatgrow.ui.field.colors import Scenery
from eatgrow.ui.field.scenery.designs import DESIGNS
from eatgrow.ui.field.scenery.edges import REGULAR, fillet
from eatgrow.ui.field.scenery.fringes import OVERLAP, STRETCH_SLACK, Fringe
from eatgrow.ui.field.scenery.ground import blend, box_of, grown, smooth_edge
from eatgrow.ui.field.scenery.layers import Band, Design, Side
from eatgrow.ui.field.scenery.rows import Rows
from eatgrow.ui.render.items import EVERYWHERE, PaintedItem
from eatgrow.ui.render.sprites import use_pixels

BORDER = 180  # A plan of the field shows this many units of its border.
SHADOW_REACH = 60  # No band lies further inside the wall than this.
ENLARGED_FROM = 3600  # In a view taller than this the border is enlarged, to keep its shape.
ROUND_FROM = 30  # A band that lies deeper than this has round corners.
SWELL_RATE = 1.1  # radians a second


def shaded(name: str, scenery: Scenery) -> QColor:
    """Returns a colour as it looks in a scenery's light."""
    color, dusk = QColor(name), QColor(colors.DUSK)
    if not scenery.dusk:
        return color
    dimmed = blend(color, dusk, dusk.alphaF())
    dimmed.setAlpha(color.alpha())
    return dimmed


def earth_color(scenery: Scenery) -> QColor:
    """Returns the colour in which a plan's border ends."""
    return shaded(DESIGNS[scenery.name].within(BORDER).bands[-1].color, scenery)


class Layer(NamedTuple):
    band: Band
    color: QColor
    fringes: list[Fringe]  # one for each side, or none if the band is straight

    @classmethod
    def of(cls, band: Band, scenery: Scenery) -> "Layer":
        color = shaded(band.color, scenery)
        if band.depth == 0 and scenery.dusk:  # The wall's line must stand out from a dark ground.
            color = blend(band.color, scenery.tint, 0.6)
        return cls(band, color, [Fringe(band, color) for _ in range(4) if band.edge])


class Border:
    def __init__(self, scenery: Scenery, part: Design | None = None) -> None:
        """It draws the scenery's whole design, unless it is given a part of that."""
        bands, rows, _ = part or DESIGNS[scenery.name]
        self._layers = [Layer.of(band, scenery) for band in bands]
        self._rows = Rows(rows, scenery.dusk)
        self._last_scale = 0.0

    def draw(
        self, painter: QPainter, view: QRectF, field: QRectF, seconds: float = 0, size: int = 1
    ) -> None:
        """The border is drawn `size` times as large as it was designed."""
        if field.contains(grown(view, SHADOW_REACH * size)):
            return
        painter.save()
        painter.setClipRect(view, Qt.ClipOperation.IntersectClip)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
        painter.scale(size, size)
        shrink, device = QTransform.fromScale(1 / size, 1 / size), use_pixels(painter)
        view, field = shrink.mapRect(view), shrink.mapRect(field)
        sides = Side.all_of(box_of(field), box_of(view))
        if self._layers:
            self._draw_bands(painter, device, view, field, sides, seconds)
        self._rows.draw(painter, device, sides, seconds)
        painter.restore()

    def _draw_bands(
        self,
        painter: QPainter,
        device: QTransform,
        view: QRectF,
        field: QRectF,
        sides: list[Side],
        time: float,
    ) -> None:
        scale = device.m11()
        # Like the ground and the food, the border moves by whole pixels.
        snapped = QTransform(scale, 0, 0, scale, int(device.dx()), int(device.dy()))
        walls = box_of(snapped.mapRect(field))
        covered = box_of(grown(snapped.mapRect(view), OVERLAP))
        deepest = max(side.far for side in sides)
        depths = [
            band.depth + band.swell * math.sin(SWELL_RATE * time + band.length)
            for band, *_ in self._layers
        ]
        # Once the zoom is at rest, one stretched fringe is made again in each frame.
        may_renew, self._last_scale = scale == self._last_scale, scale
        ends = [*depths[1:], math.inf]
        for (band, color, fringes), depth, end in zip(self._layers, depths, ends, strict=True):
            if 0.75 * depth - band.height > deepest:
                break
            if depth >= 0 or not band.edge:
                outer = min(end, deepest) + OVERLAP / scale if depth >= 0 else 0
                _fill_frame(painter, walls, depth * scale, outer * scale, covered, color)
            for side, fringe in zip(sides, fringes, strict=False):
                if side.far < 0.1 * depth - SHADOW_REACH:
                    continue
                if side.far > depth - band.height and side.near < max(depth, 0):
                    misfit = fringe.misfit(scale)
                    if misfit > STRETCH_SLACK or (misfit and may_renew):
                        fringe.renew(side, scale)
                        may_renew = False
                    fringe.draw(painter, device, side, depth, time)
                if depth > ROUND_FROM and band.edge not in REGULAR:
                    _round_corner(painter, snapped, side, depth, color)


def _fill_frame(
    painter: QPainter, walls: Box, inner: float, outer: float, covered: Box, color: QColor
) -> None:
    """Fills what lies between two distances from the walls. All is in pixels."""
    left, top, right, bottom = walls
    first_x, last_x = max(left - outer, covered.left), min(right + outer, covered.right)
    first_y, last_y = max(top - outer, covered.top), min(bottom + outer, covered.bottom)
    left, top, right, bottom = left - inner, top - inner, right + inner, bottom + inner
    upper, lower = max(top, first_y), min(bottom, last_y)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    for x, y, end_x, end_y in (
        (first_x, first_y, last_x, min(top, last_y)),
        (first_x, max(bottom, first_y), last_x, last_y),
        (first_x, upper, min(left, last_x), lower),
        (max(right, first_x), upper, last_x, lower),
    ):
        if x < end_x and y < end_y:
            painter.fillRect(QRectF(x, y, end_x - x, end_y - y), color)


def _round_corner(
    painter: QPainter, device: QTransform, side: Side, depth: float, color: QColor
) -> None:
    along, radius = side.start - depth if side.forwards else side.end + depth, 0.85 * depth
    if side.far > depth - radius and side.first - radius < along < side.last + radius:
        out = side.wall + side.outwards * depth
        back, inwards = radius if side.forwards else -radius, -side.outwards * radius
        placed = QTransform(back, 0, 0, inwards, along, out)
        if side.upright:
            placed = QTransform(inwards, 0, 0, back, out, along)
        corner = (placed * device).map(fillet())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.fillPath(corner, color)
        smooth_edge(painter, corner, color)


class BorderItem(PaintedItem):
    def __init__(self, parent: QGraphicsItem, scenery: Scenery) -> None:
        super().__init__(parent, EVERYWHERE, cached=False)
        self.view = QRectF()
        self.field = EVERYWHERE
        self.seconds = 0.0
        self._border = Border(scenery)
        self._size = 1

    def fit(self, extent: float) -> None:
        """Chooses the size for a view of this height. It does not flicker between two sizes."""
        while extent > self._size * ENLARGED_FROM:
            self._size *= 2
        while self._size > 1 and extent < 0.4 * self._size * ENLARGED_FROM:
            self._size //= 2

    def draw(self, painter: QPainter) -> None:
        self._border.draw(painter, grown(self.view, 2), self.field, self.seconds, self._size)
