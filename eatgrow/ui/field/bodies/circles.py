"""The circles of the menu and Classic. Stock items draw fastest, as they never call Python."""

import math
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import (
    QGraphicsEllipseItem,
    QGraphicsItem,
    QGraphicsPathItem,
    QGraphicsPixmapItem,
    QStyleOptionGraphicsItem,
)

from eatgrow.ui.field import colors
from eatgrow.ui.field.colors import Palette
from eatgrow.ui.render import theme
from eatgrow.ui.render.changes import ChangeDetector
from eatgrow.ui.render.fitted_text import text_path
from eatgrow.ui.render.items import centred
from eatgrow.ui.render.sprites import sprite_of
from eatgrow.ui.render.theme import TextStyle

if TYPE_CHECKING:  # the menu needs none of the rules
    from eatgrow.rules.classic import FixedMine

PLAYER_NAME = TextStyle(15, face="Verdana", bold=True, tracking=0)
MINE_FIGURE = TextStyle(13, face="Verdana", tracking=0)
RIM_WIDTH = 2.5
OVERSAMPLING = 1.05  # At exactly 1, Qt would copy to the nearest pixel.
DISARMED_OPACITY = 0.3


class CircleItem(QGraphicsEllipseItem):
    """A filled circle with a rim and a highlight, around its own position."""

    def __init__(self, parent: QGraphicsItem, color: str, radius: float, palette: Palette) -> None:
        super().__init__(parent)
        self.radius = 0.0
        self._color = colors.CIRCLES[color]
        self.set_palette(palette)
        self._highlight = QGraphicsEllipseItem(self)
        self._highlight.setPen(Qt.PenStyle.NoPen)
        self._highlight.setBrush(QColor(theme.GLOSS))
        self._highlight.setRotation(-38)
        self.set_radius(radius)

    def set_palette(self, palette: Palette) -> None:
        self.setBrush(palette.fill(self._color))
        self.setPen(QPen(palette.rim(self._color), RIM_WIDTH))

    def set_radius(self, radius: float) -> None:
        if radius != self.radius:
            self.radius = radius
            across = 2 * radius - RIM_WIDTH  # the rim lies inside the radius
            self.setRect(centred(0, 0, across, across))
            self._highlight.setRect(centred(0, 0, 0.52 * radius, 0.24 * radius))
            self._highlight.setPos(-0.43 * radius, -0.55 * radius)

    def write(self, text: str, style: TextStyle) -> None:
        self.text = text
        label = QGraphicsPathItem(text_path(text, style), self)
        label.setPen(Qt.PenStyle.NoPen)
        label.setBrush(QColor(style.color))


class CachedCircle(CircleItem):
    """A circle that moves but never grows, as a picture, which costs half as much to draw.

    Qt's device cache snaps to whole pixels, which makes slow circles judder. Its item cache, given
    a size, draws at that size instead of the item's.
    """

    def __init__(self, parent: QGraphicsItem, color: str, radius: float, palette: Palette) -> None:
        super().__init__(parent, color, radius, palette)
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemHasNoContents)
        self._highlight.hide()
        self._picture = QGraphicsPixmapItem(self)
        self._picture.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self._picture.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self._look = ChangeDetector()

    def take_picture(self, palette: Palette, pixels_per_unit: float) -> None:
        if not self._look.changed(palette, pixels_per_unit):
            return
        self.set_palette(palette)
        scale = pixels_per_unit * OVERSAMPLING
        half = math.ceil(self.radius * scale) + 2
        self._picture.setPixmap(sprite_of(half, scale, self._draw))
        self._picture.setOffset(-half, -half)
        self._picture.setScale(1 / scale)

    def _draw(self, painter: QPainter) -> None:
        self.paint(painter, QStyleOptionGraphicsItem())
        painter.setTransform(self._highlight.itemTransform(self)[0], combine=True)
        self._highlight.paint(painter, QStyleOptionGraphicsItem())


class MineItem(CircleItem):
    def __init__(self, parent: QGraphicsItem, mine: "FixedMine", palette: Palette) -> None:
        super().__init__(parent, "black", mine.radius, palette)
        self._highlight.hide()
        self._armed = True  # Remembering this spares most frames a call into Qt.
        self.write(f"{mine.percent}%", MINE_FIGURE)

    def show_armed(self, armed: bool) -> None:
        if armed != self._armed:
            self._armed = armed
            self.setOpacity(1 if armed else DISARMED_OPACITY)
