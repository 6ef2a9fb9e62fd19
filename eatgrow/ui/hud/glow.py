"""Light round the edge of the view: warm in a round's last half minute, and red at a wound."""

import math

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.ui.field import colors
from eatgrow.ui.render.items import Group, PaintedItem

BEAT = 0.75  # seconds: two beats of the music
FLASH_SECONDS = 0.45
# Each side's gradient runs inwards, from one corner of its strip to another.
INWARDS = {"top": (0, 0, 0, 1), "foot": (0, 1, 0, 0), "left": (0, 0, 1, 0), "right": (1, 0, 0, 0)}


class Edge(PaintedItem):
    """Each side of the glow is cached apart, as a picture of all four would be mostly clear."""

    def __init__(self, parent: QGraphicsItem, side: str, color: str) -> None:
        super().__init__(parent, QRectF())
        self._light = QLinearGradient(*INWARDS[side])
        self._light.setCoordinateMode(QLinearGradient.CoordinateMode.ObjectMode)
        for depth in (0, 0.25, 0.5, 0.75, 1):
            shade = QColor(color)
            shade.setAlphaF(0.75 * (1 - depth) ** 2)
            self._light.setColorAt(depth, shade)

    def draw(self, painter: QPainter) -> None:
        painter.fillRect(self.box, self._light)


class EdgeGlow(Group):
    color: str
    depth: float

    def __init__(self, parent: QGraphicsItem, reduced_motion: bool) -> None:
        super().__init__(parent)
        self.reduced_motion = reduced_motion
        self._edges = {side: Edge(self, side, self.color) for side in INWARDS}
        self.hide()

    def set_size(self, width: float, height: float) -> None:
        edges, depth = self._edges, self.depth
        edges["top"].set_box(QRectF(0, 0, width, depth))
        edges["foot"].set_box(QRectF(0, height - depth, width, depth))
        edges["left"].set_box(QRectF(0, 0, depth, height))
        edges["right"].set_box(QRectF(width - depth, 0, depth, height))


class FinaleGlow(EdgeGlow):
    color, depth = colors.GLOW, 40
    _on = False

    def show_finale(self, on: bool, seconds: float) -> None:
        """`seconds` is the round's age."""
        if on != self._on:
            self._on = on
            self.setVisible(on)
        if on:
            beat = 0 if self.reduced_motion else math.cos(math.tau * seconds / BEAT)
            self.setOpacity(0.8 + 0.2 * beat)


class WoundGlow(EdgeGlow):
    color, depth = colors.DANGER, 110
    _left = 0.0

    def flash(self) -> None:
        """A flash is never cut short by the next, so there are under three a second."""
        if not (self.reduced_motion or self._left):
            self._left = FLASH_SECONDS

    def tick(self, seconds: float) -> None:
        if self._left:
            self._left = max(0, self._left - seconds)
            self.setOpacity(self._left / FLASH_SECONDS)
            self.setVisible(self._left > 0)
