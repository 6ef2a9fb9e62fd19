"""Chooses an emote with one button, which is all that a shared keyboard or a pad can spare."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.ui.features.together.online_round.emotes import Gesture, draw_bubble
from eatgrow.ui.render import art, theme
from eatgrow.ui.render.items import PaintedItem, centred

PITCH, HEIGHT = 52, 82
CHOOSE_SECONDS = 0.7  # The choice is sent once the button has rested for this long.


class Picker(PaintedItem):
    """Each press moves on by one, and after the last choice comes none. It stands like a bubble."""

    def __init__(self, parent: QGraphicsItem, choices: Sequence[Gesture]) -> None:
        width = PITCH * len(choices) + 20
        super().__init__(parent, QRectF(-width / 2, -HEIGHT, width, HEIGHT))
        self.setTransformOriginPoint(0, 0)
        self._choices = choices
        self._index = 0
        self.left = CHOOSE_SECONDS

    @property
    def choice(self) -> Gesture | None:
        return self._choices[self._index] if self._index < len(self._choices) else None

    def move_on(self) -> None:
        self._index = (self._index + 1) % (len(self._choices) + 1)
        self.left = CHOOSE_SECONDS
        self.update()

    def draw(self, painter: QPainter) -> None:
        body = self.box.adjusted(2, 2, -2, -16)
        draw_bubble(painter, body)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.CHOSEN))
        for index, gesture in enumerate(self._choices):
            x, y = PITCH * (index - (len(self._choices) - 1) / 2), body.center().y()
            painter.setOpacity(1 if (chosen := index == self._index) else 0.55)
            if chosen:
                painter.drawRoundedRect(centred(x, y, 56, 56), 18, 18)
            side = 48 if chosen else 36
            art.vector(gesture.art).render(painter, centred(x, y, side, side))
