"""The popup that offers to play on after a win in Classic."""

from PySide6.QtCore import QRectF

from eatgrow.ui.render import theme
from eatgrow.ui.render.confetti import SECONDS, Confetti
from eatgrow.ui.render.items import centred
from eatgrow.ui.rounds.winnings import Winnings
from eatgrow.ui.widgets.controls import Action, UiContext
from eatgrow.ui.widgets.labels import Picture
from eatgrow.ui.widgets.popup import FIRST_CHOICE_Y, SECOND_CHOICE_Y, Popup
from eatgrow.ui.widgets.popup_host import SLIDE_SECONDS


class VictoryPopup(Popup):
    needs_answer = reopens = animated = True

    def __init__(
        self, context: UiContext, text: str, coins: int, resume: Action, end: Action
    ) -> None:
        super().__init__(context, "You Win!", on_dismiss=resume)
        self._time = 0.0
        still = context.motion.reduced
        self._confetti = Confetti(self, QRectF(-280, 160, 560, 220 if still else 560), still)
        Picture(self, "trophy", centred(0, 276, 189, 189))
        self.add_text(text, theme.POPUP_HEADING, 408)
        Winnings(self, coins, 460)
        self.add_choice("keep_playing", "Keep Playing", "green", FIRST_CHOICE_Y, resume)
        self.add_choice("end_round", "End Round", "blue", SECOND_CHOICE_Y, end)

    def refresh(self, seconds: float) -> None:
        self._time += seconds
        self._confetti.show_at(self._time - SLIDE_SECONDS)
        self.animated = not self.context.motion.reduced and self._confetti.time < SECONDS
