"""What a kind of round tells the player: its hints, the figures of a pause, and its results."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple

from eatgrow.profile.rounds.attempt import Attempt
from eatgrow.protocol.outcome import Outcome
from eatgrow.ui.rounds.hints import Hint
from eatgrow.ui.rounds.popups import Choice, ResultsPopup
from eatgrow.ui.rounds.signpost import add_signpost
from eatgrow.ui.stage import Stage
from eatgrow.ui.text.formats import minutes_and_seconds
from eatgrow.ui.widgets.controls import Action
from eatgrow.ui.widgets.popup import Popup
from eatgrow.ui.widgets.tables import Figures


class RoundExits(NamedTuple):
    """Where the buttons of a round's popups lead."""

    again: Action
    leave: Choice
    settings: Action
    next_level: Action | None = None
    watch: Action | None = None
    lives: Action = lambda: None  # Only a round that costs a life can ask for another.
    suggestion: Callable[[], Choice | None] = lambda: None  # the mode for a newcomer to try next
    ending: Action | None = None  # plays between a win and its results

    @property
    def play_again(self) -> Choice:
        return Choice("play_again", "Play Again", self.again)


class RoundPresenter(ABC):
    def __init__(self, stage: Stage, attempt: Attempt, exits: RoundExits) -> None:
        self.stage = stage
        self.attempt = attempt
        self.exits = exits
        self.ledger = attempt.ledger

    def hints(self) -> Sequence[Hint]:
        level = self.attempt.spec.level
        return [Hint(text) for text in level.hints] if level else ()

    def note_hints_seen(self) -> None:  # noqa: B027
        pass

    @abstractmethod
    def figures(self, outcome: Outcome) -> Figures:
        """Returns the figures that the pause popup lists."""

    @abstractmethod
    def results(self, outcome: Outcome) -> Popup:
        pass

    def pause_warning(self) -> str:
        """Returns what Restart and End Round would cost, if anything."""
        return ""

    def pending_choice(self, resume: Action, pause: Action) -> Popup | None:
        """Returns the popup for a choice that the round is waiting for, if there is one."""
        return None

    def blank_results(self, title: str, wide: bool = False) -> Popup:
        exits, context = self.exits, self.stage.context
        return ResultsPopup(context, title, exits.play_again, exits.leave, exits.watch, wide)

    def add_try_mode_buttons(self, popup: Popup) -> None:  # noqa: B027
        """Adds buttons for what the player has yet to try to the pause or the results."""

    def add_signpost(self, popup: Popup) -> None:
        if choice := self.exits.suggestion():
            add_signpost(popup, choice)


def time_left_figure(outcome: Outcome) -> tuple[str, str]:
    return "Time left", minutes_and_seconds(outcome.spec.setup.seconds - outcome.seconds + 0.999)
