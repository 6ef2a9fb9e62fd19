"""The questions of the editor and of My Levels, and the result of a trial."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF

from eatgrow.levels.files import campaign
from eatgrow.levels.format.keys import LONGEST_NAME
from eatgrow.profile.levels.bests import suggested_stars
from eatgrow.profile.progress.career import open_levels
from eatgrow.profile.rounds.attempt import Attempt
from eatgrow.protocol.contests import CampaignLevel
from eatgrow.protocol.outcome import Outcome
from eatgrow.ui.features.editor.plan import thumbnail
from eatgrow.ui.input.name_field import NameField
from eatgrow.ui.render import theme
from eatgrow.ui.render.changes import ChangeDetector
from eatgrow.ui.render.items import Group, centred
from eatgrow.ui.rounds.popups import Choice, ResultsPopup
from eatgrow.ui.rounds.presenter import RoundExits, RoundPresenter, time_left_figure
from eatgrow.ui.stage import Stage
from eatgrow.ui.text import level_text, mode_text, result_text
from eatgrow.ui.widgets.controls import UiContext
from eatgrow.ui.widgets.dial import Dial
from eatgrow.ui.widgets.labels import Paragraph
from eatgrow.ui.widgets.popup import SECOND_CHOICE_Y, Popup
from eatgrow.ui.widgets.tables import Figures, Table

CHOICE_COLORS = ("green", "blue", "orange")


class Question(Popup):
    """Offers up to three choices. Closing the popup picks none of them."""

    def __init__(
        self, context: UiContext, title: str, text: str, choices: Sequence[Choice]
    ) -> None:
        super().__init__(context, title)
        top = SECOND_CHOICE_Y - 108 * (len(choices) - 1)
        self.message = Paragraph(self, text, theme.POPUP_TEXT, QRectF(-250, 200, 500, top - 260))
        for index, (name, label, action) in enumerate(choices):
            self.add_choice(name, label, CHOICE_COLORS[index], top + 108 * index, action)


class RenamePopup(Popup):
    def __init__(self, context: UiContext, name: str, rename: Callable[[str], object]) -> None:
        super().__init__(context, "Rename")
        self.field = NameField(self, "name", "Name", centred(0, 400, 480, 76), name, LONGEST_NAME)
        edit = self.field.field
        edit.setPlaceholderText(name)
        edit.selectAll()
        self._shown = ChangeDetector(False)
        self.add_choice(
            "rename", "Rename", "green", 652, lambda: rename(edit.text().strip() or name)
        )

    def refresh(self, seconds: float) -> None:
        if self._shown.changed(self.isVisible()):
            self.field.setFocus()


class CampaignPopup(Popup):
    """Picks one of the campaign's unlocked levels, to start from."""

    def __init__(self, stage: Stage, copy: Callable[[str], object]) -> None:
        super().__init__(stage.context, "Duplicate")
        self._profile = stage.account.profile
        self._keys, self._index = open_levels(self._profile, list(campaign())), 0
        self._picture = Group(self)
        box, caption = centred(0, 540, 460, 66), "Campaign level"
        self._dial = Dial(self, "level", "Level", box, self._turn, caption)
        self.add_choice(
            "duplicate", "Duplicate", "green", 652, lambda: copy(self._keys[self._index])
        )
        self._turn(0)

    def _turn(self, step: int) -> None:
        self._index = (self._index + step) % len(self._keys)
        level = campaign()[key := self._keys[self._index]]
        self._dial.show_value(mode_text.contest_name(CampaignLevel(key, level)))
        self._picture.discard()
        self._picture = thumbnail(self, level, self._profile, centred(0, 345, 280, 280))


class TrialPresenter(RoundPresenter):
    def __init__(
        self,
        stage: Stage,
        attempt: Attempt,
        exits: RoundExits,
        take_stars: Callable[[list[int]], object],
    ) -> None:
        super().__init__(stage, attempt, exits)
        self._take_stars = take_stars

    def figures(self, outcome: Outcome) -> Figures:
        assert outcome.progress
        return [
            ("Progress", level_text.progress_text(outcome.progress)),
            time_left_figure(outcome),
        ]

    def results(self, outcome: Outcome) -> Popup:
        exits, context, level = self.exits, self.stage.context, outcome.spec.level
        assert level and outcome.progress
        if not outcome.won:
            again = Choice("try_again", "Try Again", exits.again)
            popup = ResultsPopup(context, "Not This Time", again, exits.leave, None)
            popup.add_text(result_text.loss_text(outcome), theme.POPUP_HEADING, 290)
            popup.add_text(level_text.goal_text(level), theme.POPUP_NOTE, 370)
            popup.add_text(level_text.progress_text(outcome.progress), theme.POPUP_TEXT, 416)
            return popup
        result = outcome.seconds if level.goal.stars_by_time else outcome.score
        marks = suggested_stars(level, result)
        use = Choice("use_these_stars", "Use These Stars", partial(self._take_stars, marks))
        popup = ResultsPopup(context, "You Beat It!", use, exits.leave, None)
        popup.add_text(level_text.win_text(level, result), theme.POPUP_HEADING, 232)
        popup.add_text("Suggested stars, based on that run:", theme.POPUP_NOTE, 296)
        _, two, three = level_text.star_texts(replace(level.goal, star_marks=(marks[0], marks[1])))
        Table(popup, [(two, "2 stars"), (three, "3 stars")], centred(0, 400, 480, 130))
        return popup
