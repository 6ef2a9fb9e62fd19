"""A mine in an arena."""

from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.rules.arena.bodies import Mine
from eatgrow.ui.kit import theme
from eatgrow.ui.kit.items import LightItem, centred
from eatgrow.ui.kit.lettering import text_path
from eatgrow.ui.kit.shapes import spikes
from eatgrow.ui.kit.sprites import Sprites
from eatgrow.ui.kit.theme import TextStyle
from eatgrow.ui.world.colors import Palette

ARENA_MINE = TextStyle(19)


class SpikedMine(LightItem):
    def __init__(self, parent: QGraphicsItem, mine: Mine, palette: Palette, sprites: Sprites):
        self._reach = mine.radius * 1.25
        super().__init__(parent, centred(0, 0, 2 * self._reach, 2 * self._reach))
        self._mine = mine
        self._palette = palette
        self._sprites = sprites

    def draw(self, painter: QPainter) -> None:
        self._sprites.stamp(painter, ("mine", self._mine.percent), self._reach, self._draw_shape)

    def _draw_shape(self, painter: QPainter) -> None:
        radius, style = self._mine.radius, ARENA_MINE
        painter.setBrush(QColor(theme.BLACK))
        if self._palette.dark:
            painter.setPen(QPen(QColor(theme.WHITE), 2.5))
        painter.drawPolygon(spikes(12, radius * 0.84, radius * 1.16))
        painter.fillPath(text_path(f"{self._mine.percent}%", style), QColor(style.color))
