"""A level's popups: its goal before it starts, and its stars after."""

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.profile.rounds.ledger import Ledger
from eatgrow.protocol.outcome import Outcome
from eatgrow.rules.levels.flaws import LevelFlaw, flaws_of
from eatgrow.rules.levels.level import Level
from eatgrow.ui.render import theme
from eatgrow.ui.render.items import centred
from eatgrow.ui.rounds.level_result import LevelResult, StarTerms, level_title
from eatgrow.ui.rounds.popups import Choice, ResultsPopup
from eatgrow.ui.rounds.presenter import RoundExits
from eatgrow.ui.stage import Stage
from eatgrow.ui.text import level_text
from eatgrow.ui.widgets.controls import Action, UiContext
from eatgrow.ui.widgets.labels import Label, Paragraph
from eatgrow.ui.widgets.popup import Popup
from eatgrow.ui.widgets.tables import InsetPanel

MAX_WARNINGS = 3  # more would be too small to read


class FlawNotes(InsetPanel):
    """Lists why a level may not play as its author meant."""

    def __init__(self, parent: QGraphicsItem, flaws: list[LevelFlaw], box: QRectF) -> None:
        super().__init__(parent, box)
        text = "\n".join(
            level_text.WARNINGS[fault].format(figure) for fault, figure in flaws[:MAX_WARNINGS]
        )
        Paragraph(self, text, theme.POPUP_TEXT, box.adjusted(16, 8, -16, -8))


class LevelPopup(Popup):
    def __init__(
        self, context: UiContext, title: str, level: Level, stars: int, start: Action
    ) -> None:
        super().__init__(context, title)
        Label(self, level.name, theme.POPUP_NOTE, centred(0, 212, 460, 36))
        Paragraph(self, level_text.goal_text(level), theme.POPUP_HEADING, centred(0, 280, 520, 96))
        Paragraph(self, level_text.terms_text(level), theme.POPUP_NOTE, centred(0, 366, 520, 76))
        if flaws := flaws_of(level):
            FlawNotes(self, flaws, centred(0, 500, 520, 188))
        else:
            StarTerms(self, level_text.star_texts(level.goal), stars, centred(0, 494, 480, 172))
        self.add_choice("start", "Start", "green", 652, start)


class LevelResultsPopup(ResultsPopup):
    animated = True

    def __init__(
        self, stage: Stage, outcome: Outcome, ledger: Ledger, onward: Choice, exits: RoundExits
    ) -> None:
        super().__init__(stage.context, level_title(outcome), onward, exits.leave, exits.watch)
        self.result = LevelResult(self, stage, outcome, ledger)

    def refresh(self, seconds: float) -> None:
        self.animated = self.result.tick(seconds)
