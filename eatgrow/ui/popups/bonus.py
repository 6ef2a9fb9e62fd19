"""The Daily Bonus popup. The coins are paid as it opens, so Claim only closes it."""

from eatgrow.profile.account import Bonus
from eatgrow.rules.bonus import day_of_season, season_name
from eatgrow.ui import theme
from eatgrow.ui.items.base import centred
from eatgrow.ui.items.labels import Picture
from eatgrow.ui.motion import Motion
from eatgrow.ui.popups.base import Popup


class BonusPopup(Popup):
    def __init__(self, motion: Motion, bonus: Bonus) -> None:
        super().__init__(motion, "Daily Bonus")
        day = f"{season_name(bonus.day)}, day {day_of_season(bonus.day)}"
        self.add_text(day, theme.POPUP_NOTE, 205)
        self.pile = Picture(self, "coins", centred(0, 330, 289, 189))
        self.amount = self.add_text(f"{bonus.coins:,}", theme.POPUP_AMOUNT, 472)
        self.add_text("coins", theme.POPUP_TEXT, 528)
        if bonus.already_paid:
            self.add_text("Already collected", theme.POPUP_NOTE, 570)
        self.add_choice("Claim", "green", 652)
