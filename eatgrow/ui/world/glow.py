"""The warm light round the edge of the view in a round's last half minute."""

import math

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.ui.kit.items import PaintedItem
from eatgrow.ui.world import colors
from eatgrow.ui.world.ground import fill_between

DEPTH = 46
BANDS = 6
BEAT = 0.75  # seconds: two beats of the music


class FinaleGlow(PaintedItem):
    def __init__(self, parent: QGraphicsItem, calm: bool) -> None:
        super().__init__(parent, QRectF(), cached=False)
        self._calm = calm
        self._strength = 0.0
        self.hide()

    def show_finale(self, on: bool, seconds: float) -> None:
        """`seconds` is the round's age."""
        self.setVisible(on)
        self._strength = 0.8 if self._calm else 0.8 + 0.2 * math.cos(math.tau * seconds / BEAT)

    def draw(self, painter: QPainter) -> None:
        """In flat bands, which fill several times faster than a gradient."""
        outer, step, color = self.box, DEPTH / BANDS, QColor(colors.GLOW)
        for band in range(BANDS):
            inner = outer.adjusted(step, step, -step, -step)
            color.setAlphaF(0.7 * self._strength * (1 - band / BANDS) ** 2)
            fill_between(painter, outer, inner, color)
            outer = inner
