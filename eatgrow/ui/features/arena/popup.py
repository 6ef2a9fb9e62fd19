"""The choices before a round of Arena."""

from collections.abc import Callable

from eatgrow.play.spec import ARENA_MODES, Arena
from eatgrow.rules.arena.setup import SIZES
from eatgrow.rules.minds.skill import SKILLS
from eatgrow.ui import words
from eatgrow.ui.kit import theme
from eatgrow.ui.kit.choices import Choices
from eatgrow.ui.kit.items import centred
from eatgrow.ui.kit.popup import SECOND_CHOICE_Y, Popup
from eatgrow.ui.kit.tables import Table
from eatgrow.ui.stage import Stage


class ArenaPopup(Popup):
    def __init__(self, stage: Stage, start: Callable[[Arena], object]) -> None:
        feedback, preferences = stage.feedback, stage.preferences
        super().__init__(feedback, "Arena")
        self._stage = stage
        self._mode = next(iter(ARENA_MODES))
        self._aim = self.add_text("", theme.POPUP_HEADING, 216)
        self._terms = self.add_text("", theme.POPUP_NOTE, 260)
        if len(ARENA_MODES) > 1:
            self._aim.hide()
            modes = {mode: words.MODES[mode].name for mode in ARENA_MODES}
            box = centred(-16, 212, 488, 56)
            Choices(self, feedback, modes, box, self._choose_mode).show_chosen(self._mode)
        self._difficulty = Choices(
            self,
            feedback,
            {name: name.title() for name in SKILLS},
            centred(0, 330, 520, 66),
            preferences.set_arena_difficulty,
        )
        self._size = Choices(
            self,
            feedback,
            {name: name.title() for name in SIZES},
            centred(0, 412, 440, 66),
            preferences.set_arena_size,
        )
        self._bests = Table(self, [("Best rank", ""), ("Best size", "")], centred(0, 526, 460, 110))
        self.add_choice("Start", "green", SECOND_CHOICE_Y - 10, lambda: start(self._contest()))

    def refresh(self, seconds: float) -> None:
        profile, contest = self._stage.account.profile, self._contest()
        mode = words.MODES[self._mode]
        self._aim.set_text(mode.aim)
        self._terms.set_text(mode.terms if self._aim.isVisibleTo(self) else words.aim_of(contest))
        self._difficulty.show_chosen(contest.difficulty)
        self._size.show_chosen(contest.size)
        for label, bests in zip(
            self._bests.values, (profile.best_ranks, profile.best_scores), strict=True
        ):
            label.set_text(str(bests.get(contest.key, "none yet")))

    def _contest(self) -> Arena:
        return self._stage.rounds.chosen_arena(self._mode)

    def _choose_mode(self, mode: str) -> None:
        self._mode = mode
