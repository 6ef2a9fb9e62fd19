"""Light round the edge of the view: warm in a round's last half minute, and red at a wound."""

import math
from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPixmap
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.ui.field import colors
from eatgrow.ui.render.items import Group, PaintedItem
from eatgrow.ui.render.sprites import blank, use_pixels

BEAT = 0.75  # seconds: two beats of the music
FLASH_SECONDS = 0.45
# Each side's gradient runs inwards, from one corner of its strip to another.
INWARDS = {"top": (0, 0, 0, 1), "foot": (0, 1, 0, 0), "left": (0, 0, 1, 0), "right": (1, 0, 0, 0)}
ACROSS = ("top", "foot")
TILE_WIDTH, TILE_HEIGHT = 128, 16  # pixels along those two sides, and along the others


@lru_cache(maxsize=16)
def _tile(side: str, color: str, depth: int) -> QPixmap:
    """Returns a short length of one side, `depth` pixels deep."""
    light = QLinearGradient(*INWARDS[side])
    light.setCoordinateMode(QLinearGradient.CoordinateMode.ObjectMode)
    for share in (0, 0.25, 0.5, 0.75, 1):
        shade = QColor(color)
        shade.setAlphaF(0.75 * (1 - share) ** 2)
        light.setColorAt(share, shade)
    tile = blank(TILE_WIDTH, depth) if side in ACROSS else blank(depth, TILE_HEIGHT)
    with QPainter(tile) as painter:
        painter.fillRect(tile.rect(), light)
    return tile


class Edge(PaintedItem):
    """One side of a glow. It repeats a tile, as a gradient this large takes milliseconds."""

    def __init__(self, parent: QGraphicsItem, side: str, color: str, cached: bool) -> None:
        super().__init__(parent, QRectF(), cached)
        self._side, self._color = side, color

    def draw(self, painter: QPainter) -> None:
        box = use_pixels(painter).mapRect(self.box).toAlignedRect()
        depth = box.height() if self._side in ACROSS else box.width()
        painter.drawTiledPixmap(box, _tile(self._side, self._color, max(1, depth)))


class EdgeGlow(Group):
    color: str
    depth: float
    lasts: bool  # Only then is a picture of each whole side worth making.

    def __init__(self, parent: QGraphicsItem, reduced_motion: bool) -> None:
        super().__init__(parent)
        self.reduced_motion = reduced_motion
        self._edges = {side: Edge(self, side, self.color, self.lasts) for side in INWARDS}
        self.hide()

    def set_size(self, width: float, height: float) -> None:
        edges, depth = self._edges, self.depth
        edges["top"].set_box(QRectF(0, 0, width, depth))
        edges["foot"].set_box(QRectF(0, height - depth, width, depth))
        edges["left"].set_box(QRectF(0, 0, depth, height))
        edges["right"].set_box(QRectF(width - depth, 0, depth, height))


class FinaleGlow(EdgeGlow):
    color, depth, lasts = colors.GLOW, 40, True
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
    color, depth, lasts = colors.DANGER, 110, False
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
