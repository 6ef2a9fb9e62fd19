"""The emotes and the team ping: their pictures, sounds and words, and the bubble that shows one."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.audio.sounds import Sound
from eatgrow.protocol.online.room_state import Emote
from eatgrow.ui.hud.pop import pop_scale
from eatgrow.ui.render import art, theme
from eatgrow.ui.render.items import PaintedItem, centred, rounded

BUBBLE = QRectF(-40, -90, 80, 90)  # from the tip of its tail
BUBBLE_SECONDS = 2.4


class Gesture(NamedTuple):
    action: str  # the name of its key
    art: str
    sound: Sound
    name: str
    deed: str  # what is said of someone who is not in view


EMOTES = {
    Emote.HELLO: Gesture("hello", "emote_hello", Sound.HELLO, "Hello", "waves hello"),
    Emote.LAUGH: Gesture("laugh", "emote_laugh", Sound.LAUGH, "Laugh", "laughs"),
    Emote.OOPS: Gesture("oops", "emote_oops", Sound.OOPS, "Oops", "says oops"),
    Emote.WELL_PLAYED: Gesture(
        "well_played", "emote_well_played", Sound.WELL_PLAYED, "Well played", "says well played"
    ),
}
PING = Gesture("ping", "ping", Sound.PING, "Team ping", "marks a place")
EMOTE_OF_ACTION = {gesture.action: emote for emote, gesture in EMOTES.items()}


def draw_bubble(painter: QPainter, body: QRectF) -> None:
    """Draws a speech bubble whose tail ends at the origin."""
    tail, foot = QPainterPath(), body.bottom() - 4
    tail.addPolygon(QPolygonF([QPointF(-11, foot), QPointF(0, -3), QPointF(11, foot)]))
    painter.setPen(QPen(QColor(theme.SHADOW), 3, j=Qt.PenJoinStyle.RoundJoin))
    painter.setBrush(QColor(theme.WHITE))
    painter.drawPath(rounded(body, 24).united(tail))


class Bubble(PaintedItem):
    """Its position is the tip of its tail."""

    def __init__(self, parent: QGraphicsItem, gesture: Gesture) -> None:
        super().__init__(parent, BUBBLE)
        self.setTransformOriginPoint(0, 0)
        self.gesture = gesture
        self.left = BUBBLE_SECONDS

    def tick(self, seconds: float, reduced_motion: bool, size: float = 1) -> None:
        self.left -= seconds
        age = BUBBLE_SECONDS - self.left
        self.setScale(size * (1 if reduced_motion else pop_scale(age, self.left)))

    def draw(self, painter: QPainter) -> None:
        body = BUBBLE.adjusted(2, 2, -2, -16)
        draw_bubble(painter, body)
        picture = centred(0, body.center().y(), 58, 58)
        art.vector(self.gesture.art).render(painter, picture)
