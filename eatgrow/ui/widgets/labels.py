"""Text and pictures that sit in a box."""

from dataclasses import replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.ui.render import art, theme
from eatgrow.ui.render.draw_queue import Job
from eatgrow.ui.render.fitted_text import CENTRE, FittedText, wrapped
from eatgrow.ui.render.items import Group, PaintedItem, PaintedObject, centred, rounded
from eatgrow.ui.render.theme import TextStyle


class Label(PaintedItem):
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

    def fitted_text(self) -> FittedText:
        return FittedText(self.text, self.style, self.box, self._align)

    def draw(self, painter: QPainter) -> None:
        self.fitted_text().draw(painter)


class Banner(Label):
    """A line on a dark strip of its own length, so that it reads over anything."""

    PADDING = 22

    def fitted_text(self) -> FittedText:
        inside = self.box.adjusted(self.PADDING, 0, -self.PADDING, 0)
        return FittedText(self.text, self.style, inside)

    def draw(self, painter: QPainter) -> None:
        if self.text:
            box, width = self.box, self.fitted_text().ink.width() + 2 * self.PADDING
            strip = centred(box.center().x(), box.center().y(), width, box.height())
            painter.fillPath(rounded(strip, box.height() / 2), QColor(theme.HUD_PANEL))
            super().draw(painter)


class Paragraph(Group):
    """Centred lines, in the largest size up to the style's that lets all of them fit."""

    LINE_SPACING = 1.3
    SMALLEST = 8

    def __init__(self, parent: QGraphicsItem, text: str, style: TextStyle, box: QRectF) -> None:
        super().__init__(parent)
        self.text = text
        for size in range(style.size, self.SMALLEST - 1, -1):
            style, height = replace(style, size=size), size * self.LINE_SPACING
            lines = wrapped(text, style, box.width())
            if len(lines) * height <= box.height():
                break
        lines = lines[: int(box.height() / height)]
        top = box.center().y() - len(lines) * height / 2
        for index, line in enumerate(lines):
            Label(self, line, style, QRectF(box.left(), top + index * height, box.width(), height))


class Picture(PaintedObject):
    """A piece of the art, which keeps its own cache."""

    def __init__(self, parent: QGraphicsItem, name: str, box: QRectF) -> None:
        super().__init__(parent, box)
        self.name = name

    def prepare(self, scale: float) -> Job:
        return art.render_in_layers(self.name, self.box, scale)

    def draw(self, painter: QPainter) -> None:
        art.draw(painter, self.name, self.box, art.pixel_scale(self, painter))


class Icon(PaintedItem):
    """A piece of the art over a moving world, which Qt copies with no call into Python."""

    def __init__(self, parent: QGraphicsItem, name: str, box: QRectF) -> None:
        super().__init__(parent, box)
        self.name = name

    def draw(self, painter: QPainter) -> None:
        art.draw(painter, self.name, self.box, painter.deviceTransform().m11())


class Vector(PaintedItem):
    """A picture for a scrolling world, where a cached size would never be used twice."""

    def __init__(self, parent: QGraphicsItem, name: str, box: QRectF) -> None:
        super().__init__(parent, box, cached=False)
        self.name = name

    def draw(self, painter: QPainter) -> None:
        art.vector(self.name).render(painter, self.box)
