"""The circles of the menu and Classic. Stock items draw fastest, as they never call Python."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPen
from PySide6.QtWidgets import QGraphicsEllipseItem, QGraphicsItem, QGraphicsPathItem

from eatgrow.rules.classic import Mine
from eatgrow.ui import theme
from eatgrow.ui.items.base import centred
from eatgrow.ui.lettering import text_path
from eatgrow.ui.theme import Palette, TextStyle

RIM_WIDTH = 2.5
OVERSAMPLING = 1.4
DISARMED_OPACITY = 0.3


class CircleItem(QGraphicsEllipseItem):
    """A filled circle with a rim and a highlight, around its own position."""

    def __init__(self, parent: QGraphicsItem, color: str, radius: float, palette: Palette) -> None:
        super().__init__(parent)
        self.radius = 0.0
        self._color = theme.CIRCLES[color]
        self.set_palette(palette)
        self._highlight = QGraphicsEllipseItem(QRectF(-26, -82, 52, 24), self)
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
            self._highlight.setScale(radius / 100)

    def keep_picture(self, pixels_per_unit: float) -> None:
        """For a circle that moves but never grows: resampling it costs half of drawing it.

        The device cache would be cheaper still, but snaps to whole pixels, and slow circles judder.
        """
        for item in (self, self._highlight):
            size = item.boundingRect().size() * item.scale() * pixels_per_unit * OVERSAMPLING
            item.setCacheMode(QGraphicsItem.CacheMode.ItemCoordinateCache, size.toSize())

    def write(self, text: str, style: TextStyle) -> None:
        self.text = text
        label = QGraphicsPathItem(text_path(text, style), self)
        label.setPen(Qt.PenStyle.NoPen)
        label.setBrush(QColor(style.color))


class MineItem(CircleItem):
    def __init__(self, parent: QGraphicsItem, mine: Mine, palette: Palette) -> None:
        super().__init__(parent, "black", mine.radius, palette)
        self._highlight.hide()
        self.write(f"{mine.percent}%", theme.MINE_PERCENT)

    def show_armed(self, armed: bool) -> None:
        self.setOpacity(1 if armed else DISARMED_OPACITY)
