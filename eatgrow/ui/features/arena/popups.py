"""Arena's own popups: before a round, and after being eaten."""

from eatgrow.profile.account import Account
from eatgrow.rules.arena.setup import SIZES, SKILLS
from eatgrow.ui.kit import theme
from eatgrow.ui.kit.choices import Choices
from eatgrow.ui.kit.items import centred
from eatgrow.ui.kit.labels import Label, Picture
from eatgrow.ui.kit.motion import Motion
from eatgrow.ui.kit.popup import Action, Popup
from eatgrow.ui.kit.tables import Table
from eatgrow.ui.rounds.popups import FIRST_CHOICE_Y, SECOND_CHOICE_Y


class ArenaPopup(Popup):
    def __init__(self, motion: Motion, account: Account, start: Action) -> None:
        super().__init__(motion, "Arena")
        self._account = account
        self.add_text("Be the biggest", theme.POPUP_HEADING, 216)
        self.add_text("when three minutes are up", theme.POPUP_NOTE, 260)
        self._difficulty = Choices(
            self,
            motion,
            {name: name.title() for name in SKILLS},
            centred(0, 330, 520, 66),
            lambda name: account.change(arena_difficulty=name),
        )
        self._size = Choices(
            self,
            motion,
            {name: name.title() for name in SIZES},
            centred(0, 412, 440, 66),
            lambda name: account.change(arena_size=name),
        )
        self._bests = Table(self, [("Best rank", ""), ("Best size", "")], centred(0, 526, 460, 110))
        self.add_choice("Start", "green", SECOND_CHOICE_Y - 10, start)

    def refresh(self, seconds: float) -> None:
        profile, mode = self._account.profile, self._account.arena_mode
        self._difficulty.show_chosen(profile.arena_difficulty)
        self._size.show_chosen(profile.arena_size)
        for label, bests in zip(
            self._bests.values, (profile.best_ranks, profile.best_scores), strict=True
        ):
            label.set_text(str(bests.get(mode, "none yet")))


class EatenPopup(Popup):
    decides = True

    def __init__(self, motion: Motion, eater: str, rejoin: Action, give_up: Action) -> None:
        super().__init__(motion, "Eaten!")
        self._give_up = give_up
        self.add_text(f"{eater} got you", theme.POPUP_HEADING, 226)
        heart = centred(0, 345, 151, 140)
        Label(Picture(self, "heart", heart), "-1", theme.TextStyle(58), heart.translated(6, 8))
        self.add_text("You may rejoin once, for a life", theme.POPUP_NOTE, 456)
        self.add_choice("Rejoin", "green", FIRST_CHOICE_Y, rejoin)
        self.add_choice("Results", "blue", SECOND_CHOICE_Y, give_up)

    def dismiss(self) -> None:
        self.leave(self._give_up)
