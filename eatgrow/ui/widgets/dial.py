"""A choice: its caption, over its value between two arrows."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsItem, QGraphicsSceneMouseEvent

from eatgrow.ui.render import theme
from eatgrow.ui.render.fitted_text import draw_text
from eatgrow.ui.render.items import centred
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.widgets.buttons import Button
from eatgrow.ui.widgets.labels import Label
from eatgrow.ui.widgets.rows import ROW_CORNER, draw_tile
from eatgrow.ui.widgets.tables import TilePanel

CAPTION = TextStyle(15, theme.SOFT_INK, tracking=0)
VALUE = TextStyle(22, theme.CHOSEN, tracking=0)
ARROW_ZONE = 44


class Dial(Button):
    """A press goes to the next value, and a click on the left arrow to the one before."""

    corner = ROW_CORNER

    def __init__(
        self,
        parent: QGraphicsItem,
        name: str,
        text: str,
        box: QRectF,
        turn: Callable[[int], object],
        caption: str = "",
    ) -> None:
        """A `caption` is drawn in place of the text that a screen reader hears."""
        super().__init__(parent, name, text, box)
        self._caption = caption
        self._turn = turn
        self._step = 1
        self._has_arrows = True
        self.clicked.connect(self._apply_step)

    def show_arrows(self, shown: bool) -> None:
        if shown != self._has_arrows:
            self._has_arrows = shown
            self.update()

    def nudge(self, step: int) -> bool:
        if step:
            self._step = step
            self.press()
        return bool(step)

    def mousePressEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        self._step = -1 if event.pos().x() < self.face_box.left() + ARROW_ZONE else 1
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        self._step = -1 if event.pos().x() < self.face_box.left() + ARROW_ZONE else 1
        super().mouseDoubleClickEvent(event)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        draw_tile(self, painter)
        x, y, width = box.center().x(), box.center().y(), box.width() - 56
        draw_text(painter, self._caption or self.text, CAPTION, centred(x, y - 13, width, 20))
        draw_text(painter, self.value, VALUE, centred(x, y + 9, width, 28))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.TILE_RIM))
        for side in (-1, 1) if self._has_arrows else ():
            tip = x + side * (box.width() / 2 - 10)
            back = tip - side * 12
            painter.drawPolygon([QPointF(tip, y), QPointF(back, y - 10), QPointF(back, y + 10)])

    def _apply_step(self) -> None:
        step, self._step = self._step, 1
        self._turn(step)


class Readout(TilePanel):
    """Looks like a dial without its arrows, and shows a choice that is someone else's."""

    def __init__(self, parent: QGraphicsItem, caption: str, box: QRectF) -> None:
        super().__init__(parent, box)
        x, y, width = box.center().x(), box.center().y(), box.width() - 24
        Label(self, caption, CAPTION, centred(x, y - 15, width, 18))
        self._value = Label(self, "", VALUE, centred(x, y + 9, width, 28))

    def show_value(self, value: str) -> None:
        self._value.set_text(value)
