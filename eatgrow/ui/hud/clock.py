"""The round's clock. Nothing may cover it, and its figures never fade."""

import math
from dataclasses import replace

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.protocol.frame import Frame
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.hud.mendable_item import MendableItem
from eatgrow.ui.hud.places import CLOCK
from eatgrow.ui.render import art, theme
from eatgrow.ui.render.draw_queue import Job
from eatgrow.ui.render.fitted_text import FittedText
from eatgrow.ui.render.items import PaintedItem
from eatgrow.ui.render.sprites import picture_of
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.text.formats import minutes_and_seconds
from eatgrow.ui.widgets.labels import Label

FIGURES = TextStyle(38, outline_width=2, drop=3)
LATE_FIGURES = replace(FIGURES, color=theme.HIGHLIGHT)
ALARM_STEPS = ARENA.steps(10)
ALARM_TINT = "#c0e80c0c"
DIGIT_SECONDS = 0.001
FAINT_PLATE = 0.25
BEAT_STEPS, BEAT_SWELL = ARENA.steps(0.25), 0.16


class Figures(MendableItem, Label):
    """They beat without being drawn again."""

    def prepare_digits(self) -> Job:
        """A digit's outline is slow to draw the first time, so this does that as a round begins."""
        for digit in "0123456789":
            if scene := self.scene():
                window = scene.views()[0]
                pixels = self.deviceTransform(window.viewportTransform()).m11()
                pixels *= window.devicePixelRatioF()
                draw = FittedText(digit, self.style, self.box).draw
                picture_of(self.box, QSize(1, 1), (pixels, pixels), draw)
            yield DIGIT_SECONDS


class Clock(PaintedItem):
    """It turns red for the last ten seconds, and beats on each. Its position is its centre."""

    def __init__(self, parent: QGraphicsItem, reduced_motion: bool) -> None:
        super().__init__(parent, CLOCK)
        self.see_through = False  # Its plate is, while it would hide a danger.
        self.figures = Figures(self, "", FIGURES, QRectF(-70, -25, 140, 48))
        self.alarmed = False
        self._second: int | None = None
        self._reduced_motion = reduced_motion

    def is_behind(self, frame: Frame) -> bool:
        return -frame.steps_left // ARENA.rate != self._second

    def show_time(self, frame: Frame, in_finale: bool) -> None:
        self._second = -frame.steps_left // ARENA.rate
        alarmed = frame.steps_left <= ALARM_STEPS and not frame.journey
        self.figures.set_text(time_left(frame))
        self.figures.set_style(LATE_FIGURES if in_finale and not alarmed else FIGURES)
        if alarmed != self.alarmed:
            self.alarmed = alarmed
            self.figures.set_pop(1)
            self.update()

    def beat(self, frame: Frame) -> None:
        if not self._reduced_motion:
            beat = min(1, -frame.steps_left % ARENA.rate / BEAT_STEPS)
            self.figures.set_pop(round(1 + BEAT_SWELL * math.sin(math.pi * beat), 2))

    def show_through(self, see_through: bool) -> None:
        if see_through != self.see_through:
            self.see_through = see_through
            self.update()

    def draw(self, painter: QPainter) -> None:
        scale = painter.deviceTransform().m11()
        if self.see_through:
            painter.setOpacity(FAINT_PLATE * painter.opacity())
        art.draw(painter, "plate", self.box, scale, ALARM_TINT if self.alarmed else None)


def time_left(frame: Frame) -> str:
    """Returns the text of the clock, which counts up instead in a run of Evolve."""
    if frame.journey:
        return minutes_and_seconds(frame.age / ARENA.rate)
    return minutes_and_seconds(max(0, frame.field.seconds - frame.age / ARENA.rate) + 0.999)
