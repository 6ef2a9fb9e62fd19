"""Pictures that turn or change size in every frame, such as rocks and stars."""

import math

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPixmap

from eatgrow.ui.render import art
from eatgrow.ui.render.sprites import stretched_scale

LARGEST = 512  # pixels from the centre
ANTIALIASING = QPainter.RenderHint.Antialiasing


def half_for(painter: QPainter, radius: float) -> int:
    """Return the pixels for a radius, in few enough sizes that a zoom redraws little."""
    device = painter.deviceTransform()
    pixels = radius * math.hypot(device.m11(), device.m12())
    return math.ceil(stretched_scale(min(LARGEST, max(2, pixels))))


def art_for(painter: QPainter, name: str, radius: float) -> QPixmap:
    side = 2 * half_for(painter, radius)
    return art.pixmap(name, QSize(side, side))


def stretch(painter: QPainter, sprite: QPixmap, box: QRectF) -> None:
    """A sprite's edges are clear, and smoothing them would add half to the cost."""
    painter.setRenderHint(ANTIALIASING, False)
    painter.drawPixmap(box, sprite, QRectF(sprite.rect()))
    painter.setRenderHint(ANTIALIASING)
