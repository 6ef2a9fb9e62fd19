"""The plate, the panel and the progress bar on which figures are shown over a screen."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.ui.render import theme
from eatgrow.ui.render.items import Group, PaintedItem, rounded
from eatgrow.ui.widgets.labels import Label, Picture

PANEL_FILL = "#5c3010", "#361a05"  # at the top and at the foot
TRACK = "#c81e0d00"
SHINE = "#50ffffff"


class CountPlate(Group):
    """A picture and how many of it there are. Its position is its upper right corner."""

    def __init__(self, parent: QGraphicsItem, picture: str) -> None:
        super().__init__(parent)
        plate = Picture(self, "plate", QRectF(-250, 6, 250, 88))
        self.picture = Picture(self, picture, QRectF(-282, 0, 100, 100))
        self.amount = Label(self, "", theme.PLATE_FIGURE, QRectF(-174, 18, 148, 62))
        for part in (plate, self.picture):  # Circles pass behind them on most frames.
            part.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)


def draw_panel(painter: QPainter, box: QRectF, corner: float = 18) -> None:
    """Draws a dark backing with a golden rim that is lit from above."""
    face = rounded(box.adjusted(3, 3, -3, -3), corner - 3)
    painter.fillPath(face, _downwards(box, *PANEL_FILL))
    painter.strokePath(face, QPen(QColor(theme.SHADOW), 5.5))
    painter.strokePath(face, QPen(_downwards(box, theme.CAPTION, theme.TILE_RIM), 3))


def draw_glossy(painter: QPainter, box: QRectF, corner: float, color: QColor) -> None:
    """Draws a bar with a shine along its top."""
    painter.fillPath(rounded(box, corner), _downwards(box, color.lighter(125), color.darker(112)))
    if color.alpha() == 255 and box.width() > corner:
        inset = box.height() / 8
        shine = box.adjusted(corner / 2, inset, -corner / 2, -5.2 * inset)
        painter.fillPath(rounded(shine, shine.height() / 2), QColor(SHINE))


def _downwards(box: QRectF, top: QColor | str, foot: QColor | str) -> QLinearGradient:
    gradient = QLinearGradient(box.topLeft(), box.bottomLeft())
    gradient.setColorAt(0, QColor(top))
    gradient.setColorAt(1, QColor(foot))
    return gradient


class HudPanel(PaintedItem):
    def draw(self, painter: QPainter) -> None:
        draw_panel(painter, self.box)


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
        painter.fillPath(rounded(box, box.height() / 2), QColor(TRACK))
        if self.share:
            inside = box.adjusted(2, 2, -2, -2)
            inside.setWidth(inside.height() + (inside.width() - inside.height()) * self.share)
            draw_glossy(painter, inside, inside.height() / 2, QColor(theme.PLAYED))
