"""A loose line round a picture's ink, outside which nothing need be resampled."""

import math
from collections.abc import Iterable, Iterator

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainterPath, QPixmap, QPolygonF

from eatgrow.ui.field.bodies.flat_fill import path_of

BAND = 6  # rows of pixels
STEP = 10  # units between the corners of a hull


def bands_of(picture: QPixmap, width: float) -> Iterator[QRectF]:
    """Yields a box round the ink in each band of a square picture that is centred on the origin."""
    image = picture.toImage().convertToFormat(QImage.Format.Format_Alpha8)
    alpha, side, stride = bytes(image.constBits()), image.width(), image.bytesPerLine()
    unit = width / side
    for top in range(0, side, BAND):
        rows = [alpha[y * stride : y * stride + side] for y in range(top, top + BAND)]
        if right := max(len(row.rstrip(b"\0")) for row in rows):
            left = side - max(len(row.lstrip(b"\0")) for row in rows)
            box = QRectF(left * unit, top * unit, (right - left) * unit, BAND * unit)
            yield box.translated(-width / 2, -width / 2)


def hull_of(boxes: Iterable[QRectF], margin: float) -> QPainterPath:
    """It goes down the left of the boxes and up their right. Qt takes 20 ms to unite them."""
    lefts: dict[int, float] = {}
    rights: dict[int, float] = {}
    for box in boxes:
        left, top, right, bottom = box.left(), box.top(), box.right(), box.bottom()
        first, last = math.floor((top - margin) / STEP), math.ceil((bottom + margin) / STEP)
        for row in range(first, last + 1):
            away = max(0, top - (row + 0.5) * STEP, (row - 0.5) * STEP - bottom)
            aside = math.sqrt(max(0, margin**2 - away**2))
            lefts[row] = min(lefts.get(row, math.inf), left - aside)
            rights[row] = max(rights.get(row, -math.inf), right + aside)
    corners = [*sorted(lefts.items()), *sorted(rights.items(), reverse=True)]
    return path_of([QPolygonF([QPointF(x, row * STEP) for row, x in corners])])
