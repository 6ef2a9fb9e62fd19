"""Text and pictures that sit in a box."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.ui import art
from eatgrow.ui.items.base import Drawing
from eatgrow.ui.lettering import CENTRE, Lettering
from eatgrow.ui.theme import TextStyle


class Label(Drawing):
    def __init__(
        self, parent: QGraphicsItem, text: str, style: TextStyle, box: QRectF, align: float = CENTRE
    ) -> None:
        super().__init__(parent, box)
        self.text = text
        self.style = style
        self._align = align

    def set_text(self, text: str) -> None:
        if text != self.text:
            self.text = text
            self.update()

    def set_style(self, style: TextStyle) -> None:
        if style != self.style:
            self.style = style
            self.update()

    def lettering(self) -> Lettering:
        return Lettering(self.text, self.style, self.box, self._align)

    def draw(self, painter: QPainter) -> None:
        self.lettering().draw(painter)


class Picture(Drawing):
    def __init__(self, parent: QGraphicsItem, name: str, box: QRectF) -> None:
        super().__init__(parent, box, cached=False)  # the art keeps its own cache
        self.name = name

    def draw(self, painter: QPainter) -> None:
        art.draw(painter, self.name, self.box, art.pixel_scale(self, painter))
