"""A body of water in the shape of some boxes, drawn like a chart: each depth has its colour.

Large antialiased shapes are slow. So each depth is opaque and has hard edges, and a smooth
hairline then goes over the edges that would show.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QMargins, QPoint, QPointF, QRect, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF, QRegion

from eatgrow.rules.geometry import Point
from eatgrow.ui.field.scenery.ground import smooth_edge
from eatgrow.ui.field.scenery.meanders import (
    INNER_BEND,
    OUTER_BEND,
    evenly,
    meander,
    rounded,
    smoothed,
)


class Depth(NamedTuple):
    inset: int  # units from the edge of the boxes
    wobble: float  # how far its outline strays from that
    light: str  # its colour on a light ground
    dark: str


DEPTHS = (
    Depth(-27, 4, "#ffffff", "#86b8e0"),  # the foam along the bank
    Depth(-12, 7, "#abe6fb", "#3a72a8"),
    Depth(44, 13, "#92d8f8", "#30629a"),
    Depth(118, 20, "#7ecbf5", "#27548e"),
)
SMOOTHED = 2  # The outlines of the deeper water are too faint to look jagged.
STEP = 34  # units between the points of an outline
SLICE = 200  # Every depth of one slice is filled in turn, while its pixels are in the CPU's cache.
BROAD = 400  # In a stream narrower than this, the banks and their curves are smaller too.


def breadth_of(boxes: Sequence[QRect]) -> float:
    """Returns the share of their full size that the curves of these streams have."""
    return min([BROAD, *(min(box.width(), box.height()) for box in boxes)]) / BROAD


class Water:
    def __init__(self, boxes: Sequence[QRect], breadth: float, dark: bool) -> None:
        whole = QRegion()
        for box in boxes:
            whole += box
        self._outlines = [_outline(whole, depth, breadth) for depth in DEPTHS]
        self._colors = [QColor(depth.dark if dark else depth.light) for depth in DEPTHS]
        self._slices: dict[int, list[QPainterPath]] = {}

    def covers(self, point: Point) -> bool:
        """Returns whether a point lies in the water, clear of the foam along the bank."""
        return self._outlines[1].contains(QPointF(*point))

    def draw(self, painter: QPainter, view: QRectF) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for row in range(int(view.top() // SLICE), int(view.bottom() // SLICE) + 1):
            for part, color in zip(self._slice(row), self._colors, strict=True):
                painter.fillPath(part, color)
        for depth in range(SMOOTHED):
            smooth_edge(painter, self._outlines[depth], self._colors[depth])

    def _slice(self, row: int) -> list[QPainterPath]:
        if row not in self._slices:
            whole, strip = self._outlines[0].boundingRect(), QPainterPath()
            strip.addRect(whole.left() - SLICE, row * SLICE, whole.width() + 2 * SLICE, SLICE)
            self._slices[row] = [outline.intersected(strip) for outline in self._outlines]
        return self._slices[row]


def _outline(whole: QRegion, depth: Depth, breadth: float) -> QPainterPath:
    inset, wobble = round(depth.inset * breadth), depth.wobble * breadth
    region = _shrunk(whole, inset)
    square, outline = QPainterPath(), QPainterPath()
    square.addRegion(region)
    for polygon in square.simplified().toSubpathPolygons():
        corners = [each for each in polygon.toPolygon().toList()[1:] if _wet(each, region) != 2]
        radii = [
            OUTER_BEND - inset if _wet(corner, region) == 1 else INNER_BEND + inset
            for corner in corners
        ]
        if len(corners) < 4:
            continue
        curve = []
        line = rounded([Point(each.x(), each.y()) for each in corners], radii, closed=True)
        for x, y in evenly(line, STEP * max(0.4, breadth)):
            # Each depth wanders in its own way, so that the bands swell and narrow.
            pace = 42 + 2.4 * depth.wobble
            stray = math.sin(y / pace + x / 300 + inset), math.sin(x / pace - y / 300 + inset)
            curve.append(meander(Point(x + wobble * stray[0], y + wobble * stray[1]), breadth))
        outline.addPolygon(QPolygonF([QPointF(x, y) for x, y in smoothed(curve)]))
    return outline


def _wet(corner: QPoint, region: QRegion) -> int:
    """Returns how many of the four squares that meet at a corner lie in the region."""
    return sum(region.contains(corner - QPoint(x, y)) for x in (0, 1) for y in (0, 1))


def _shrunk(region: QRegion, by: int) -> QRegion:
    if by < 0:
        return _grown(region, -by)
    land = QRegion(region.boundingRect() + QMargins(1, 1, 1, 1)) - region
    return region - _grown(land, by)


def _grown(region: QRegion, by: int) -> QRegion:
    grown = QRegion()
    for rect in region:  # type: ignore[attr-defined]
        grown += rect + QMargins(by, by, by, by)
    return grown
