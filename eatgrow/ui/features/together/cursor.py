"""What a person's own keys or pad point at in the lobby. Each has one, beside the focus ring."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.ui.features.together.card import Card
from eatgrow.ui.render import theme
from eatgrow.ui.render.items import PaintedObject, rounded
from eatgrow.ui.widgets.buttons import Button, PillButton
from eatgrow.ui.widgets.controls import Control
from eatgrow.ui.widgets.rows import ROW_CORNER

WIDTH = 6


class Cursor(PaintedObject):
    """The cursor goes down its card and then through the shared rows, along which it can move."""

    def __init__(self, parent: QGraphicsItem, card: Card, rows: Sequence[Sequence[Button]]):
        super().__init__(parent, QRectF())
        self.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        self.card = card
        self._rows = rows
        self.current: Control = card.dials["hue"]
        self._outline = QPainterPath()

    def move(self, across: int, down: int) -> None:
        self.refresh()  # another person may just have hidden the control under it
        rows: list[list[Control]] = [[c for c in row if c.isVisible()] for row in self._rows]
        row = next((row for row in rows if self.current in row), None)
        if across and row:
            self.current = row[(row.index(self.current) + across) % len(row)]
        elif across:
            self.current.nudge(across)
        else:
            shared = (self.current if each is row else each[0] for each in rows)
            column = [*self.card.controls, *shared]
            self.current = column[(column.index(self.current) + down) % len(column)]

    def refresh(self) -> None:
        if not self.current.isVisible():
            self.current = self.card.controls[1]
        # Each cursor is a little larger than the last, so that all can show on one dial.
        reach = 0 if self.current in self.card.controls else WIDTH * (self.card.number - 1) * 0.7
        box = self.mapRectFromScene(self.current.scene_box()).adjusted(-reach, -reach, reach, reach)
        corner = box.height() / 2 if isinstance(self.current, PillButton) else ROW_CORNER + reach
        self._outline = rounded(box, corner)
        self.set_box(box.adjusted(-WIDTH, -WIDTH, WIDTH, WIDTH))
        self.update()

    def shape(self) -> QPainterPath:
        return QPainterPath()  # any shape would take the hover from the dial under it

    def draw(self, painter: QPainter) -> None:
        # A dark edge sets a pale colour off from the ground.
        painter.strokePath(self._outline, QPen(QColor(theme.FOCUS_EDGE), WIDTH + 3))
        painter.strokePath(self._outline, QPen(self.card.color, WIDTH - 1))
