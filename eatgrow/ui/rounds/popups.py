"""The popups of a round: pause, victory and results."""

from functools import partial

from eatgrow.ui.kit import theme
from eatgrow.ui.kit.buttons import PillButton
from eatgrow.ui.kit.items import centred
from eatgrow.ui.kit.labels import Picture
from eatgrow.ui.kit.motion import Motion
from eatgrow.ui.kit.popup import Action, Popup
from eatgrow.ui.kit.tables import Readings, Table, Winnings

FIRST_CHOICE_Y, SECOND_CHOICE_Y = 545, 662

Choice = tuple[str, Action]


class PausePopup(Popup):
    decides = True

    def __init__(
        self,
        motion: Motion,
        figures: Readings,
        *,
        resume: Action,
        restart: Action,
        settings: Action,
        end: Action,
    ) -> None:
        super().__init__(motion, "Paused")
        self._resume = resume
        Table(self, figures, centred(0, 290, 460, 160))
        self.add_choice("Resume", "green", 440, resume)
        for text, x, action in (("Restart", -118, restart), ("Settings", 118, settings)):
            button = PillButton(self, motion, text, centred(x, 551, 224, 80), "orange")
            button.clicked.connect(partial(self.leave, action))
        self.add_choice("End Round", "blue", SECOND_CHOICE_Y, end)

    def dismiss(self) -> None:
        self.leave(self._resume)


class VictoryPopup(Popup):
    decides = True

    def __init__(self, motion: Motion, feat: str, coins: int, resume: Action, end: Action) -> None:
        super().__init__(motion, "You Win!")
        self._resume = resume
        Picture(self, "trophy", centred(0, 276, 189, 189))
        self.add_text(feat, theme.POPUP_HEADING, 408)
        Winnings(self, coins, 460)
        self.add_choice("Keep Playing", "green", FIRST_CHOICE_Y, resume)
        self.add_choice("End Round", "blue", SECOND_CHOICE_Y, end)

    def dismiss(self) -> None:
        self.leave(self._resume)


class ResultsPopup(Popup):
    """A mode adds its own results above the two buttons."""

    decides = True

    def __init__(self, motion: Motion, title: str, onward: Choice, back: Choice) -> None:
        super().__init__(motion, title)
        self._back = back[1]
        self.add_choice(onward[0], "green", FIRST_CHOICE_Y, onward[1])
        self.add_choice(back[0], "blue", SECOND_CHOICE_Y, back[1])

    def dismiss(self) -> None:
        self.leave(self._back)
