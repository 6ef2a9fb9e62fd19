"""The popups of a round: pause and results."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from eatgrow.ui.render.items import centred
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.widgets.buttons import PillButton
from eatgrow.ui.widgets.feedback import Feedback
from eatgrow.ui.widgets.labels import Label
from eatgrow.ui.widgets.popup import FIRST_CHOICE_Y, SECOND_CHOICE_Y, Action, Popup
from eatgrow.ui.widgets.tables import Readings, Table

ALERT = TextStyle(23, "#a50d10", tracking=0)
ROW_Y = 672  # a wide popup has its buttons in one row, at this height


class Choice(NamedTuple):
    """A button that a popup is to offer."""

    name: str
    label: str
    action: Action


class PausePopup(Popup):
    decides = comes_back = True

    def __init__(
        self,
        feedback: Feedback,
        figures: Readings,
        note: Callable[[], str],
        *,
        resume: Action,
        restart: Action,
        settings: Action,
        end: Action,
    ) -> None:
        super().__init__(feedback, "Paused")
        self._resume = resume
        self._read_note = note
        self._note = Label(self, "", ALERT, centred(0, 197, 440, 28))
        Table(self, figures, centred(0, 294, 460, 160))
        self.add_choice("resume", "Resume", "green", 440, resume)
        for name, label, x, action in (
            ("restart", "Restart", -118, restart),
            ("settings", "Settings", 118, settings),
        ):
            button = PillButton(self, feedback, name, label, centred(x, 551, 224, 80), "orange")
            button.clicked.connect(partial(self.leave, action))
        self.add_choice("end_round", "End Round", "blue", SECOND_CHOICE_Y, end)

    def refresh(self, seconds: float) -> None:
        self._note.set_text(self._read_note())

    def dismiss(self) -> None:
        self.leave(self._resume)


class ResultsPopup(Popup):
    """A mode adds its own results above the buttons."""

    decides = comes_back = True

    def __init__(
        self, feedback: Feedback, title: str, onward: Choice, back: Choice, watch: Action | None
    ) -> None:
        super().__init__(feedback, title)
        self._back = back.action
        self.add_choice(onward.name, onward.label, "green", FIRST_CHOICE_Y, onward.action)
        leave = self.add_choice(back.name, back.label, "blue", SECOND_CHOICE_Y, back.action)
        if self.wide:
            assert self.default_button and watch
            self.default_button.set_box(centred(0, ROW_Y, 320, 92))
            leave.set_box(centred(-320, ROW_Y, 280, 78))
            self.add_choice("watch_replay", "Watch Replay", "orange", 0, watch).set_box(
                centred(320, ROW_Y, 280, 78)
            )
        elif watch:
            replay = self.add_choice(
                "watch_replay", "Watch Replay", "orange", SECOND_CHOICE_Y, watch
            )
            leave.set_box(centred(-165, SECOND_CHOICE_Y, 200, 84))
            replay.set_box(centred(108, SECOND_CHOICE_Y, 320, 84))

    def dismiss(self) -> None:
        self.leave(self._back)
