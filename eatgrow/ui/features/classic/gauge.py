"""A plate that shows one figure of the round under its caption."""

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.ui.render import theme
from eatgrow.ui.render.items import Group
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.widgets.labels import Label, Picture

CLASSIC_CAPTION = TextStyle(14, theme.CAPTION, "Verdana", True, outline_width=1.5, tracking=0)
CLASSIC_VALUE = TextStyle(25, theme.WHITE, "Verdana", True, outline_width=2, drop=2, tracking=0)


class Gauge(Group):
    def __init__(self, parent: QGraphicsItem, caption: str, box: QRectF) -> None:
        super().__init__(parent)
        Picture(self, "plate", box)
        inside = box.adjusted(22, 0, -22, 0)
        Label(self, caption, CLASSIC_CAPTION, inside.adjusted(0, 11, 0, -45))
        self.value = Label(self, "", CLASSIC_VALUE, inside.adjusted(0, 28, 0, -12))
