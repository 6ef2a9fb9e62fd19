"""A body of see-through water with soft banks, in the shape of some boxes.

Filling its outline as a path would be slow. So it is cut into rectangles, as a frame of nine slices
is: plain fills for the middle, a kept picture along each bank, and a gradient in each corner.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF
from PySide6.QtGui import (
    QColor,
    QGradient,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPixmap,
    QPolygon,
    QRadialGradient,
    QRegion,
    QTransform,
)

from eatgrow.ui.render.sprites import blank

MIDSTREAM = "#4c18a0f0"
FOAM, DARK_FOAM = "#b0ffffff", "#58a8dcff"
SHALLOWS = "#2618a0f0"
OUTSIDE, INSIDE = 20, 52  # how far a bank reaches from the edge of a box
BEND = 340  # A bank winds to and fro in about this many units.
BANK_PICTURE = 400, 96  # pixels along and across
WINDING = 6  # pixels of that picture
SLICE = 2  # The picture is drawn this many pixels at a time.


class Corner(NamedTuple):
    place: QPoint
    inwards_before: QPoint  # the way into the water from the side that ends here
    inwards: QPoint  # and from the side that starts here
    convex: bool


def corners_of(outline: QPolygon, water: QRegion) -> list[Corner]:
    points, sides = outline.toList(), []
    for start, end in zip(points, points[1:] + points[:1], strict=True):
        if length := (end - start).manhattanLength():
            way = (end - start) / length
            normal = QPoint(-way.y(), way.x())
            # A pixel lies below and to the right of its coordinates.
            probe = start + QPoint(min(0, way.x() + normal.x()), min(0, way.y() + normal.y()))
            sides.append((start, way, normal if water.contains(probe) else -normal))
    return [
        Corner(place, inwards_before, inwards, convex=way == inwards_before)
        for (_, before, inwards_before), (place, way, inwards) in zip(
            sides[-1:] + sides[:-1], sides, strict=True
        )
        if way != before
    ]


class Water:
    def __init__(self, boxes: Sequence[QRect], dark: bool) -> None:
        self._foam = QColor(DARK_FOAM if dark else FOAM)
        self._pictures: dict[int, QPixmap] = {}  # of a bank, by the angle into the water
        self._banks: list[tuple[QRectF, int]] = []
        self._corners: list[tuple[QRectF, QPoint, bool]] = []  # with the centre of each one's curve
        self._cornered = QRegion()
        # A narrow stream has narrow banks, or they would cross.
        narrowest = min((min(box.width(), box.height()) for box in boxes), default=0)
        self._inside = min(INSIDE, narrowest // 2)
        self._outside = OUTSIDE * self._inside // INSIDE
        whole, middle, path = QRegion(), QRegion(), QPainterPath()
        for box in boxes:
            whole += box
        path.addRegion(whole)
        for outline in path.simplified().toSubpathPolygons():
            corners = corners_of(outline.toPolygon(), whole)
            for corner, following in zip(corners, corners[1:] + corners[:1], strict=True):
                self._add_corner(corner)
                self._add_bank(corner, following)
            shore = [
                each.place + (each.inwards + each.inwards_before) * self._inside for each in corners
            ]
            middle ^= QRegion(QPolygon(shore))  # An island's outline cuts a hole.
        self._middle = _rects_of(middle & whole)

    def draw(self, painter: QPainter, device: QTransform, view: QRectF) -> None:
        """The painter is in pixels, to which `device` maps the world."""

        def pixels(box: QRectF) -> QRectF:  # Slices that touch must round to the same pixel.
            box = device.mapRect(box)
            return QRectF(box.topLeft().toPoint(), box.bottomRight().toPoint())

        for box in filter(view.intersects, self._middle):
            painter.fillRect(pixels(box), QColor(MIDSTREAM))
        for box, angle in self._banks:
            if view.intersects(box):
                painter.drawPixmap(pixels(box).toRect(), self._picture(angle))
        for box, centre, convex in self._corners:
            if view.intersects(box):
                curve = QRadialGradient(
                    device.map(QPointF(centre)), (self._inside + self._outside) * device.m11()
                )
                painter.fillRect(pixels(box), self._shaded(curve, backwards=convex))

    def _add_corner(self, corner: Corner) -> None:
        inwards = corner.inwards + corner.inwards_before
        wet, dry = corner.place + inwards * self._inside, corner.place - inwards * self._outside
        # Two corners may be so close that they overlap, and no spot must be tinted twice.
        box = QRegion(_between(wet, dry).toRect())
        for part in _rects_of(box - self._cornered):
            self._corners.append((part, wet if corner.convex else dry, corner.convex))
        self._cornered += box

    def _add_bank(self, first: Corner, last: Corner) -> None:
        length = (last.place - first.place).manhattanLength()
        way, inwards = (last.place - first.place) / length, first.inwards
        start, cut = (self._inside if each.convex else self._outside for each in (first, last))
        length -= start + cut
        angle = round(math.degrees(math.atan2(inwards.y(), inwards.x())))
        bends = max(1, round(length / BEND)) if length > 0 else 0
        for bend in range(bends):
            a, b = (first.place + way * (start + length * n // bends) for n in (bend, bend + 1))
            box = _between(a - inwards * self._outside, b + inwards * self._inside)
            self._banks.append((box, angle))

    def _picture(self, angle: int) -> QPixmap:
        """Returns one bend of a bank, which is straight at both ends so that it meets a corner."""
        if not self._pictures:
            along, across = BANK_PICTURE
            shade = self._shaded(QLinearGradient(0, 0, across, 0), backwards=False)
            self._pictures[0] = blank(across, along)
            with QPainter(self._pictures[0]) as painter:
                for y in range(0, along, SLICE):
                    turn = math.tau * y / along
                    shift = WINDING * math.sin(turn / 2) * math.sin(1.5 * turn + 1)
                    painter.setBrushOrigin(QPointF(shift, 0))
                    painter.fillRect(0, y, across, SLICE, shade)
        if angle not in self._pictures:
            self._pictures[angle] = self._pictures[0].transformed(QTransform().rotate(angle))
        return self._pictures[angle]

    def _shaded(self, gradient: QGradient, backwards: bool) -> QGradient:
        """Colours a gradient from dry land to midstream."""
        clear = QColor(self._foam)
        clear.setAlpha(0)
        stops = (
            (0.07, clear),
            (0.21, self._foam),
            (0.32, QColor(SHALLOWS)),
            (0.92, QColor(MIDSTREAM)),
        )
        for at, color in stops:
            gradient.setColorAt(1 - at if backwards else at, color)
        return gradient


def _rects_of(region: QRegion) -> list[QRectF]:
    return [QRectF(rect) for rect in region]  # type: ignore[attr-defined]


def _between(a: QPoint, b: QPoint) -> QRectF:
    return QRectF(QPointF(a), QPointF(b)).normalized()
