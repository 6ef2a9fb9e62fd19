"""A level's popups: its goal before it starts, and its stars after."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.audio.sounds import Sound
from eatgrow.protocol.outcome import Outcome
from eatgrow.rules.levels.flaws import LevelFlaw, flaws_of
from eatgrow.rules.levels.level import Level
from eatgrow.rules.modes.level_goals import Defeat, Topple
from eatgrow.ui.features.levels.stars import StarRow
from eatgrow.ui.render import theme
from eatgrow.ui.render.fitted_text import LEFT
from eatgrow.ui.render.items import centred
from eatgrow.ui.rounds.popups import Choice, ResultsPopup
from eatgrow.ui.rounds.presenter import RoundExits
from eatgrow.ui.rounds.winnings import Winnings
from eatgrow.ui.stage import Stage
from eatgrow.ui.text import level_text, result_text
from eatgrow.ui.widgets.controls import Action, UiContext
from eatgrow.ui.widgets.labels import Label, Paragraph, Picture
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


class StarTerms(InsetPanel):
    """Lists what each star asks for."""

    def __init__(
        self, parent: QGraphicsItem, texts: Sequence[str], earned: int, box: QRectF
    ) -> None:
        super().__init__(parent, box)
        height = (box.height() - 16) / 3
        for index, text in enumerate(texts):
            y = box.top() + 8 + (index + 0.5) * height
            star = centred(box.left() + 38, y, height - 6, height - 6)
            Picture(self, "star" if index < earned else "star_empty", star)
            line = QRectF(box.left() + 72, y - 17, box.width() - 90, 34)
            Label(self, text, theme.POPUP_NOTE, line, LEFT)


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
        self, stage: Stage, outcome: Outcome, coins: int, onward: Choice, exits: RoundExits
    ) -> None:
        level, pair = outcome.spec.level, len(outcome.spec.people) == 2
        title = ("You Both Win!" if pair else "You Win!") if outcome.won else "Not This Time"
        super().__init__(stage.context, title, onward, exits.leave, exits.watch)
        self._mixer = stage.mixer
        self.star_row = StarRow(self, outcome.stars, 104)
        self.star_row.setY(222)
        self._time = 0.0
        self._landed = 0
        assert level and outcome.progress
        if outcome.won:
            result = outcome.seconds if level.goal.stars_by_time else outcome.score
            texts = level_text.feat_text(level, result), *level_text.star_texts(level.goal)[1:]
            StarTerms(self, texts, outcome.stars, centred(0, 366, 480, 132))
            Winnings(self, coins, 463, life=not outcome.spec.costs_no_life)
            if outcome.spec.party:
                self.add_text("Play it solo to keep the stars", theme.POPUP_SMALL, 463)
        else:
            self.add_text(result_text.loss_text(outcome), theme.POPUP_HEADING, 334)
            if outcome.death and not pair:
                self.add_text(
                    result_text.DEATH_CAUSES[outcome.death.cause][0], theme.POPUP_SMALL, 374
                )
            self.add_text(level_text.goal_text(level), theme.POPUP_NOTE, 414)
            unit = " hits" if isinstance(level.goal, Defeat | Topple) else ""
            self.add_text(level_text.progress_text(outcome.progress) + unit, theme.POPUP_TEXT, 456)

    def refresh(self, seconds: float) -> None:
        self._time += seconds
        landed = self.star_row.show_landing(self._time, falling=not self.context.motion.reduced)
        if landed > self._landed:
            self._mixer.play(Sound.STAR, 2 * self._landed)
            self._landed = landed
        self.animated = self._time < 2
