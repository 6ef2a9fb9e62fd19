"""The plate, the panel and the progress bar on which figures are shown over a screen."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.ui.render import theme
from eatgrow.ui.render.items import Group, PaintedItem, rounded
from eatgrow.ui.widgets.labels import Label, Picture


class CountPlate(Group):
    """A picture and how many of it there are. Its position is its upper right corner."""

    def __init__(self, parent: QGraphicsItem, picture: str) -> None:
        super().__init__(parent)
        plate = Picture(self, "plate", QRectF(-250, 6, 250, 88))
        self.picture = Picture(self, picture, QRectF(-282, 0, 100, 100))
        self.amount = Label(self, "", theme.PLATE_FIGURE, QRectF(-174, 18, 148, 62))
        for part in (plate, self.picture):  # Circles pass behind them on most frames.
            part.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)


class HudPanel(PaintedItem):
    """A dark, see-through backing with a golden edge."""

    def draw(self, painter: QPainter) -> None:
        painter.setPen(QPen(QColor(theme.HUD_EDGE), 3))
        painter.setBrush(QColor(theme.HUD_PANEL))
        painter.drawRoundedRect(self.box.adjusted(2, 2, -2, -2), 16, 16)


class Bar(PaintedItem):
    def __init__(self, parent: QGraphicsItem, box: QRectF) -> None:
        super().__init__(parent, box)
        self.share = 0.0

    def set_share(self, share: float) -> None:
        if (share := round(min(max(share, 0), 1), 2)) != self.share:
            self.share = share
            self.update()

    def draw(self, painter: QPainter) -> None:
        box = self.box
        track = rounded(box, box.height() / 2)
        painter.fillPath(track, QColor(theme.HUD_PANEL))
        painter.setClipRect(QRectF(box.left(), box.top(), box.width() * self.share, box.height()))
        painter.fillPath(track, QColor(theme.PLAYED))
