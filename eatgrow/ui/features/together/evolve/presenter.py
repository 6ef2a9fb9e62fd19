"""The pause and the results of a run of Evolve at one computer."""

from eatgrow.profile.rounds.attempt import Attempt
from eatgrow.protocol.outcome import Outcome
from eatgrow.ui.features.together.evolve.results import (
    Discoveries,
    as_shared,
    title_of,
)
from eatgrow.ui.rounds.evolve.story import players_in
from eatgrow.ui.rounds.evolve.summary import add_summary, run_figures
from eatgrow.ui.rounds.presenter import RoundExits, RoundPresenter
from eatgrow.ui.stage import Stage
from eatgrow.ui.widgets.popup import Popup
from eatgrow.ui.widgets.tables import Figures


class RunPresenter(RoundPresenter):
    def __init__(
        self, stage: Stage, attempt: Attempt, exits: RoundExits, discoveries: Discoveries
    ) -> None:
        super().__init__(stage, attempt, exits)
        self._discoveries = discoveries

    def figures(self, outcome: Outcome) -> Figures:
        return run_figures(outcome)

    def pause_warning(self) -> str:
        return "Quitting the game ends this run"

    def note_discoveries(self) -> None:
        if journey := self.attempt.outcome().journey:
            self._discoveries.note(journey.met)

    def results(self, outcome: Outcome) -> Popup:
        self.note_discoveries()
        frame = self.attempt.frame
        outcome = as_shared(outcome, frame)
        popup = self.blank_results(title_of(outcome), wide=True)
        add_summary(popup, self.stage, outcome, players_in(frame), self._discoveries.new)
        return popup
