"""The daily challenge in words."""

from eatgrow.play.outcome import Outcome
from eatgrow.ui.kit.popup import Popup
from eatgrow.ui.kit.tables import Readings
from eatgrow.ui.rounds.story import Story, time_left_reading


class DailyStory(Story):
    def figures(self, outcome: Outcome) -> Readings:
        return [*self._scores(outcome), time_left_reading(outcome)]

    def results(self, outcome: Outcome) -> Popup:
        beaten = outcome.spec.counts and 0 < self.attempt.ledger.best_before < outcome.score
        eaten = "Rivals eaten", str(outcome.feats["rivals_eaten"])
        return self.summary(
            outcome, [*self._scores(outcome), eaten], "New Best!" if beaten else None
        )

    def _scores(self, outcome: Outcome) -> Readings:
        mark = "Best today", str(max(self.attempt.ledger.best_before, outcome.score))
        if opponent := self.attempt.opponent:
            mark = "To beat", str(opponent.label.score)
        return [("Score", str(outcome.score)), mark]
