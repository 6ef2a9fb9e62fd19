"""The "3, 2, 1, Go!" before a round in which several people must all be ready."""

import math

from PySide6.QtWidgets import QGraphicsItem

from eatgrow.audio.mixer import Mixer
from eatgrow.audio.sounds import Sound
from eatgrow.ui.hud.calls import Call, Tone
from eatgrow.ui.hud.pop import pop_scale
from eatgrow.ui.hud.stickers import Sticker
from eatgrow.ui.render.items import Group

COUNTDOWN_SECONDS = 3
GO_SECONDS = 0.95
TONES = (Tone.GOOD, Tone.PRAISE, Tone.PRAISE, Tone.DANGER)  # by the number, and 0 is "Go!"
SIZE = 1.9  # times that of other calls


class Countdown(Group):
    """It shows a time that is kept elsewhere. Its position is its centre."""

    def __init__(self, parent: QGraphicsItem, mixer: Mixer) -> None:
        super().__init__(parent)
        self.setScale(SIZE)
        self.sticker = Sticker(self)
        self._mixer = mixer
        self._number: int | None = None
        self._since_go = 0.0

    def show_time(self, left: float, seconds: float, reduced_motion: bool) -> bool:
        """`left` is the time until the start. Returns whether a new number has been called."""
        number = math.ceil(left)
        if called := number != self._number and (number > 0 or self._number is not None):
            self._call(number)
        if self.sticker.call:
            self._since_go = 0 if number or called else self._since_go + seconds
            age, length = (number - left, 1.0) if number else (self._since_go, GO_SECONDS)
            self.sticker.set_pop(1 if reduced_motion else pop_scale(age, length - age))
            if age >= length:
                self.sticker.show_call(None)
        return called

    def hush(self) -> None:
        self._number = None
        self.sticker.show_call(None)

    def _call(self, number: int) -> None:
        self._number = number
        self.sticker.show_call(Call(str(number) if number else "Go!", TONES[number]))
        # As at the start of a race, three equal notes are followed by a higher one.
        self._mixer.play(Sound.COUNT, 0 if number else Sound.COUNT.top_step)
