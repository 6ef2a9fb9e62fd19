"""All that is new each day: the challenge and the missions, and a calendar of the season."""

from datetime import date, timedelta

from PySide6.QtCore import QRectF

from eatgrow.profile.progress.missions import missions_on
from eatgrow.protocol.contests import Daily
from eatgrow.rules.economy.bonus import season_start
from eatgrow.ui.features.daily.calendar import Month
from eatgrow.ui.features.daily.challenge_card import ChallengeCard
from eatgrow.ui.features.daily.mission_cards import MissionCards
from eatgrow.ui.render import theme
from eatgrow.ui.render.changes import ChangeDetector
from eatgrow.ui.render.draw_queue import Job
from eatgrow.ui.render.items import Group, centred
from eatgrow.ui.stage import Stage
from eatgrow.ui.widgets.buttons import PillButton
from eatgrow.ui.widgets.controls import Action
from eatgrow.ui.widgets.labels import Label
from eatgrow.ui.widgets.popup import BUILD_STEP, Popup

CHALLENGE_BOX = QRectF(-460, 246, 400, 360)
MISSIONS_BOX = QRectF(-44, 246, 504, 360)
FIRST_MONTH = QRectF(-462, 268, 302, 314)
HEADING_Y, BUTTONS_Y = 216, 670


class DailyPopup(Popup):
    wide = True

    def __init__(self, stage: Stage, daily: Daily, start: Action) -> None:
        super().__init__(stage.context, "Daily")
        self._account = stage.account
        self._daily = daily
        self.months: list[Month] = []
        self._page = Group(self)
        self._shows_calendar = False
        self._shown = ChangeDetector()
        box = centred(CHALLENGE_BOX.center().x(), BUTTONS_Y, 340, 92)
        self.add_choice("start", "Start", "green", box, start)
        box = centred(MISSIONS_BOX.center().x(), BUTTONS_Y, 250, 70)
        self._turn = PillButton(self, "calendar", "Calendar", box, "blue").on_click(self._turn_page)
        self._built = False

    def build(self) -> Job:
        self._shown.changed(self._shows_calendar, today := self._account.clock.today())
        self._add_challenge()
        yield BUILD_STEP
        self._add_missions(today)
        self._built = True
        yield BUILD_STEP

    def refresh(self, seconds: float) -> None:
        today = self._account.clock.today()
        if self._built and self._shown.changed(self._shows_calendar, today):
            self._page.discard()
            self._page = Group(self)
            self._turn.set_text("Today" if self._shows_calendar else "Calendar")
            if self._shows_calendar:
                self._fill_calendar()
            else:
                self._add_challenge()
                self._add_missions(today)

    def _turn_page(self) -> None:
        self._shows_calendar = not self._shows_calendar

    def _add_challenge(self) -> None:
        self._add_heading("Today's Challenge", CHALLENGE_BOX)
        ChallengeCard(self._page, self._daily, self._account.profile, CHALLENGE_BOX)

    def _add_missions(self, today: date) -> None:
        self._add_heading("Today's Missions", MISSIONS_BOX)
        missions = missions_on(self._account.profile, today)
        MissionCards(self._page, missions, MISSIONS_BOX)

    def _add_heading(self, text: str, over: QRectF) -> None:
        Label(self._page, text, theme.POPUP_TEXT, centred(over.center().x(), HEADING_Y, 360, 42))

    def _fill_calendar(self) -> None:
        page, day, scores = self._page, self._daily.day, self._account.profile.daily_scores
        Label(page, "Your Scores This Season", theme.POPUP_TEXT, centred(0, HEADING_Y + 8, 700, 42))
        self.months = []
        for index in range(3):
            first = (season_start(day) + timedelta(days=31 * index)).replace(day=1)
            box = FIRST_MONTH.translated(index * 311, 0)
            self.months.append(Month(page, box, first, day, scores))
