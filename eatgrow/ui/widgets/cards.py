"""A button that is a picture, with its name and a line about it underneath."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.ui.render import theme
from eatgrow.ui.render.fitted_text import draw_text
from eatgrow.ui.render.items import centred
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.widgets.buttons import Button

PICTURE_HEIGHT = 156  # The words grow with a box that is higher.


class Card(NamedTuple):
    title: str
    pitch: str
    picture: str  # the whole card but for its words
    color: str  # the colour of pill that the picture's frame matches


class CardButton(Button):
    corner = 23

    def __init__(self, parent: QGraphicsItem, name: str, card: Card, box: QRectF) -> None:
        super().__init__(parent, name, card.title, box)
        self._card = card
        self.show_value(card.pitch)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        card, x, width = self._card, box.center().x(), box.width() - 20
        shadow = theme.PILL_SHADOWS[card.color]
        self.draw_art(painter, card.picture, box)
        foot, zoom = box.bottom(), box.height() / PICTURE_HEIGHT
        title = TextStyle(round(27 * zoom), outline=shadow, outline_width=1.5, drop=2)
        draw_text(painter, card.title, title, centred(x, foot - 46 * zoom, width, 36 * zoom))
        pitch = TextStyle(round(15 * zoom), outline=shadow, drop=1, tracking=0)
        draw_text(painter, card.pitch, pitch, centred(x, foot - 21 * zoom, width, 20 * zoom))
