"""The figures of a pause and the results, in Classic."""

from functools import partial

from eatgrow.protocol.outcome import Outcome
from eatgrow.ui.features.classic.signpost import Signpost
from eatgrow.ui.render import theme
from eatgrow.ui.render.items import centred
from eatgrow.ui.rounds.presenter import RoundPresenter
from eatgrow.ui.text.formats import minutes_and_seconds
from eatgrow.ui.widgets.popup import Popup
from eatgrow.ui.widgets.tables import Readings, Table


class ClassicPresenter(RoundPresenter):
    def figures(self, outcome: Outcome) -> Readings:
        return [("Score", str(outcome.score)), *self._details(outcome)]

    def results(self, outcome: Outcome) -> Popup:
        popup = self.blank_results("You Win!" if outcome.won else "Results")
        beaten = 0 < self.attempt.ledger.best_before < outcome.score
        popup.add_text("New best score!" if beaten else "Score", theme.POPUP_NOTE, 200)
        popup.add_text(str(outcome.score), theme.POPUP_AMOUNT, 262)
        Table(popup, self._details(outcome), centred(0, 396, 460, 156))
        self.add_signposts(popup)
        return popup

    def add_signposts(self, popup: Popup) -> None:
        """The signposts stand to either side, where even the narrowest window has room."""
        for (name, label, action), side in zip(self.exits.untried, (-1, 1), strict=False):
            Signpost(popup, name, label, side * 426).clicked.connect(partial(popup.leave, action))

    def _details(self, outcome: Outcome) -> Readings:
        return [
            ("Best", str(max(self.attempt.ledger.best_before, outcome.score))),
            ("Food eaten", str(outcome.stats["food_eaten"])),
            ("Time", minutes_and_seconds(outcome.seconds)),
        ]
