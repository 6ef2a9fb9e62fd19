"""The figures of a pause and the results, in Classic."""

from eatgrow.protocol.outcome import Outcome
from eatgrow.ui.render import theme
from eatgrow.ui.rounds.presenter import RoundPresenter
from eatgrow.ui.rounds.winnings import IN_NARROW_POPUP, WinningsCard
from eatgrow.ui.text.formats import minutes_and_seconds
from eatgrow.ui.widgets.popup import Popup
from eatgrow.ui.widgets.tables import Figures, Headlines


class ClassicPresenter(RoundPresenter):
    def figures(self, outcome: Outcome) -> Figures:
        return [("Score", str(outcome.score)), *self._details(outcome)]

    def results(self, outcome: Outcome) -> Popup:
        # The victory popup has already said "You Win!".
        popup = self.blank_results("Well Played!" if outcome.won else "Results")
        beaten = 0 < self.ledger.best_before < outcome.score
        popup.add_text("New best score!" if beaten else "Score", theme.POPUP_NOTE, 178)
        popup.add_text(str(outcome.score), theme.POPUP_AMOUNT, 232)
        Headlines(popup, self._details(outcome), 318)
        WinningsCard(popup, self.stage, self.ledger, outcome, IN_NARROW_POPUP)
        self.add_try_mode_buttons(popup)
        return popup

    def add_try_mode_buttons(self, popup: Popup) -> None:
        self.add_signpost(popup)

    def _details(self, outcome: Outcome) -> Figures:
        return [
            ("Best", str(max(self.ledger.best_before, outcome.score))),
            ("Food eaten", str(outcome.stats["food_eaten"])),
            ("Time", minutes_and_seconds(outcome.seconds)),
        ]
