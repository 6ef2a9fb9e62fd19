"""A small view of a world's floor and border, for the shop and the road."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from PySide6.QtCore import QMarginsF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.ui.field.colors import Scenery
from eatgrow.ui.field.scenery.border import Border
from eatgrow.ui.field.scenery.designs import DESIGNS
from eatgrow.ui.field.scenery.ground import Floor
from eatgrow.ui.field.scenery.layers import Design
from eatgrow.ui.field.scenery.rows import FLIES_FROM
from eatgrow.ui.render.items import rounded
from eatgrow.ui.render.layered_drawing import LayeredDrawing
from eatgrow.ui.render.sprites import Draw

LAND = 128  # world units of the border that a swatch shows
FRAME = 6
# How much land lies beyond the field on each side. Below zero, that wall is out of sight.
CORNER = QMarginsF(LAND, LAND, -2 * LAND, -2 * LAND)
TOP = QMarginsF(-2 * LAND, LAND, -2 * LAND, -2 * LAND)


def draw_swatch(painter: QPainter, scenery: Scenery, box: QRectF, zoom: float) -> None:
    """Draws the upper left corner of a world."""
    _draw_floor(painter, scenery, box, zoom)
    _draw_border(painter, scenery, box, zoom, CORNER)


def add_swatch(
    parent: QGraphicsItem, scenery: Scenery, box: QRectF, zoom: float, land: QMarginsF = CORNER
) -> None:
    layers: list[Draw] = [partial(_draw_floor, scenery=scenery, box=box, zoom=zoom)]
    for part in parts_of(DESIGNS[scenery.name], LAND):
        layers += [partial(_draw_border, scenery=scenery, box=box, zoom=zoom, land=land, part=part)]
    LayeredDrawing(parent, box.adjusted(-FRAME, -FRAME, FRAME, FRAME), layers)


@contextmanager
def _looking_in(painter: QPainter, box: QRectF, zoom: float) -> Iterator[QRectF]:
    """Puts the painter in the world's units, and yields the view through the box."""
    painter.save()
    painter.setClipRect(box)
    painter.translate(box.topLeft())
    painter.scale(zoom, zoom)
    yield QRectF(QPointF(), box.size() / zoom)
    painter.restore()


def _draw_floor(painter: QPainter, scenery: Scenery, box: QRectF, zoom: float) -> None:
    with _looking_in(painter, box, zoom) as view:
        Floor(scenery).draw(painter, view, view.height())


def _draw_border(
    painter: QPainter,
    scenery: Scenery,
    box: QRectF,
    zoom: float,
    land: QMarginsF,
    part: Design | None = None,
) -> None:
    with _looking_in(painter, box, zoom) as view:
        Border(scenery, part).draw(painter, view, view.marginsRemoved(land))
    painter.strokePath(rounded(box, FRAME), QPen(QColor(scenery.border), FRAME))


def parts_of(design: Design, land: float) -> list[Design]:
    """Returns the bands, and then each row that shows in so much land, from back to front."""
    rows = [row for row in design.rows if row.depth - row.radius - row.scatter < land]
    rows.sort(key=lambda row: (row.sway >= FLIES_FROM, -row.depth))
    return [Design(design.bands, ()), *(Design((), (row,)) for row in rows)]
