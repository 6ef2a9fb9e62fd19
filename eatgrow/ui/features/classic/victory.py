"""Offers to play on after a win."""

from eatgrow.ui.kit import theme
from eatgrow.ui.kit.feedback import Feedback
from eatgrow.ui.kit.items import centred
from eatgrow.ui.kit.labels import Picture
from eatgrow.ui.kit.popup import FIRST_CHOICE_Y, SECOND_CHOICE_Y, Action, Popup
from eatgrow.ui.rounds.winnings import Winnings


class VictoryPopup(Popup):
    decides = comes_back = True

    def __init__(
        self, feedback: Feedback, feat: str, coins: int, resume: Action, end: Action
    ) -> None:
        super().__init__(feedback, "You Win!")
        self._resume = resume
        Picture(self, "trophy", centred(0, 276, 189, 189))
        self.add_text(feat, theme.POPUP_HEADING, 408)
        Winnings(self, coins, 460)
        self.add_choice("Keep Playing", "green", FIRST_CHOICE_Y, resume)
        self.add_choice("End Round", "blue", SECOND_CHOICE_Y, end)

    def dismiss(self) -> None:
        self.leave(self._resume)
