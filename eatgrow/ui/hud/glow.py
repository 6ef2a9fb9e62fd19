"""The warm light round the edge of the view in a round's last half minute."""

import math

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.ui.field import colors
from eatgrow.ui.field.scenery.ground import fill_between, strips_between
from eatgrow.ui.render.items import Group, PaintedItem

DEPTH = 46
BANDS = 6
BEAT = 0.75  # seconds: two beats of the music


class Edge(PaintedItem):
    """Each side of the glow is cached apart, as a picture of all four would be mostly clear."""

    whole = QRectF()

    def draw(self, painter: QPainter) -> None:
        painter.setClipRect(self.box)
        outer, step, color = self.whole, DEPTH / BANDS, QColor(colors.GLOW)
        for band in range(BANDS):
            inner = outer.adjusted(step, step, -step, -step)
            color.setAlphaF(0.7 * (1 - band / BANDS) ** 2)
            fill_between(painter, outer, inner, color)
            outer = inner


class FinaleGlow(Group):
    def __init__(self, parent: QGraphicsItem, reduced_motion: bool) -> None:
        super().__init__(parent)
        self._reduced_motion = reduced_motion
        self._edges = [Edge(self, QRectF()) for _ in range(4)]
        self.hide()

    def set_box(self, box: QRectF) -> None:
        inner = box.adjusted(DEPTH, DEPTH, -DEPTH, -DEPTH)
        for edge, strip in zip(self._edges, strips_between(box, inner), strict=False):
            edge.whole = box
            edge.set_box(strip)

    def show_finale(self, on: bool, seconds: float) -> None:
        """`seconds` is the round's age."""
        self.setVisible(on)
        if on:
            beat = 0 if self._reduced_motion else math.cos(math.tau * seconds / BEAT)
            self.setOpacity(0.8 + 0.2 * beat)
