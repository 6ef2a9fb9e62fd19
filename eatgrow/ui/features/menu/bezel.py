"""The gold rim and the shadow that lift a red button off the circles that pass behind it."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.ui.render import theme
from eatgrow.ui.render.items import PaintedItem

GOLD = ((0, "#fff3b0"), (0.35, theme.CAPTION), (1, "#fb9d0e"))
EDGE, SHADE = "#b85c00", "#14200a00"
SHADOW_DROP, SHADOW_LAYERS = 3, 3


class Bezel(PaintedItem):
    def __init__(self, parent: QGraphicsItem, button: QRectF) -> None:
        width = 3 + button.height() / 25
        self._rim = button.adjusted(-width, -width, width, width)
        reach = SHADOW_LAYERS + 1
        super().__init__(parent, self._rim.adjusted(-reach, -reach, reach, reach + SHADOW_DROP))

    def draw(self, painter: QPainter) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(SHADE))
        for blur in range(SHADOW_LAYERS):
            painter.drawEllipse(self._rim.adjusted(-blur, SHADOW_DROP, blur, SHADOW_DROP + blur))
        gold = QLinearGradient(self._rim.topLeft(), self._rim.bottomLeft())
        for place, color in GOLD:
            gold.setColorAt(place, QColor(color))
        painter.setPen(QPen(QColor(EDGE), 1.5))
        painter.setBrush(gold)
        painter.drawEllipse(self._rim)
