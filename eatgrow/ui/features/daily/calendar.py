"""A month of daily challenges."""

from calendar import Calendar
from collections.abc import Mapping
from datetime import date

from PySide6.QtCore import QLocale, QRectF
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.ui.render import theme
from eatgrow.ui.render.fitted_text import draw_text
from eatgrow.ui.render.items import rounded
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.text.formats import short_amount
from eatgrow.ui.widgets.labels import Label
from eatgrow.ui.widgets.tables import InsetPanel

CALENDAR_DAY = TextStyle(15, theme.SOFT_INK, tracking=0)
CALENDAR_PLAYED_DAY = TextStyle(12, tracking=0)
CALENDAR_SCORE = TextStyle(19)
DAY_SIDE = 41
TITLE_HEIGHT, WEEKDAYS_HEIGHT = 38, 20
WEEKDAYS = "MTWTFSS"


class Month(InsetPanel):
    """A day that was played shows its best score, and a missed day has no mark."""

    def __init__(
        self,
        parent: QGraphicsItem,
        box: QRectF,
        first: date,
        today: date,
        scores: Mapping[str, int],
    ) -> None:
        super().__init__(parent, box)
        self._today = today
        self._left = box.center().x() - 3.5 * DAY_SIDE
        self._weeks = Calendar().monthdayscalendar(first.year, first.month)
        self._first = first
        days = [first.replace(day=day) for week in self._weeks for day in week if day]
        self.scores = {day: scores[str(day)] for day in days if str(day) in scores}
        title = QRectF(box.left(), box.top() + 6, box.width(), TITLE_HEIGHT - 6)
        Label(self, QLocale.c().monthName(first.month), theme.CARD_TITLE, title)

    def draw(self, painter: QPainter) -> None:
        super().draw(painter)
        top = self.box.top() + TITLE_HEIGHT
        for column, letter in enumerate(WEEKDAYS):
            box = QRectF(self._left + column * DAY_SIDE, top, DAY_SIDE, WEEKDAYS_HEIGHT)
            draw_text(painter, letter, CALENDAR_DAY, box)
            for row, week in enumerate(self._weeks):
                if week[column]:
                    square = QRectF(box.left(), box.bottom() + row * DAY_SIDE, DAY_SIDE, DAY_SIDE)
                    day = self._first.replace(day=week[column])
                    self._draw_day(painter, day, square.adjusted(1.5, 1.5, -1.5, -1.5))

    def _draw_day(self, painter: QPainter, day: date, box: QRectF) -> None:
        score, square = self.scores.get(day), rounded(box, 8)
        if day <= self._today or score:
            painter.fillPath(square, QColor(theme.PLAYED if score else theme.TILE))
        if day == self._today:
            painter.strokePath(square, QPen(QColor(theme.CHOSEN), 4))
        if score:
            number, figure = box.adjusted(0, 2, 0, -22), box.adjusted(2, 14, -2, -2)
            draw_text(painter, str(day.day), CALENDAR_PLAYED_DAY, number)
            draw_text(painter, short_amount(score), CALENDAR_SCORE, figure)
        else:
            draw_text(painter, str(day.day), CALENDAR_DAY, box)
