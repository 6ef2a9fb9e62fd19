"""A table of the people in a room, with each one's place, points and delay."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem
from shiboken6 import delete

from eatgrow.ui.features.together.card import portrait_of
from eatgrow.ui.features.together.online_round.score_rows import SLOW_DELAY, ScoreRow
from eatgrow.ui.field.bodies.cells import look_of, portrait
from eatgrow.ui.field.bodies.faces import Expression
from eatgrow.ui.field.colors import Palette
from eatgrow.ui.render import theme
from eatgrow.ui.render.fitted_text import CENTRE, LEFT, RIGHT
from eatgrow.ui.render.items import Group, PaintedItem
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.text.formats import ordinal
from eatgrow.ui.widgets.labels import Label

PER_COLUMN = 8
PER_PAGE = 2 * PER_COLUMN
HEADINGS_HEIGHT, TALLEST_ROW, GAP = 26, 84, 3
GAINED, ALERT = "#067a1c", "#a50d10"


class Column(NamedTuple):
    """Its left and width are shares of a row's width."""

    heading: str
    left: float
    width: float
    align: float = CENTRE


# The place, the name, the detail, the gain, the points and the delay.
WIDE = (
    Column("Place", 0.01, 0.09),
    Column("", 0.2, 0.28, LEFT),
    Column("", 0.49, 0.17, LEFT),
    Column("", 0.67, 0.08, RIGHT),
    Column("Points", 0.76, 0.1),
    Column("Delay", 0.87, 0.11),
)
NARROW = (
    Column("Place", 0.01, 0.13),
    Column("", 0.24, 0.35, LEFT),
    Column("", 0.6, 0.2),
    Column("", 0.59, 0.1, RIGHT),
    Column("Points", 0.68, 0.14),
    Column("Delay", 0.82, 0.16),
)


def pages_of(rows: Sequence[ScoreRow]) -> list[list[ScoreRow]]:
    """This computer's people are on every page, in their order among the others.

    Teams share each page, as one large team would otherwise fill it.
    """
    others = _teams_in_turn([row for row in rows if not row.is_own])
    room = PER_PAGE - (len(rows) - len(others))
    pages = [others[start : start + room] for start in range(0, len(others), room)] or [[]]
    return [[row for row in rows if row.is_own or row in page] for page in pages]


def _teams_in_turn(rows: Sequence[ScoreRow]) -> list[ScoreRow]:
    """Returns each team's first row, then each team's second, and so on. The unplaced come last."""
    teams: defaultdict[int | None, list[ScoreRow]] = defaultdict(list)
    for row in rows:
        if row.place:
            teams[row.person.team].append(row)
    placed = [row for turn in zip_longest(*teams.values()) for row in turn if row]
    return placed + [row for row in rows if not row.place]


def _box_of(column: Column, row: QRectF) -> QRectF:
    left = row.left() + column.left * row.width()
    return QRectF(left, row.top(), column.width * row.width(), row.height())


