"""The frames round the parts of a split screen, in the colours of their people."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem

from eatgrow.ui.features.together.parts import Seating, home_of, part_of
from eatgrow.ui.field.framing import mix
from eatgrow.ui.render.items import Group

RIM = 4


class Rims(Group):
    """A side fades out where it would divide a shared view, and all do in a view of everybody."""

    def __init__(self, parent: QGraphicsItem, colors: list[QColor]) -> None:
        super().__init__(parent)
        self._width = 0.0
        self._sides = [[self._make_side(color) for _ in range(4)] for color in colors]

    def lay_out(self, width: float) -> None:
        self._width = width
        for person, sides in enumerate(self._sides):
            boxes = _sides_of(home_of(person, len(self._sides), width))
            for side, box in zip(sides, boxes, strict=True):
                side.setRect(box)

    def show_slide(self, start: Seating, end: Seating, share: float) -> None:
        for person, sides in enumerate(self._sides):
            for side in sides:
                was, will = (self._is_edge(side.rect(), person, each) for each in (start, end))
                side.setOpacity(mix(was, will, share))

    def _is_edge(self, side: QRectF, person: int, seating: Seating) -> bool:
        part = part_of(seating.company_of(person), seating.people, self._width)
        inside = part.adjusted(RIM + 1, RIM + 1, -RIM - 1, -RIM - 1)
        return len(seating.companies) > 1 and not inside.intersects(side)

    def _make_side(self, color: QColor) -> QGraphicsRectItem:
        side = QGraphicsRectItem(self)
        side.setPen(Qt.PenStyle.NoPen)
        side.setBrush(color)
        return side


def _sides_of(box: QRectF) -> list[QRectF]:
    x, y, width, height = box.x(), box.y(), box.width(), box.height()
    across = [QRectF(x, top, width, RIM) for top in (y, y + height - RIM)]
    return across + [QRectF(left, y, RIM, height) for left in (x, x + width - RIM)]
