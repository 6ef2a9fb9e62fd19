"""The quiet line that says who has come or gone, among other things."""

from collections import deque
from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.protocol.online.room_state import Member
from eatgrow.ui.render import art, theme
from eatgrow.ui.render.fitted_text import FittedText
from eatgrow.ui.render.items import centred, rounded
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.widgets.labels import Label

TEXT = TextStyle(18, tracking=0)
LINE = centred(0, 0, 400, 34)
PADDING, ICON = 14, 28
SECONDS, HURRIED_SECONDS = 3.5, 1.5  # for a line, and for one that others are waiting behind
MOST_WAITING = 3


def changes_between(before: Sequence[Member], after: Sequence[Member], own: int) -> list[str]:
    """Returns a sentence for each kind of change among the people at other computers than `own`."""
    was, now = ({m.id: m for m in members if m.computer != own} for members in (before, after))
    stayed = [(was[key], now[key]) for key in now if key in was]
    changes = {
        "joined": [now[key] for key in now if key not in was and not now[key].watching],
        "came to watch": [now[key] for key in now if key not in was and now[key].watching],
        "left": [was[key] for key in was if key not in now],
        "lost the connection": [new for old, new in stayed if new.cut_off > old.cut_off],
        "came back": [new for old, new in stayed if new.cut_off < old.cut_off],
        "switched to watching": [new for old, new in stayed if new.watching > old.watching],
        "joined in": [new for old, new in stayed if new.watching < old.watching],
    }
    return [f"{_names(members)} {deed}" for deed, members in changes.items() if members]


def _names(members: Sequence[Member]) -> str:
    names = [each.person.name for each in members]
    return " and ".join(names) if len(names) < 3 else f"{names[0]} and {len(names) - 1} others"


class NoticeLine(Label):
    """It shows one line at a time, so that a crowd makes no clutter. Its position is its centre."""

    def __init__(self, parent: QGraphicsItem) -> None:
        super().__init__(parent, "", TEXT, LINE)
        self._waiting: deque[tuple[str, str, float]] = deque(maxlen=MOST_WAITING)
        self._age = self._at_least = 0.0
        self._icon = ""
        self.hide()

    def say(self, text: str, icon: str = "", at_least: float = HURRIED_SECONDS) -> None:
        self._waiting.append((text, icon, at_least))

    def hush(self) -> None:
        self._waiting.clear()
        self.show_line("")

    def tick(self, seconds: float) -> None:
        self._age += seconds
        if not self.text or self._age >= max(self._at_least, 0 if self._waiting else SECONDS):
            text, icon, self._at_least = self._waiting.popleft() if self._waiting else ("", "", 0)
            self._age = 0
            self.show_line(text, icon)

    def show_line(self, text: str, icon: str = "") -> None:
        if (text, icon) != (self.text, self._icon):
            self.text, self._icon = text, icon
            around = 2 * PADDING + ICON * bool(icon)
            ink = FittedText(text, TEXT, LINE.adjusted(0, 0, -around, 0)).ink
            self.set_box(centred(0, 0, ink.width() + around + 4, LINE.height()))
            self.setVisible(bool(text))
            self.update()

    def fitted_text(self) -> FittedText:
        inside = self.box.adjusted(PADDING + ICON * bool(self._icon), 0, -PADDING, 0)
        return FittedText(self.text, self.style, inside)

    def draw(self, painter: QPainter) -> None:
        painter.fillPath(rounded(self.box, self.box.height() / 2), QColor(theme.HUD_PANEL))
        if self._icon:
            art.vector(self._icon).render(painter, QRectF(self.box.left() + 10, -13, 26, 26))
        super().draw(painter)
