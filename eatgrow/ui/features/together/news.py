"""One ribbon where the parts of a split screen meet, for news that is the same for everybody."""

from PySide6.QtWidgets import QGraphicsItem

from eatgrow.ui.hud.calls import Call
from eatgrow.ui.hud.pop import OUT_SECONDS, pop_scale
from eatgrow.ui.hud.stickers import Sticker

SIZE = 0.8  # of a ribbon in a whole window


class News:
    def __init__(self, parent: QGraphicsItem, reduced_motion: bool) -> None:
        self.ribbon = Sticker(parent)
        self._still = reduced_motion
        self._age = 0.0

    def say(self, call: Call | None) -> None:
        self._age = 0
        self.ribbon.show_call(call)

    def tick(self, seconds: float) -> None:
        if not (call := self.ribbon.call):
            return
        self._age += seconds
        if (left := call.seconds - self._age) <= 0:
            self.say(None)
            return
        self.ribbon.setScale(SIZE * (1 if self._still else pop_scale(self._age, left)))
        self.ribbon.setOpacity(min(1, left / OUT_SECONDS))
