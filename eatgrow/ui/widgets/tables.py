"""Named figures, laid out in a popup as a table or side by side."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.ui.render import theme
from eatgrow.ui.render.fitted_text import LEFT, RIGHT
from eatgrow.ui.render.items import Group, PaintedItem, centred
from eatgrow.ui.widgets.labels import Label

Figures = Sequence[tuple[str, str]]


class InsetPanel(PaintedItem):
    """A darker rounded area of a popup, which sets its contents apart."""

    def draw(self, painter: QPainter) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.INSET_PANEL))
        painter.drawRoundedRect(self.box, 24, 24)


class TilePanel(PaintedItem):
    """A pale card on a popup, on which colours show as they do on the field."""

    def draw(self, painter: QPainter) -> None:
        painter.setPen(QPen(QColor(theme.TILE_RIM), 2.5))
        painter.setBrush(QColor(theme.TILE))
        painter.drawRoundedRect(self.box.adjusted(2, 2, -2, -2), 22, 22)


class Table(InsetPanel):
    """Named figures, one to a row."""

    def __init__(self, parent: QGraphicsItem, figures: Figures, box: QRectF) -> None:
        super().__init__(parent, box)
        inside = box.adjusted(26, 10, -26, -10)
        height, names = inside.height() / len(figures), inside.width() * 0.58
        self.names, self.values = [], []
        for index, (name, value) in enumerate(figures):
            row = QRectF(inside.left(), inside.top() + index * height, inside.width(), height)
            left, right = row.adjusted(0, 0, names - row.width(), 0), row.adjusted(names, 0, 0, 0)
            self.names.append(Label(self, name, theme.POPUP_NOTE, left, LEFT))
            self.values.append(Label(self, value, theme.POPUP_TEXT, right, RIGHT))


class Headlines(Group):
    """A few large figures side by side, each under its name."""

    def __init__(
        self, parent: QGraphicsItem, figures: Figures, y: float, width: float = 500
    ) -> None:
        super().__init__(parent)
        width /= len(figures)
        for index, (name, value) in enumerate(figures):
            x = (index - (len(figures) - 1) / 2) * width
            Label(self, name, theme.POPUP_SMALL, centred(x, y - 26, width - 8, 28))
            Label(self, value, theme.POPUP_HEADING, centred(x, y + 14, width - 8, 52))
