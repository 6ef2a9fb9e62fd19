"""The figures of a pause and the results, in a campaign level or a player's own."""

from eatgrow.protocol.outcome import Outcome
from eatgrow.ui.features.levels.popups import LevelResultsPopup
from eatgrow.ui.rounds.presenter import RoundPresenter, time_left_reading
from eatgrow.ui.text import words
from eatgrow.ui.widgets.popup import Popup
from eatgrow.ui.widgets.tables import Readings


class LevelPresenter(RoundPresenter):
    def figures(self, outcome: Outcome) -> Readings:
        assert outcome.progress
        return [
            ("Progress", words.progress_text(outcome.progress)),
            ("Size", str(outcome.size)),
            time_left_reading(outcome),
        ]

    def results(self, outcome: Outcome) -> Popup:
        exits = self.exits
        onward = "Play Again" if outcome.won else "Try Again", exits.again
        if outcome.won and exits.next_level:
            onward = "Next Level", exits.next_level
        return LevelResultsPopup(self.stage, outcome, self.attempt.ledger.winnings, onward, exits)
