"""A picture that is too slow to draw in one frame, and is drawn ahead a layer at a time."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.ui.render import art
from eatgrow.ui.render.draw_queue import Job
from eatgrow.ui.render.items import Drawing
from eatgrow.ui.render.sprites import SMOOTHLY, Draw, blank


def draw_layers(picture: QPixmap, box: QRectF, scale: float, layers: Sequence[Draw]) -> Job:
    """Draw what lies in a box on a picture, a layer in each step."""
    for layer in layers:
        with QPainter(picture) as painter:
            painter.setRenderHints(SMOOTHLY)
            painter.scale(scale, scale)
            painter.translate(-box.topLeft())
            layer(painter)
        yield 0


class LayeredDrawing(Drawing):
    """An item for each layer would do the same, but each would keep a picture of the whole box."""

    def __init__(self, parent: QGraphicsItem, box: QRectF, layers: Sequence[Draw]) -> None:
        super().__init__(parent, box, lambda painter: None)
        self._layers = layers
        self._ready: tuple[float, QPixmap] | None = None  # until Qt has copied it to its cache

    def prepare(self, scale: float) -> Job:
        size = (self.box.size() * scale).toSize()
        picture = blank(size.width(), size.height())
        yield from draw_layers(picture, self.box, scale, self._layers)
        self._ready = scale, picture

    def draw(self, painter: QPainter) -> None:
        ready, self._ready = self._ready, None
        if ready and abs(ready[0] - painter.deviceTransform().m11()) < 0.001:
            art.copy(painter, ready[1], self.box)
            return
        for layer in self._layers:
            painter.save()
            layer(painter)
            painter.restore()
