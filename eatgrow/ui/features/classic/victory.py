"""The popup that offers to play on after a win in Classic."""

from PySide6.QtCore import QRectF

from eatgrow.profile.rounds.attempt import Attempt
from eatgrow.ui.render import theme
from eatgrow.ui.render.confetti import SECONDS, Confetti
from eatgrow.ui.render.items import centred
from eatgrow.ui.rounds.winnings import IN_NARROW_POPUP, WinningsCard
from eatgrow.ui.stage import Stage
from eatgrow.ui.widgets.controls import Action
from eatgrow.ui.widgets.labels import Picture
from eatgrow.ui.widgets.popup import FIRST_CHOICE_Y, SECOND_CHOICE_Y, Popup
from eatgrow.ui.widgets.popup_host import SLIDE_SECONDS


class VictoryPopup(Popup):
    needs_answer = reopens = animated = True

    def __init__(
        self, stage: Stage, attempt: Attempt, text: str, resume: Action, end: Action
    ) -> None:
        super().__init__(stage.context, "You Win!", on_dismiss=resume)
        self._time = 0.0
        still = stage.motion.reduced
        self._confetti = Confetti(self, QRectF(-280, 160, 560, 150 if still else 560), still)
        Picture(self, "trophy", centred(0, 230, 140, 140))
        self.add_text(text, theme.POPUP_HEADING, 330)
        WinningsCard(self, stage, attempt.ledger, attempt.outcome(), IN_NARROW_POPUP)
        self.add_choice("keep_playing", "Keep Playing", "green", FIRST_CHOICE_Y, resume)
        self.add_choice("end_round", "End Round", "blue", SECOND_CHOICE_Y, end)

    def refresh(self, seconds: float) -> None:
        self._time += seconds
        self._confetti.show_at(self._time - SLIDE_SECONDS)
        self.animated = not self.context.motion.reduced and self._confetti.time < SECONDS
