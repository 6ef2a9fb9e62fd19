"""How a level went: its stars, or what stood in the way."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.audio.sounds import Sound
from eatgrow.profile.rounds.ledger import Ledger
from eatgrow.protocol.outcome import Outcome
from eatgrow.rules.modes.level_goals import Defeat, Topple
from eatgrow.ui.render import theme
from eatgrow.ui.render.fitted_text import LEFT
from eatgrow.ui.render.items import Group, centred
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.rounds.stars import StarRow
from eatgrow.ui.rounds.winnings import IN_NARROW_POPUP, WinningsCard
from eatgrow.ui.stage import Stage
from eatgrow.ui.text import level_text, result_text
from eatgrow.ui.widgets.labels import Label, Picture
from eatgrow.ui.widgets.popup import TEXT_WIDTH
from eatgrow.ui.widgets.tables import InsetPanel

LANDING_SECONDS = 2


class Places(NamedTuple):
    """Where the parts lie. A single number is a y."""

    star_side: float
    stars: float
    terms: QRectF
    winnings: QRectF
    heading: float
    cause: float
    goal: float
    goal_style: TextStyle
    progress: float
    progress_style: TextStyle


ROOMY = Places(
    104, 222, centred(0, 366, 480, 132), centred(0, 463, 480, 44),
    334, 374, 414, theme.POPUP_NOTE, 456, theme.POPUP_TEXT,
)  # fmt: skip
ABOVE_THE_XP = Places(
    76, 186, centred(0, 301, 526, 116), IN_NARROW_POPUP,
    262, 297, 324, theme.POPUP_SMALL, 350, theme.CARD_TITLE,
)  # fmt: skip


def level_title(outcome: Outcome) -> str:
    if not outcome.won:
        return "Not This Time"
    return {1: "You Win!", 2: "You Both Win!"}.get(len(outcome.spec.people), "You All Win!")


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


class LevelResult(Group):
    """It fills the upper half of a narrow popup."""

    def __init__(
        self,
        parent: QGraphicsItem,
        stage: Stage,
        outcome: Outcome,
        ledger: Ledger | None,
        ending: str = "",
    ) -> None:
        """An `ending` replaces the usual words for why it was lost."""
        super().__init__(parent)
        self._stage = stage
        places = ABOVE_THE_XP if outcome.spec.earns_rewards else ROOMY
        self.star_row = StarRow(self, outcome.stars, places.star_side)
        self.star_row.setY(places.stars)
        self._time = 0.0
        self._landed = 0
        level = outcome.spec.level
        assert level
        if ledger:
            WinningsCard(self, stage, ledger, outcome, places.winnings)
        if outcome.won:
            result = outcome.seconds if level.goal.stars_by_time else outcome.score
            texts = level_text.feat_text(level, result), *level_text.star_texts(level.goal)[1:]
            StarTerms(self, texts, outcome.stars, places.terms)
            if outcome.spec.party:
                self._add_text("Play it solo to keep the stars", theme.POPUP_SMALL, 463)
            return
        self._add_text(
            ending or result_text.loss_text(outcome), theme.POPUP_HEADING, places.heading
        )
        if outcome.death and len(outcome.spec.people) == 1:
            self._add_text(
                result_text.DEATH_CAUSES[outcome.death.cause][0], theme.POPUP_SMALL, places.cause
            )
        reached = ""
        if progress := outcome.progress:
            unit = " hits" if isinstance(level.goal, Defeat | Topple) else ""
            reached = level_text.progress_text(progress) + unit
        self._add_text(level_text.goal_text(level), places.goal_style, places.goal)
        self._add_text(reached, places.progress_style, places.progress)

    def tick(self, seconds: float) -> bool:
        """Returns whether its stars are still moving."""
        self._time += seconds
        landed = self.star_row.show_landing(self._time, falling=not self._stage.motion.reduced)
        if landed > self._landed:
            self._stage.mixer.play(Sound.STAR, 2 * self._landed)
            self._landed = landed
        return self._time < LANDING_SECONDS

    def _add_text(self, text: str, style: TextStyle, y: float) -> None:
        Label(self, text, style, centred(0, y, TEXT_WIDTH, style.size * 1.3))
