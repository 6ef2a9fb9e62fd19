"""Figures on small wooden plates."""

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.ui import theme
from eatgrow.ui.items.base import Group
from eatgrow.ui.items.labels import Label, Picture


class Counter(Group):
    """A picture and how many of it there are. Its position is its upper right corner."""

    def __init__(self, parent: QGraphicsItem, picture: str) -> None:
        super().__init__(parent)
        Picture(self, "plate", QRectF(-250, 6, 250, 88))
        self.picture = Picture(self, picture, QRectF(-282, 0, 100, 100))
        self.amount = Label(self, "", theme.WALLET, QRectF(-174, 18, 148, 62))


class Gauge(Group):
    """A named figure of the round."""

    def __init__(self, parent: QGraphicsItem, caption: str, box: QRectF) -> None:
        super().__init__(parent)
        Picture(self, "plate", box)
        inside = box.adjusted(22, 0, -22, 0)
        Label(self, caption, theme.CLASSIC_CAPTION, inside.adjusted(0, 11, 0, -45))
        self.value = Label(self, "", theme.CLASSIC_VALUE, inside.adjusted(0, 28, 0, -12))
