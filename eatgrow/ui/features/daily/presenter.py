"""The figures of a pause and the results, in the daily challenge."""

from PySide6.QtCore import QRectF

from eatgrow.protocol.outcome import Outcome
from eatgrow.ui.render import theme
from eatgrow.ui.rounds.chart import SizeChart
from eatgrow.ui.rounds.presenter import RoundPresenter, time_left_figure
from eatgrow.ui.rounds.winnings import IN_NARROW_POPUP, WinningsCard
from eatgrow.ui.text import result_text
from eatgrow.ui.widgets.popup import Popup
from eatgrow.ui.widgets.tables import Figures, Headlines


class DailyPresenter(RoundPresenter):
    def figures(self, outcome: Outcome) -> Figures:
        return [*self._scores(outcome), time_left_figure(outcome)]

    def results(self, outcome: Outcome) -> Popup:
        ledger = self.ledger
        beaten = outcome.spec.earns_rewards and 0 < ledger.best_before < outcome.score
        usual = "You Win!" if outcome.won else "Eaten!" if outcome.death else "Results"
        popup = self.blank_results("New Best!" if beaten else usual)
        eaten = "Rivals eaten", str(outcome.stats["rivals_eaten"])
        Headlines(popup, [*self._scores(outcome), eaten], 222, width=470)
        if outcome.won:
            SizeChart(popup, outcome.sizes, QRectF(-263, 266, 526, 94))
        else:
            popup.add_text(result_text.loss_text(outcome), theme.POPUP_TEXT, 312)
        WinningsCard(popup, self.stage, ledger, outcome, IN_NARROW_POPUP)
        return popup

    def _scores(self, outcome: Outcome) -> Figures:
        mark = "Best today", str(max(self.ledger.best_before, outcome.score))
        if opponent := self.attempt.opponent:
            mark = "To beat", str(opponent.label.score)
        return [("Score", str(outcome.score)), mark]
