"""Pictures of art in the very shape that it has on screen, which are copied until that drifts."""

import math
from collections.abc import Hashable
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRectF
from PySide6.QtGui import QPainter, QPicture, QPixmap, QTransform

from eatgrow.ui.render.sprites import Draw, blank, drawn_under

CLEAR_EDGE = 5  # units round the ink, so that even a small picture has no hard edge
MAX_DRIFT, MAX_DRIFT_SHARE = 1.2, 0.014  # The shape may drift by the larger: pixels, or a share.
SETTLING_COPIES = 60

Shape = tuple[float, float, float, float]  # from units to pixels, as a QTransform takes it


class Art(NamedTuple):
    key: Hashable  # It covers all that `draw` shows.
    box: QRectF
    draw: Draw


def ink_box(draw: Draw) -> QRectF:
    """Return the box of what a function draws. Clear pixels cost nearly as much as any others."""
    record = QPicture()
    with QPainter(record) as painter:
        draw(painter)
    return QRectF(record.boundingRect().adjusted(-CLEAR_EDGE, -CLEAR_EDGE, CLEAR_EDGE, CLEAR_EDGE))


def picture_under(transform: QTransform, box: QRectF, draw: Draw) -> tuple[QPixmap, QPoint]:
    """Draw what lies in a box under a transform to pixels. Returns the picture and its corner."""
    area = transform.mapRect(box).toAlignedRect()
    shift = QTransform.fromTranslate(-area.left(), -area.top())
    return drawn_under(blank(area.width(), area.height()), transform * shift, draw), area.topLeft()


class KeptPicture:
    """It keeps only the latest picture, as a large one is seldom wanted again."""

    def __init__(self) -> None:
        self._key: Hashable = None
        self._shape: Shape = 0, 0, 0, 0
        self._slack = 0.0
        self._rough_for = 0  # the copies that are left until a rough picture is drawn properly
        self._picture, self._corner = QPixmap(), QPoint()

    def copy(
        self, painter: QPainter, art: Art, shape: Shape, origin: QPoint, roughly: Draw | None = None
    ) -> None:
        """The painter must be in pixels. While the shape keeps changing, it is drawn `roughly`."""
        self._rough_for -= 1
        is_new, has_drifted = art.key != self._key, math.dist(shape, self._shape) > self._slack
        if is_new or has_drifted or not self._rough_for:
            draw = roughly if roughly and has_drifted and not is_new else art.draw
            self._key, self._shape = art.key, shape
            self._rough_for = SETTLING_COPIES if draw is roughly else 0
            reach = max(art.box.width(), art.box.height()) / 2
            self._slack = max(MAX_DRIFT / reach, MAX_DRIFT_SHARE * math.hypot(*shape[:2]))
            self._picture, self._corner = picture_under(QTransform(*shape, 0, 0), art.box, draw)
        painter.drawPixmap(origin + self._corner, self._picture)
