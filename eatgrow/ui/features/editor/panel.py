"""The editor's panel: the values of the selected piece, or else of the level."""

from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsItem, QGraphicsSceneMouseEvent

from eatgrow.levels.errors import KeyPath
from eatgrow.profile.levels.library import STARTER_NAME
from eatgrow.ui.features.editor.fields import DialField, Field, TextField
from eatgrow.ui.features.editor.pages import PAGES, TABS, page_fields, piece_fields, piece_name
from eatgrow.ui.features.editor.pieces import Piece
from eatgrow.ui.features.editor.session import EditSession
from eatgrow.ui.input.name_field import NameField
from eatgrow.ui.render import theme
from eatgrow.ui.render.changes import ChangeDetector
from eatgrow.ui.render.items import Group, centred
from eatgrow.ui.render.scaled_view import HEIGHT
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.stage import Stage
from eatgrow.ui.widgets.buttons import PillButton
from eatgrow.ui.widgets.controls import Control
from eatgrow.ui.widgets.dial import Dial
from eatgrow.ui.widgets.labels import Label
from eatgrow.ui.widgets.plates import HudPanel

WIDTH, TOP = 304, 84
FIRST_ROW, PITCH = QRectF(14 - WIDTH, 208, WIDTH - 36, 56), 62
HEADING = TextStyle(22, theme.CAPTION, tracking=0)


class PanelBackground(HudPanel):
    def mousePressEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        """Takes the press, so that it does not reach the canvas behind."""


class ClearedText(NamedTuple):
    """A text that was cleared, perhaps only to be typed afresh in the same place."""

    name: str
    values_before: dict[str, Any]
    text_before: str
    text_after: str


class Panel(Group):
    """The panel's origin is the upper right corner of the window."""

    def __init__(self, parent: QGraphicsItem, session: EditSession, stage: Stage) -> None:
        super().__init__(parent)
        self._session = session
        self._stage = stage
        PanelBackground(self, QRectF(-WIDTH, TOP, WIDTH - 8, HEIGHT - TOP - 8))
        self.tabs: dict[str, PillButton] = {}
        for index, name in enumerate(PAGES):
            row, column = divmod(index, 2)
            box = QRectF(14 - WIDTH + 137 * column, TOP + 12 + 54 * row, 131, 46)
            self.tabs[name] = tab = PillButton(self, name, TABS[name], box, "wood")
            tab.clicked.connect(partial(self._turn_to, name))
        self._heading = Label(self, "", HEADING, centred(FIRST_ROW.center().x(), 220, 260, 30))
        self._sheet = Group(self)
        self._rows: dict[str, Dial | NameField] = {}
        self._fields: dict[str, Field] = {}
        self._page, self._text = ChangeDetector(), ChangeDetector()
        self._cleared: ClearedText | None = None

    def cause_of(self, place: KeyPath) -> Control | None:
        """Returns the row that sets a place, or else the tab that leads to it."""
        place = ("goal",) if place in (("rivals",), ("beasts",)) else place

        def sets(field: Field) -> bool:
            return bool(place) and field.place[: len(place)] == place

        rows = (self._rows[name] for name, field in self._fields.items() if sets(field))
        values = self._session.values
        tabs = (tab for name, tab in self.tabs.items() if any(map(sets, page_fields(name, values))))
        return next(rows, None) or next(tabs, None)

    def refresh(self) -> None:
        session, piece = self._session, self._session.piece
        shown, values = (session.text, session.selected, session.page), session.values
        if self._is_retyping() or not self._text.changed(*shown):
            return
        fields = piece_fields(piece, values) if piece else page_fields(session.page, values)
        self._heading.set_text(piece_name(piece) if piece else "")
        self._fields = {field.name: field for field in fields}
        if self._page.changed(session.selected, session.page):
            self._new_sheet(piece)
        for name in self._rows.keys() - self._fields.keys():
            (row := self._rows.pop(name)).hide()
            row.deleteLater()
        for index, (name, field) in enumerate(self._fields.items()):
            box = FIRST_ROW.translated(0, PITCH * index + 34 * bool(piece))
            self._rows[name] = self._rows.get(name) or self._add_row(field, box)
            self._show_row(self._rows[name], field, box)

    def _is_retyping(self) -> bool:
        """While a cleared text is retyped the rows stay, or the next hint would move up."""
        if emptied := self._cleared:
            row = self._rows.get(emptied.name)
            in_use = isinstance(row, NameField) and (row.hasFocus() or row.spelling)
            if not (in_use and self._session.text == emptied.text_after):
                self._cleared, self._text = None, ChangeDetector()
        return self._cleared is not None

    def _turn_to(self, page: str) -> None:
        self._session.page, self._session.selected, self._cleared = page, None, None

    def _new_sheet(self, piece: Piece | None) -> None:
        self._sheet.discard()
        self._sheet, self._rows, session = Group(self), {}, self._session
        for name, tab in self.tabs.items():
            tab.set_color("blue" if name == session.page and not piece else "wood")
        if piece and piece.place:  # A level has exactly one start.
            left = QRectF(14 - WIDTH, HEIGHT - 76, 131, 50)
            duplicate = PillButton(self._sheet, "duplicate", "Duplicate", left, "green")
            delete = PillButton(self._sheet, "delete", "Delete", left.translated(137, 0), "orange")
            duplicate.clicked.connect(session.duplicate)
            delete.clicked.connect(session.delete)

    def _add_row(self, field: Field, box: QRectF) -> Dial | NameField:
        """Rows stay while their page does, so that typing and the focus ring go on undisturbed."""
        name, caption = field.name, field.caption
        if isinstance(field, TextField):
            row = NameField(self._sheet, name, caption, box, longest=field.longest)
            row.field.setPlaceholderText(caption)
            row.stand_in = STARTER_NAME
            row.edited.connect(lambda text: self._set(name, text or None))
            return row
        return Dial(self._sheet, name, caption, box, partial(self._turn, name))

    def _show_row(self, row: Dial | NameField, field: Field, box: QRectF) -> None:
        if isinstance(row, Dial) and isinstance(field, DialField):
            row.set_box(box)
            row.set_text(field.caption)
            row.show_value(field.shown(self._session.values))
        elif isinstance(row, NameField):
            row.setPos(box.topLeft())
            row.show_value(field.value(self._session.values) or "")

    def _turn(self, name: str, step: int) -> None:
        self.refresh()
        if isinstance(field := self._fields.get(name), DialField):
            finely = self._stage.window.shift_held
            self._set(name, field.turned(self._session.values, step, finely))

    def _set(self, name: str, value: Any) -> None:
        if not (field := self._fields.get(name)):
            return
        session, values, text = self._session, self._session.values, self._session.text
        if self._is_retyping() and self._cleared and self._cleared.name == name:
            values, text = self._cleared.values_before, self._cleared.text_before
        value = "" if value is None and field.place == ("name",) else value
        session.change(name, field.changes(values, value), chained=True, base=text)
        emptied = isinstance(field, TextField) and value is None
        self._cleared = ClearedText(name, values, text, session.text) if emptied else None
        self._stage.motion.woke.emit()
