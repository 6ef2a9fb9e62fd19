"""The few words that float over a cell's head, such as the size that it has just gained."""

import math

from PySide6.QtCore import QPointF

from eatgrow.ui.field import colors
from eatgrow.ui.field.splashes import Anchor, ease_out
from eatgrow.ui.render import theme
from eatgrow.ui.render.draw_queue import DrawQueue
from eatgrow.ui.render.effects import Effects, FloatingText
from eatgrow.ui.render.theme import TextStyle

GAIN = TextStyle(36, colors.GOLD, outline_width=4, drop=3, tracking=0)
ASIDE = TextStyle(26, theme.WHITE, outline_width=3.5, drop=2, tracking=0)
CLEARANCE = 26  # interface units above the cell
BROW = 0.55  # times the height of its head
NAME_ROOM = 26
TOP_STRIP = 190  # interface units of the view that the words need, with the clock above them


class Exclamation(FloatingText):
    seconds = 1.1
    most = 4
    RISE = 30
    anchor: Anchor
    speaker: int | None = None
    gained = 0
    unit = 1.0  # the world units in one of the interface, as its size on screen is fixed
    still = below = on_brow = False

    def animate(self) -> None:
        centre, radius = self.anchor()
        risen = 0.5 if self.still else ease_out(self.progress)
        height = radius + (CLEARANCE + self.RISE * risen) * self.unit
        if self.on_brow:
            height = BROW * radius + self.RISE / 3 * risen * self.unit
        self.setPos(
            centre.real, centre.imag + (height + NAME_ROOM * self.unit if self.below else -height)
        )
        self.setOpacity(min(1, 4 * (1 - self.progress)))
        if not self.still:
            popped = min(1, self.progress / 0.2)
            self.setScale(self.unit * (popped**0.5 + 0.35 * math.sin(math.pi * popped)))


class Exclamations:
    """Each speaker says one thing at a time. Gains add up, and an aside never cuts one short."""

    def __init__(
        self, effects: Effects, reduced_motion: bool, queue: DrawQueue | None = None
    ) -> None:
        self.unit = 1.0
        self.crowded = False  # Among several people, a gain must stay on whoever made it.
        self.top = 0.0  # of the view, in the world
        self._effects, self._queue, self._still = effects, queue, reduced_motion

    def gain(self, speaker: int | None, anchor: Anchor, size: int, delay: float = 0) -> None:
        if size > 0:
            size += sum(each.gained for each in self._said_by(speaker))
            words = self._say(speaker, anchor, f"+{size}", GAIN, delay)
            words.gained = size
            if self._queue:
                self._queue.add(words, words.prepare_digits())

    def aside(self, speaker: int | None, anchor: Anchor, text: str) -> None:
        if not any(each.gained for each in self._said_by(speaker)):
            self._say(speaker, anchor, text, ASIDE, 0).gained = 0

    def hush(self, speaker: int | None) -> None:
        for said in self._said_by(speaker):
            said.finish()

    def _said_by(self, speaker: int | None) -> list[Exclamation]:
        return [each for each in self._effects.running(Exclamation) if each.speaker == speaker]

    def _say(
        self, speaker: int | None, anchor: Anchor, text: str, style: TextStyle, delay: float
    ) -> Exclamation:
        self.hush(speaker)
        words = self._effects.take(Exclamation, delay)
        words.speaker, words.anchor = speaker, anchor
        words.unit, words.still = self.unit, self._still
        centre, radius = anchor()
        words.on_brow = self.crowded and style is GAIN
        words.below = not words.on_brow and centre.imag - radius < self.top + TOP_STRIP * self.unit
        words.setScale(self.unit)
        words.begin(QPointF(), text, style)
        return words
