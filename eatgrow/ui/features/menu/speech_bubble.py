"""A speech bubble over the button that a newcomer should press next."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.ui.render import theme
from eatgrow.ui.render.fitted_text import FittedText
from eatgrow.ui.render.items import rounded
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.widgets.buttons import Button
from eatgrow.ui.widgets.labels import Label

TEXT = TextStyle(22, theme.INK, tracking=0)
WIDTH, TALL, TAIL = 184, 42, 11


class SpeechBubble(Label):
    def __init__(
        self, parent: QGraphicsItem, button: Button, text: str, width: float = WIDTH
    ) -> None:
        tip = QPointF(button.box.center().x(), button.box.top() - 3)
        box = QRectF(tip.x() - width / 2, tip.y() - TALL - TAIL, width, TALL + TAIL)
        super().__init__(parent, text, TEXT, box)

    def fitted_text(self) -> FittedText:
        return FittedText(self.text, self.style, self.box.adjusted(12, 2, -12, -TAIL))

    def draw(self, painter: QPainter) -> None:
        x, foot = self.box.center().x(), self.box.bottom() - 2
        tail = QPainterPath()
        tail.addPolygon([QPointF(x - 14, foot - 14), QPointF(x + 14, foot - 14), QPointF(x, foot)])
        bubble = rounded(self.box.adjusted(2, 2, -2, -TAIL), 19).united(tail)
        painter.fillPath(bubble, QColor(theme.CAPTION))
        painter.strokePath(bubble, QPen(QColor(theme.SHADOW), 2.5, j=Qt.PenJoinStyle.RoundJoin))
        super().draw(painter)
