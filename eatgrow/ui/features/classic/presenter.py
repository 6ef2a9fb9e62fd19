"""The figures of a pause and the results, in Classic."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from eatgrow.protocol.outcome import Outcome
from eatgrow.ui.render import theme
from eatgrow.ui.render.fitted_text import draw_text
from eatgrow.ui.render.items import centred
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.rounds.presenter import RoundPresenter
from eatgrow.ui.text.formats import minutes_and_seconds
from eatgrow.ui.widgets.buttons import Button
from eatgrow.ui.widgets.popup import Popup
from eatgrow.ui.widgets.tables import Figures, Table

TITLE = TextStyle(27, theme.CAPTION, tracking=0)
TEXT = TextStyle(18, tracking=0)
PITCHES = {
    "try_level_1": ("star", "Goals, stars", "and bosses"),
    "try_arena": ("trophy", "Thirty rivals,", "three minutes"),
}


class Signpost(Button):
    """A card beside a popup, for a newcomer who has not seen that there is more than Classic."""

    corner = 24

    def draw(self, painter: QPainter, box: QRectF) -> None:
        (picture, *lines), x, top = PITCHES[self.objectName()], box.center().x(), box.top()
        painter.fillPath(self.shape(), QColor(theme.SHADOW).lighter(140 if self.hovered else 100))
        painter.strokePath(self.shape(), QPen(QColor(theme.HUD_EDGE), 4))
        self.draw_art(painter, picture, centred(x, top + 72, 100, 100))
        draw_text(painter, self.text, TITLE, centred(x, top + 152, 166, 36))
        for index, line in enumerate(lines):
            draw_text(painter, line, TEXT, centred(x, top + 190 + 25 * index, 166, 25))


class ClassicPresenter(RoundPresenter):
    def figures(self, outcome: Outcome) -> Figures:
        return [("Score", str(outcome.score)), *self._details(outcome)]

    def results(self, outcome: Outcome) -> Popup:
        # The victory popup has already said "You Win!".
        popup = self.blank_results("Well Played!" if outcome.won else "Results")
        beaten = 0 < self.ledger.best_before < outcome.score
        popup.add_text("New best score!" if beaten else "Score", theme.POPUP_NOTE, 200)
        popup.add_text(str(outcome.score), theme.POPUP_AMOUNT, 262)
        Table(popup, self._details(outcome), centred(0, 396, 460, 156))
        self.add_try_mode_buttons(popup)
        return popup

    def add_try_mode_buttons(self, popup: Popup) -> None:
        """Adds a signpost on either side, where even the narrowest window has room."""
        for (name, label, action), side in zip(self.exits.untried, (-1, 1), strict=False):
            box = centred(side * 426, 470, 190, 250)
            Signpost(popup, name, label, box).on_click(partial(popup.leave, action))

    def _details(self, outcome: Outcome) -> Figures:
        return [
            ("Best", str(max(self.ledger.best_before, outcome.score))),
            ("Food eaten", str(outcome.stats["food_eaten"])),
            ("Time", minutes_and_seconds(outcome.seconds)),
        ]
