"""A key or a gamepad's button, drawn as it looks. A screen reader hears its name."""

from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.ui.render import art, theme
from eatgrow.ui.render.fitted_text import FittedText, draw_text
from eatgrow.ui.render.items import centred, square
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.widgets.labels import Label

LETTER, PLASTIC = "#2c3448", "#3a4256"
ARROWS = {"Up": 0, "Right": 90, "Down": 180, "Left": 270}  # degrees
ARROW = ((0, -1), (0.9, 0.1), (0.32, 0.1), (0.32, 1), (-0.32, 1), (-0.32, 0.1), (-0.9, 0.1))
SMALL_MARKS = {"Comma": ",", "Period": "."}  # They are easy to confuse, so the name is shown too.
PAD_COLORS = {"A": "#5fe06a", "X": "#5cb8ff", "Cross": "#8fb8ff", "Square": "#ff9ad5"}


class KeyCap(Label):
    def __init__(self, parent: QGraphicsItem, name: str, box: QRectF) -> None:
        size = round(box.height() * (0.5 if len(name) == 1 else 0.32))
        super().__init__(parent, name, TextStyle(max(size, 12), LETTER, tracking=0), box)
        side = box.height()
        self._face = box.adjusted(0.13 * side, 0.1 * side, -0.13 * side, -0.22 * side)

    def fitted_text(self) -> FittedText:
        if self.text in ARROWS:
            return FittedText("^", self.style, self._face)
        below_mark = 0.55 * self._face.height() * (self.text in SMALL_MARKS)
        return FittedText(self.text, self.style, self._face.adjusted(0, below_mark, 0, 0))

    def draw(self, painter: QPainter) -> None:
        art.vector("keycap").render(painter, self.box)
        centre, height = self._face.center(), self._face.height()
        if self.text in ARROWS:
            painter.translate(centre)
            painter.rotate(ARROWS[self.text])
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(LETTER))
            painter.drawPolygon([QPointF(x, y) * 0.34 * height for x, y in ARROW])
            return
        if mark := SMALL_MARKS.get(self.text):
            box = centred(centre.x(), centre.y() - 0.5 * height, height, 1.6 * height)
            draw_text(painter, mark, replace(self.style, size=round(height)), box)
        super().draw(painter)


class PadCap(Label):
    """One of the round buttons, by the name that its pad gives it."""

    def __init__(self, parent: QGraphicsItem, name: str, box: QRectF) -> None:
        style = TextStyle(round(box.height() * 0.55), PAD_COLORS.get(name, theme.WHITE), tracking=0)
        super().__init__(parent, name, style, box)

    def fitted_text(self) -> FittedText:
        return FittedText(self.text[:1], self.style, self.box)

    def draw(self, painter: QPainter) -> None:
        centre, radius = self.box.center(), self.box.height() / 2 - 2
        painter.setPen(QPen(QColor(PLASTIC).darker(170), 3))
        painter.setBrush(QColor(PLASTIC))
        painter.drawEllipse(centre, radius, radius)
        painter.setPen(QPen(QColor(self.style.color), radius / 6, c=Qt.PenCapStyle.RoundCap))
        symbol = square(centre, 0.38 * radius)
        if self.text == "Square":
            painter.drawRect(symbol)
        elif self.text == "Cross":
            painter.drawLine(symbol.topLeft(), symbol.bottomRight())
            painter.drawLine(symbol.topRight(), symbol.bottomLeft())
        else:
            super().draw(painter)


def add_steering_keys(
    parent: QGraphicsItem, names: list[str], centre: QPointF, side: float
) -> None:
    """Lays out the keys for up, down, left and right, as the arrows of a keyboard lie."""
    for name, (x, y) in zip(names, ((0, -0.5), (0, 0.5), (-1, 0.5), (1, 0.5)), strict=True):
        KeyCap(parent, name, square(centre + QPointF(x, y) * (side + 1), side / 2))
