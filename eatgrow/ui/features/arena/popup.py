"""The choices before a round of Arena."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.profile.data import Profile
from eatgrow.protocol.contests import Arena
from eatgrow.protocol.modes import MODES
from eatgrow.rules.ai.skill import SKILLS
from eatgrow.rules.arena.setup import SIZES
from eatgrow.rules.economy.xp import first_place_xp
from eatgrow.ui.features.arena.league import LeaguePage
from eatgrow.ui.field.illustration import Illustration
from eatgrow.ui.render import theme
from eatgrow.ui.render.changes import ChangeDetector
from eatgrow.ui.render.draw_queue import Job
from eatgrow.ui.render.items import Group, centred
from eatgrow.ui.stage import Stage
from eatgrow.ui.text import mode_text
from eatgrow.ui.widgets.choices import RadioRow
from eatgrow.ui.widgets.labels import Label
from eatgrow.ui.widgets.popup import Popup
from eatgrow.ui.widgets.tables import InsetPanel, Table
from eatgrow.ui.widgets.ticked_row import TickedRow

LEFT_BOX, RIGHT_BOX = QRectF(-460, 282, 440, 326), QRectF(-4, 282, 464, 326)


class ArenaPopup(Popup):
    wide = True

    def __init__(self, stage: Stage, start: Callable[[Arena], object]) -> None:
        super().__init__(stage.context, "Arena")
        self._stage = stage
        names = {mode: mode_text.MODES[mode].name for mode in MODES}
        box = centred(-24, 232, 872, 60)
        self._modes = RadioRow(self, names, box, stage.account.setter("arena_mode"))
        self._page = Group(self)
        self._mode = ChangeDetector()
        self._pay = Label(self, "", theme.POPUP_SMALL, centred(324, 670, 260, 30))
        self.add_choice("start", "Start", "green", 672, lambda: start(stage.rounds.chosen_arena()))

    def build(self) -> Job:
        self._show_mode()
        yield 0

    def refresh(self, seconds: float) -> None:
        if self.built:
            self._show_mode()

    def _show_mode(self) -> None:
        stage, contest = self._stage, self._stage.rounds.chosen_arena()
        if self._mode.changed(contest.mode):
            self._modes.show_chosen(contest.mode)
            self._page.discard()
            self._page = (
                LeaguePage(self, stage, LEFT_BOX, RIGHT_BOX)
                if contest.is_league
                else ModePage(self, stage, contest.mode)
            )
        if isinstance(self._page, ModePage):
            self._page.show_choices(stage.account.profile, contest)
        prize = first_place_xp(contest.difficulty, contest.entry.in_teams)
        self._pay.set_text(f"First place: {prize} XP")


class ModePage(Group):
    def __init__(self, parent: QGraphicsItem, stage: Stage, mode: str) -> None:
        super().__init__(parent)
        account = stage.account
        inset, x = InsetPanel(self, LEFT_BOX), LEFT_BOX.center().x()
        picture = Illustration(inset, stage.light_palette).mode(mode)
        picture.setScale(1.4)
        picture.setPos(x, 392)
        Label(inset, mode_text.MODES[mode].aim, theme.POPUP_HEADING, centred(x, 524, 410, 52))
        Label(inset, mode_text.MODES[mode].terms, theme.POPUP_NOTE, centred(x, 570, 410, 36))

        x, width = RIGHT_BOX.center().x(), RIGHT_BOX.width()
        Label(self, "Difficulty", theme.POPUP_SMALL, centred(x, 288, width, 28))
        names, box = {name: name.title() for name in SKILLS}, centred(x, 332, width, 60)
        self._difficulty = TickedRow(self, names, box, account.setter("arena_difficulty"))
        Label(self, "Arena size", theme.POPUP_SMALL, centred(x, 386, width, 28))
        names, box = {name: name.title() for name in SIZES}, centred(x, 430, width, 60)
        self._size = TickedRow(self, names, box, account.setter("arena_size"))
        bests = [("Best rank", ""), ("Best size", "")]
        self._rank, self._peak = Table(self, bests, centred(x, 544, width, 128)).values

    def show_choices(self, profile: Profile, contest: Arena) -> None:
        self._difficulty.show_chosen(contest.difficulty)
        self._size.show_chosen(contest.size)
        for label, bests in ((self._rank, profile.best_ranks), (self._peak, profile.best_scores)):
            label.set_text(str(bests.get(contest.key, "None yet")))
