"""Two arrows that turn pages round and round, with a dot for each page between them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.ui.render import theme
from eatgrow.ui.render.items import PaintedItem, centred
from eatgrow.ui.widgets.buttons import ArtButton

DOT_PITCH = 26
ARROWS = {-1: ("previous", "Previous Page"), 1: ("next", "Next Page")}


class Pager(PaintedItem):
    """It hides while there is only one page."""

    def __init__(
        self, parent: QGraphicsItem, box: QRectF, turn_to: Callable[[int], object]
    ) -> None:
        super().__init__(parent, box)
        self.page, self.count = 0, 1
        self._turn_to = turn_to
        side = box.height()
        for step, (name, text) in ARROWS.items():
            x = box.center().x() + step * (box.width() - side) / 2
            place = centred(x, box.center().y(), side, side)
            arrow = ArtButton(self, f"{name}_page", text, place, f"button_{name}")
            arrow.clicked.connect(partial(self._turn, step))

    def show_page(self, page: int, count: int) -> None:
        self.page, self.count = page, count
        self.setVisible(count > 1)
        self.update()

    def draw(self, painter: QPainter) -> None:
        painter.setPen(QPen(QColor(theme.SOFT_INK), 2))
        for page in range(self.count):
            place = self.box.center() + QPointF(DOT_PITCH * (page - (self.count - 1) / 2), 0)
            color, radius = (theme.CHOSEN, 9) if page == self.page else (theme.TILE, 6)
            painter.setBrush(QColor(color))
            painter.drawEllipse(place, radius, radius)

    def _turn(self, step: int) -> None:
        self._turn_to((self.page + step) % self.count)
