"""A mine in an arena."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPen
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPathItem, QGraphicsPolygonItem

from eatgrow.rules.arena.things import Mine
from eatgrow.ui import theme
from eatgrow.ui.lettering import text_path
from eatgrow.ui.shapes import spikes


class SpikedMine(QGraphicsPolygonItem):
    def __init__(self, parent: QGraphicsItem, mine: Mine, palette: theme.Palette) -> None:
        super().__init__(spikes(12, mine.radius * 0.84, mine.radius * 1.16), parent)
        self.setBrush(QColor(theme.BLACK))
        self.setPen(QPen(QColor(theme.WHITE), 2.5) if palette.dark else QPen(Qt.PenStyle.NoPen))
        label = QGraphicsPathItem(text_path(f"{mine.percent}%", theme.ARENA_MINE), self)
        label.setPen(Qt.PenStyle.NoPen)
        label.setBrush(QColor(theme.ARENA_MINE.color))
