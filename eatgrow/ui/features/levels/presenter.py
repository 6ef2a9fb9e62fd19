"""The figures of a pause and the results, in a campaign level or a player's own."""

from collections.abc import Sequence

from eatgrow.profile.progress.career import lifetime_totals
from eatgrow.protocol.outcome import Outcome
from eatgrow.rules.levels.level import LEVELS_PER_CHAPTER
from eatgrow.ui.features.levels.bee_tips import BeeTips
from eatgrow.ui.features.levels.popups import LevelResultsPopup
from eatgrow.ui.rounds.hints import Hint
from eatgrow.ui.rounds.popups import Choice
from eatgrow.ui.rounds.presenter import RoundPresenter, time_left_figure
from eatgrow.ui.text import level_text
from eatgrow.ui.widgets.popup import Popup
from eatgrow.ui.widgets.tables import Figures


class LevelPresenter(RoundPresenter):
    def hints(self) -> Sequence[Hint]:
        return [*super().hints(), *BeeTips(self.attempt).hints()]

    def figures(self, outcome: Outcome) -> Figures:
        assert outcome.progress
        return [
            ("Progress", level_text.progress_text(outcome.progress)),
            ("Size", str(outcome.size)),
            time_left_figure(outcome),
        ]

    def results(self, outcome: Outcome) -> Popup:
        exits = self.exits
        onward = exits.play_again
        if not outcome.won:
            onward = Choice("try_again", "Try Again", exits.again)
        elif exits.next_level:
            onward = Choice("next_level", "Next Level", exits.next_level)
        popup = LevelResultsPopup(self.stage, outcome, self.ledger, onward, exits)
        # A newcomer who goes from level to level never sees the menu's suggestion.
        if outcome.won and exits.next_level and self._levels_won() <= LEVELS_PER_CHAPTER:
            self.add_signpost(popup)
        return popup

    def _levels_won(self) -> int:
        return lifetime_totals(self.stage.account.profile)["levels_won"]
