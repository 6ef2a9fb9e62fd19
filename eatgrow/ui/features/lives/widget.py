"""The heart and countdown in the upper left corner."""

from PySide6.QtCore import Property, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from eatgrow.audio.mixer import Mixer
from eatgrow.audio.sounds import Sound
from eatgrow.rules.economy.lives import MAX_LIVES
from eatgrow.ui.render.fitted_text import draw_text
from eatgrow.ui.render.items import centred
from eatgrow.ui.render.motion import HEARTBEAT, Tween
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.text.formats import minutes_and_seconds
from eatgrow.ui.widgets.buttons import Button, zoom_about
from eatgrow.ui.widgets.controls import UiContext

WIDGET_TIME = TextStyle(68, outline_width=2.5, drop=5, tracking=-0.05)
BOX = QRectF(36, 30, 404, 130)

# Measured from the widget's own corner.
HEART = QRectF(0, 1, 149, 127)
COUNT = centred(77, 64, 70, 70)
PLATE = QRectF(82, 1, 322, 129)
TIME = centred(251, 62, 170, 66)


class LivesWidget(Button):
    def __init__(self, context: UiContext, mixer: Mixer) -> None:
        self.context = context
        super().__init__(None, "lives", "Lives", BOX)
        self._mixer = mixer
        self.count = MAX_LIVES
        self._swell = 1.0
        self._beat = Tween(context.motion, self, "swell")
        self.time_text = ""
        self.whole = True

    def _get_swell(self) -> float:
        return self._swell

    def _set_swell(self, swell: float) -> None:
        self._swell = swell
        self.update()

    swell = Property(float, _get_swell, _set_swell)  # It is the scale of the beating heart.

    def show_lives(self, count: int, seconds_left: int | None) -> None:
        if count > self.count:
            self._mixer.play(Sound.LIFE)
            self._beat.pulse(HEARTBEAT)
        time_text = "Full" if seconds_left is None else minutes_and_seconds(seconds_left)
        if (count, time_text) != (self.count, self.time_text):
            if self.whole or count != self.count:
                self.update()
            self.count, self.time_text, self.value = count, time_text, f"{count} left, {time_text}"
            self.backing_widget.setAccessibleDescription(self.value)

    def set_form(self, small: bool, whole: bool) -> None:
        """Unless it is `whole` it shows only the heart, as a second timer would confuse a round."""
        self.whole, scale = whole, 0.5 if small else 1
        self.set_box(BOX if whole else QRectF(BOX.topLeft(), HEART.size()))
        self.setScale(scale)
        self.setPos((BOX.topLeft() - self.face_box.topLeft()) * scale)

    def shape(self) -> QPainterPath:
        heart = QPainterPath()
        heart.addRoundedRect(HEART.translated(self.face_box.topLeft()), 36, 36)
        return super().shape().united(heart)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        painter.translate(box.topLeft())
        if self.whole:
            self.draw_art(painter, "plate", PLATE)
            draw_text(painter, self.time_text, WIDGET_TIME, TIME)
        zoom_about(painter, HEART.center(), self._swell)
        self.draw_art(painter, "heart_upright", HEART)
        draw_text(painter, str(self.count), TextStyle(76), COUNT)
