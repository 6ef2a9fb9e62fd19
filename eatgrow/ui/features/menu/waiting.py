"""The question before a new round ends one that is waiting."""

from eatgrow.profile.rounds.launcher import Rounds
from eatgrow.profile.rounds.suspension import SuspendedRound
from eatgrow.ui.render import theme
from eatgrow.ui.render.items import centred
from eatgrow.ui.text import mode_text
from eatgrow.ui.text.formats import minutes_and_seconds
from eatgrow.ui.text.notices import word_cause
from eatgrow.ui.widgets.controls import Action, UiContext
from eatgrow.ui.widgets.labels import Paragraph
from eatgrow.ui.widgets.popup import FIRST_CHOICE_Y, SECOND_CHOICE_Y, Popup


def waiting_name(waiting: SuspendedRound) -> str:
    if waiting.spec:
        return mode_text.contest_name(waiting.spec.contest)
    return "Your League round" if waiting.league else "Your last round"


def waiting_time(waiting: SuspendedRound) -> str:
    return f"{minutes_and_seconds(waiting.seconds)} played"


def continue_caption(rounds: Rounds) -> str:
    """Describes the round that Continue would take up, or is empty if there is none."""
    for waiting in rounds.suspension.waiting():
        if waiting.spec:
            return f"{waiting_name(waiting)}  \N{MIDDLE DOT}  {waiting_time(waiting)}"
    return ""


class WaitingPopup(Popup):
    """Closing the popup leaves the round waiting."""

    needs_answer = True  # A round that a flag asked for is not offered again.

    def __init__(
        self, context: UiContext, waiting: SuspendedRound, points: int, resume: Action, end: Action
    ) -> None:
        super().__init__(context, "Round Waiting")
        self.add_text(waiting_name(waiting), theme.POPUP_HEADING, 228)
        self.add_text(waiting_time(waiting), theme.POPUP_NOTE, 282)
        if waiting.spec:
            text = "Starting a new round will end this one."
            self.add_choice("continue_it", "Continue", "green", FIRST_CHOICE_Y, resume)
        else:
            text = f"Its file {word_cause(waiting.problem)}, so you can't continue it right now."
            self.add_choice("wait_for_it", "Keep It", "green", FIRST_CHOICE_Y)
        if points:
            text += f" Ending it costs {-points} League points."
        else:
            text += " You keep the XP you've earned."
        Paragraph(self, text, theme.POPUP_TEXT, centred(0, 396, 500, 160))
        self.add_choice("end_it", "End Round", "blue", SECOND_CHOICE_Y, end)
