"""Today's challenge, and the calendar of the season."""

from collections.abc import Mapping
from datetime import date, timedelta

from PySide6.QtCore import QRectF

from eatgrow.levels.daily import daily_level
from eatgrow.rules.economy.bonus import season_start
from eatgrow.ui.features.daily.calendar import Month
from eatgrow.ui.render import theme
from eatgrow.ui.render.items import centred
from eatgrow.ui.text import level_text
from eatgrow.ui.text.formats import short_amount
from eatgrow.ui.widgets.controls import Action, UiContext
from eatgrow.ui.widgets.labels import Label, Paragraph
from eatgrow.ui.widgets.popup import Popup

FIRST_MONTH = QRectF(-462, 292, 302, 314)


class DailyPopup(Popup):
    wide = True

    def __init__(
        self, context: UiContext, day: date, scores: Mapping[str, int], start: Action
    ) -> None:
        super().__init__(context, "Daily Challenge")
        level, best = daily_level(day), scores.get(day.isoformat())
        twist = " and ".join(level_text.twist_names(level))
        Label(self, f"Today: {twist}", theme.POPUP_HEADING, centred(0, 218, 820, 52))
        Label(self, level_text.goal_text(level), theme.POPUP_NOTE, centred(0, 262, 900, 36))
        self.months = []
        for index in range(3):
            first = (season_start(day) + timedelta(days=31 * index)).replace(day=1)
            box = FIRST_MONTH.translated(index * 311, 0)
            self.months.append(Month(self, box, first, day, scores))
        self.add_choice("start", "Start", "green", 668, start)
        played = f"Best today: {short_amount(best)}" if best else "Not played yet"
        Label(self, played, theme.POPUP_NOTE, centred(-324, 666, 260, 36))
        terms = "The same for everyone.\nBeating your best pays."
        Paragraph(self, terms, theme.POPUP_SMALL, centred(324, 666, 260, 60))
