"""A field for a name, or another short text."""

import string
from functools import partial

from PySide6.QtCore import QRectF, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QFont, QFontMetricsF, QPainterPath, QValidator
from PySide6.QtWidgets import QGraphicsItem, QGraphicsSceneMouseEvent, QLineEdit

from eatgrow.profile.checks import MAX_CODE_POINTS, fitted_name
from eatgrow.rules.text import LONGEST_NAME, UNNAMED, strip_unsafe
from eatgrow.ui.render import theme
from eatgrow.ui.render.items import rounded
from eatgrow.ui.widgets.controls import Control
from eatgrow.ui.widgets.focus import ARROWS, ENTER
from eatgrow.ui.widgets.rows import ROW_CORNER

SMALLEST_TEXT = 13  # A text that does not fit at this size scrolls.
LETTERS = string.ascii_lowercase + string.digits + "- "


class NameValidator(QValidator):
    """QLineEdit's own limit counts an emoji as two characters or more, and can cut one in half."""

    def __init__(self, parent: QLineEdit, longest: int) -> None:
        super().__init__(parent)
        self.fitted = partial(fitted_name, longest=longest)

    def validate(self, text: str, cursor: int) -> tuple[QValidator.State, str, int]:
        units = text.encode("utf-16-le", "surrogatepass")  # Qt counts the cursor in UTF-16 units.
        before, after = (
            strip_unsafe(part.decode("utf-16-le", "ignore"))[:MAX_CODE_POINTS]
            for part in (units[: 2 * cursor], units[2 * cursor :])
        )
        # What does not fit is taken from what was just typed or pasted, not from the name's end.
        while before and self.fitted(before + after) != before + after:
            before = before[:-1]
        cursor = len(before.encode("utf-16-le")) // 2
        return QValidator.State.Acceptable, self.fitted(before + after), cursor


class NameField(Control):
    """A real line edit, which brings selection, pasting and input methods."""

    edited = Signal(str)

    def __init__(
        self,
        parent: QGraphicsItem,
        name: str,
        label: str,
        box: QRectF,
        text: str = "",
        longest: int = LONGEST_NAME,
    ) -> None:
        super().__init__(parent, name)
        self.spelling = False
        self.stand_in: str | None = None  # a text that a click selects, for typing to replace
        self.field = field = QLineEdit(text, placeholderText=UNNAMED)
        field.setValidator(validator := NameValidator(field, longest))
        self._fitted = validator.fitted
        field.setAccessibleName(label)
        field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        field.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        field.setAttribute(Qt.WidgetAttribute.WA_TranslucentBackground)
        field.setStyleSheet(
            f"color: {theme.CHOSEN}; background: {theme.TILE}; border-radius: {ROW_CORNER}px;"
            f"border: 2px solid {theme.TILE_RIM}; padding: 0 8px"
        )
        field.textChanged.connect(self._report)  # textEdited misses what a screen reader puts in
        self.setWidget(field)
        self.setGeometry(box)
        field.textChanged.connect(self._fit)
        self._fit(text)

    def shape(self) -> QPainterPath:
        return rounded(self.rect(), ROW_CORNER)

    def show_value(self, text: str) -> None:
        if text != self.field.text().strip():
            with QSignalBlocker(self):
                self.field.setText(text)

    def mouseReleaseEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if self.field.text() == self.stand_in:
            self.field.selectAll()

    def type_with_pad(self, key: int) -> bool:
        """Spell with a pad: up and down change the last letter, right adds and left removes."""
        if key in (*ENTER, Qt.Key.Key_Escape) and (self.spelling or key in ENTER):
            self.spelling = not self.spelling
        elif not (self.spelling and key in ARROWS):
            return False
        else:
            self.field.setText(self._fitted(_spelt(self.field.text(), *ARROWS[Qt.Key(key)])))
        self.field.deselect()
        if self.spelling:
            self.field.cursorBackward(True)
        return True

    def _report(self, text: str) -> None:
        self.edited.emit(self._fitted(text.strip()))

    def _fit(self, text: str) -> None:
        font = QFont(theme.font(theme.SETTING_VALUE))
        room, needed = self.rect().width() - 36, QFontMetricsF(font).horizontalAdvance(text)
        font.setPixelSize(max(SMALLEST_TEXT, int(font.pixelSize() * room / max(room, needed))))
        self.field.setFont(font)


def _spelt(name: str, across: int, down: int) -> str:
    if across < 0:
        return name[:-1]
    if across or not name:
        letter = LETTERS[0]
    else:
        name, letter = name[:-1], LETTERS[(LETTERS.find(name[-1].lower()) + down) % len(LETTERS)]
    return name + (letter.upper() if name[-1:] in ("", " ") else letter)
