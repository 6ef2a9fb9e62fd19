"""The Daily Bonus popup. The coins are paid as it opens, so Claim only closes it."""

import math
from collections.abc import Container
from datetime import date, timedelta

from PySide6.QtCore import QLocale

from eatgrow.profile.account import Bonus
from eatgrow.rules.economy.bonus import SEASON_MONTHS, daily_bonus, day_of_season, season_start
from eatgrow.ui.render import theme
from eatgrow.ui.render.items import centred
from eatgrow.ui.text.formats import short_amount
from eatgrow.ui.widgets.controls import UiContext
from eatgrow.ui.widgets.labels import Picture
from eatgrow.ui.widgets.popup import Popup

SEASONS = dict(zip(SEASON_MONTHS, ("Spring", "Summer", "Autumn", "Winter"), strict=True))


class BonusPopup(Popup):
    seconds_left = math.inf  # until it closes by itself

    def __init__(self, context: UiContext, bonus: Bonus, paid_dates: Container[str]) -> None:
        super().__init__(context, "Daily Bonus")
        day = f"{season_name(bonus.day)}, day {day_of_season(bonus.day)}"
        self.add_text(day, theme.POPUP_NOTE, 205)
        self.pile = Picture(self, "coins", centred(0, 330, 289, 189))
        self.amount = self.add_text(f"{bonus.coins:,}", theme.POPUP_AMOUNT, 472)
        self.add_text("coins", theme.POPUP_TEXT, 528)
        if bonus.already_paid:
            self.add_text("Already collected", theme.POPUP_NOTE, 566)
            self.add_text(_next_bonus(bonus.day, paid_dates), theme.POPUP_SMALL, 597)
        self.add_choice("claim", "Claim", "green", 668 if bonus.already_paid else 652)

    def refresh(self, seconds: float) -> None:
        self.seconds_left -= seconds
        if self.seconds_left <= 0:
            self.leave()


def season_name(day: date) -> str:
    return SEASONS[season_start(day).month]


def _next_bonus(today: date, paid_dates: Container[str]) -> str:
    day = tomorrow = today + timedelta(1)
    while day.isoformat() in paid_dates:  # Later days are paid if the clock has been ahead.
        day += timedelta(1)
    when = "at midnight" if day == tomorrow else f"on {day.day} {QLocale.c().monthName(day.month)}"
    return f"Next: {short_amount(daily_bonus(day))} coins {when}"
