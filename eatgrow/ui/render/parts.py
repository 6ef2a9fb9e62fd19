"""Pieces of a picture that turn and stretch with their parent, and are shared between items."""

import math
from collections.abc import Hashable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem

from eatgrow.ui.render.sprites import Draw, SpriteCache, picture_of

SHARPEST = 4  # pixels to a unit; a part that is shown larger still is stretched


def part_scale(pixels: float) -> float:
    """Rounds a scale up to one of two steps for each doubling, so that a zoom redraws little."""
    return min(SHARPEST, math.exp2(math.ceil(2 * math.log2(pixels)) / 2))


def part_sprite(
    sprites: SpriteCache, key: Hashable, box: QRectF, scale: float, draw: Draw
) -> QPixmap:
    width, height = math.ceil(box.width() * scale), math.ceil(box.height() * scale)
    sprite = sprites.find(key := ("part", key), width)
    if sprite is None:
        fit = width / box.width(), height / box.height()
        sprite = sprites.keep(key, width, picture_of(box, QSize(width, height), fit, draw))
    return sprite


class Part(QGraphicsPixmapItem):
    """Shows a sprite in a box of its parent's units. Qt paints it with no call into Python."""

    def __init__(self, parent: QGraphicsItem, sprites: SpriteCache) -> None:
        super().__init__(parent)
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self._sprites = sprites
        self._key: Hashable = None
        self._fit: tuple[QRectF, float] = QRectF(), 0

    def shows(self, key: Hashable, scale: float) -> bool:
        return scale == self._fit[1] and key == self._key

    def show_part(self, key: Hashable, box: QRectF, scale: float, draw: Draw) -> None:
        """`scale` comes from `part_scale`, and `key` must cover all that `draw` shows."""
        self._key = key
        self.setPixmap(sprite := part_sprite(self._sprites, key, box, scale, draw))
        if (box, scale) != self._fit:
            self._fit = box, scale
            across, down = box.width() / sprite.width(), box.height() / sprite.height()
            self.setOffset(box.left() / across, box.top() / down)
            self.setTransform(QTransform.fromScale(across, down))
