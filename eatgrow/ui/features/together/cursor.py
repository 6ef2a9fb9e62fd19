"""What a person's own keys or pad point at in the lobby. Each has one, beside the focus ring."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.ui.features.together.card import Card
from eatgrow.ui.render.items import PaintedObject, rounded
from eatgrow.ui.widgets.buttons import Button
from eatgrow.ui.widgets.controls import Control
from eatgrow.ui.widgets.dial import Dial
from eatgrow.ui.widgets.rows import ROW_CORNER

WIDTH = 6


class Cursor(PaintedObject):
    """The cursor goes down its card, then along the shared choices, and then to Start."""

    def __init__(self, parent: QGraphicsItem, card: Card, shared: Sequence[Dial], start: Button):
        super().__init__(parent, QRectF())
        self.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        self.card = card
        self._shared = shared
        self._start = start
        self.current: Control = card.dials["hue"]
        self._outline = QPainterPath()

    def move(self, across: int, down: int) -> None:
        self.refresh()  # another person may just have hidden the control under it
        shared = [dial for dial in self._shared if dial.isVisible()]
        if across and isinstance(self.current, Dial) and self.current in shared:
            self.current = shared[(shared.index(self.current) + across) % len(shared)]
        elif across:
            self.current.nudge(across)
        else:
            dial = self.current if self.current in shared else shared[0]
            column = [*self.card.controls, dial, self._start]
            self.current = column[(column.index(self.current) + down) % len(column)]

    def refresh(self) -> None:
        if not self.current.isVisible():
            self.current = self.card.controls[1]
        # Each cursor is a little larger than the last, so that all can show on one dial.
        reach = 0 if self.current in self.card.controls else WIDTH * (self.card.number - 1) * 0.7
        box = self.mapRectFromScene(self.current.scene_box()).adjusted(-reach, -reach, reach, reach)
        corner = box.height() / 2 if self.current is self._start else ROW_CORNER + reach
        self._outline = rounded(box, corner)
        self.set_box(box.adjusted(-WIDTH, -WIDTH, WIDTH, WIDTH))
        self.update()

    def shape(self) -> QPainterPath:
        return QPainterPath()  # any shape would take the hover from the dial under it

    def draw(self, painter: QPainter) -> None:
        painter.strokePath(self._outline, QPen(self.card.color.darker(125), WIDTH))
