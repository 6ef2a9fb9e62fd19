"""A line of text on a plate of its own length, as hints and captions have."""

import math

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.ui.hud.mendable_item import MendableItem
from eatgrow.ui.hud.pop import IN_SECONDS, LARGEST, OUT_SECONDS, pop_scale
from eatgrow.ui.render.fitted_text import FittedText
from eatgrow.ui.render.items import centred
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.widgets.labels import Label
from eatgrow.ui.widgets.plates import draw_panel

PADDING = 24


class Strip(MendableItem, Label):
    """It pops in when it gets a text, and hides without one. Its position is its centre."""

    def __init__(self, parent: QGraphicsItem, style: TextStyle, height: float) -> None:
        super().__init__(parent, "", style, centred(0, 0, 2 * PADDING, height))
        self._widest = 1000.0
        self._age = 0.0
        self.hide()

    def set_text(self, text: str) -> None:
        if text != self.text:
            if not self.text:
                self.pop_again()
            super().set_text(text)
            self.setVisible(bool(text))
            self._fit()

    def set_widest(self, width: float) -> None:
        self._widest = width / LARGEST
        self._fit()

    def pop_again(self) -> None:
        self._age = 0

    def pop(self, seconds: float, reduced_motion: bool, left: float = math.inf) -> None:
        """Moves the pop on. `left` is how long the text will stay, if that is known."""
        if self._age < IN_SECONDS or left < OUT_SECONDS:
            self._age += seconds
            self.set_pop(1 if reduced_motion else pop_scale(self._age, left))

    def fitted_text(self) -> FittedText:
        return FittedText(self.text, self.style, self.box.adjusted(PADDING, 0, -PADDING, 0))

    def draw(self, painter: QPainter) -> None:
        draw_panel(painter, self.box, self.box.height() / 2)
        super().draw(painter)

    def _fit(self) -> None:
        height = self.box.height()
        line = centred(0, 0, self._widest - 2 * PADDING, height)
        ink = FittedText(self.text, self.style, line).ink
        self.set_box(centred(0, 0, 2 * (max(-ink.left(), ink.right()) + PADDING), height))