class RowItem(PaintedItem):
    def __init__(self, parent: QGraphicsItem, box: QRectF, is_wide: bool, palette: Palette) -> None:
        super().__init__(parent, box)
        self._is_wide, self._palette = is_wide, palette
        self._size = round(min(30, (0.56 if is_wide else 0.5) * box.height()))
        self._labels = [
            Label(self, "", theme.CARD_TEXT, _box_of(column, box), column.align)
            for column in (WIDE if is_wide else NARROW)
        ]
        self.cell_x = box.left() + box.width() * (0.145 if is_wide else 0.185)
        self._cell: QGraphicsItem | None = None
        self.row: ScoreRow | None = None
        self.hide()

    def show_row(self, row: ScoreRow) -> None:
        if row == (old := self.row):
            return
        self.row, size, small = row, self._size, max(15, round(0.74 * self._size))
        ink = theme.INK if row.delay is not None else theme.SOFT_INK
        is_slow = row.delay is None or row.delay >= SLOW_DELAY
        delay = row.absence if row.delay is None else f"{row.delay} ms"
        # In a narrow row, the detail takes the place of points that someone does not have.
        fields = (
            (ordinal(row.place) if row.place else "", size, ink),
            (row.person.name, size, ink),
            (row.detail * (self._is_wide or row.points is None), small, theme.SOFT_INK),
            (f"+{row.gain}" if row.gain else "", size, GAINED),
            ("" if row.points is None else str(row.points), size, ink),
            (delay, small, ALERT if is_slow else theme.SOFT_INK),
        )
        for label, (text, height, color) in zip(self._labels, fields, strict=True):
            label.set_text(text)
            label.set_style(TextStyle(height, color, tracking=0))
        if not old or (old.person, old.place == 1) != (row.person, row.place == 1):
            self._show_cell(row)
        if not old or old.is_own != row.is_own:
            self.show()
            self.update()

    def draw(self, painter: QPainter) -> None:
        is_own, corner = self.row and self.row.is_own, min(22, self.box.height() / 2.6)
        rim = QPen(QColor(theme.CHOSEN), 3.5) if is_own else QPen(QColor(theme.TILE_RIM), 2)
        rim.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        painter.setPen(rim)
        painter.setBrush(QColor(theme.WHITE if is_own else theme.TILE))
        painter.drawRoundedRect(self.box.adjusted(2, 2, -2, -2), corner, corner)

    def _show_cell(self, row: ScoreRow) -> None:
        if self._cell:
            delete(self._cell)
        look = look_of(portrait_of(row.person), self._palette, named=False)
        look.expression = Expression.CHEERING if row.place == 1 else None
        radius = min(0.36 * self.box.height(), 0.04 * self.box.width())
        self._cell = portrait(self, look, self.cell_x, self.box.center().y(), radius)


class ScoreTable(Group):
    """It shows up to a page of rows, in two columns if one would be too long."""

    def __init__(
        self, parent: QGraphicsItem, box: QRectF, palette: Palette, heading_color: str
    ) -> None:
        super().__init__(parent)
        self._box, self._palette = box, palette
        self._heading = TextStyle(17, heading_color, tracking=0)
        self._body = Group(self)
        self.items: list[RowItem] = []

    def show_rows(self, rows: Sequence[ScoreRow]) -> None:
        for _ in self.fill(rows):
            pass

    def fill(self, rows: Sequence[ScoreRow]) -> Iterator[None]:
        """Shows a row at each turn, as drawing them all would be too much for a frame of play."""
        if len(rows) != len(self.items):
            self._lay_out(len(rows), has_points=any(row.points is not None for row in rows))
        for item, row in zip(self.items, rows, strict=True):
            item.show_row(row)
            yield

    def _lay_out(self, count: int, has_points: bool) -> None:
        self._body.discard()
        self._body, self.items = Group(self), []
        box, columns = self._box, 1 if count <= PER_COLUMN else 2
        per_column = max(1, math.ceil(count / columns))
        width = (box.width() - 4 * GAP * (columns - 1)) / columns
        pitch = min(TALLEST_ROW, (box.height() - HEADINGS_HEIGHT) / per_column)
        top = box.center().y() - (pitch * per_column - HEADINGS_HEIGHT) / 2
        is_wide = width > 600
        for index in range(count):
            column, line = divmod(index, per_column)
            row = QRectF(box.left() + column * (width + 4 * GAP), top, width, pitch - GAP)
            place = row.translated(0, line * pitch)
            self.items.append(RowItem(self._body, place, is_wide, self._palette))
            if line == 0:
                over = QRectF(row.left(), top - HEADINGS_HEIGHT, width, HEADINGS_HEIGHT)
                for each in WIDE if is_wide else NARROW:
                    if each.heading == "Delay" or (each.heading and has_points):
                        Label(self._body, each.heading, self._heading, _box_of(each, over))
