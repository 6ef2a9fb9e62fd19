"""The figures of a pause and the results, in a round of a match."""

from eatgrow.profile.rounds.attempt import Attempt
from eatgrow.protocol.match import Match
from eatgrow.protocol.outcome import Outcome
from eatgrow.ui.features.together.ceremony import ceremony
from eatgrow.ui.features.together.scoreboard import Scoreboard
from eatgrow.ui.rounds.presenter import RoundExits, RoundPresenter, time_left_figure
from eatgrow.ui.stage import Stage
from eatgrow.ui.widgets.popup import Popup
from eatgrow.ui.widgets.tables import Figures


class MatchPresenter(RoundPresenter):
    def __init__(
        self, stage: Stage, attempt: Attempt, exits: RoundExits, match: Match, index: int
    ) -> None:
        super().__init__(stage, attempt, exits)
        self._match = match
        self._index = index  # of this round in the match

    def figures(self, outcome: Outcome) -> Figures:
        match = self._match
        return [
            ("Round", f"{len(match.played) + 1} of {match.rounds}"),
            ("Points", " - ".join(map(str, match.totals()))),
            time_left_figure(outcome),
        ]

    def results(self, outcome: Outcome) -> Popup:
        """The screen asks again when End Match closes the scoreboard, and gets the ceremony."""
        source, match = self.attempt.source, self._match
        outcomes = {seat: source.outcome(seat) for seat in source.seats}
        match.record(outcomes, self._index)
        if match.over:
            return ceremony(self.stage, match, outcome, self.exits)
        return Scoreboard(self.stage, match, outcomes, self.exits)
