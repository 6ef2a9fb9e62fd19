"""The red note that stands beside whatever keeps a level from being saved."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.levels.errors import Code, LevelError
from eatgrow.levels.format.kinds import Values, as_choice
from eatgrow.rules.geometry import clamp
from eatgrow.ui.field import colors
from eatgrow.ui.render.fitted_text import wrapped
from eatgrow.ui.render.items import PaintedItem, centred
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.text.beast_text import beast_name
from eatgrow.ui.text.level_errors import level_error_text
from eatgrow.ui.widgets.labels import Paragraph

PROBLEM_TEXT = TextStyle(17, tracking=0)
GOAL_NEEDS = {
    **dict.fromkeys(("hunt", "outlast"), "Mark 1 to 6 rivals for this goal"),
    "topple": "Mark exactly one rival for this goal",
    "defeat": "Place a boss for this goal",
    "bee": "Place a bumblebee for this goal",
}


def problem_text(error: LevelError, level: Values) -> str:
    """Returns the reader's message without the table's name, since the bubble points at it."""
    goal, place = as_choice(level["goal"]), error.place
    lacking = (Code.NEEDS_MARKED, Code.NEEDS_ONE_MARKED, Code.NEEDS_BOSS, Code.NEEDS_BEE)
    if error.mistake.code in lacking:
        return GOAL_NEEDS.get(goal) or level_error_text(error)
    if error.mistake.code is Code.BOSS_UNBEATABLE:
        values = error.mistake.values
        boss = beast_name(str(values["kind"]))
        return f"{boss} can be beaten only with {values['needs']}. Add some to the level"
    last_key = max((n for n, part in enumerate(place) if isinstance(part, str)), default=0)
    text = level_error_text(LevelError(error.mistake, place[last_key:])).replace("_", " ")
    return text[:1].upper() + text[1:]


class ProblemBubble(PaintedItem):
    """Presses pass through the bubble to whatever is behind it."""

    def __init__(self, parent: QGraphicsItem, text: str, cause: QRectF, room: QRectF) -> None:
        """The bubble stands to the left of its cause, or to the right if there is no room."""
        height = 22 * len(wrapped(text, PROBLEM_TEXT, 276)) + 22
        box = centred(cause.left() - 166, cause.center().y(), 300, height)
        if box.left() < room.left():
            box.moveLeft(cause.right() + 16)
        box.moveLeft(clamp(box.left(), room.left(), room.right() + 8 - box.width()))
        box.moveTop(clamp(box.top(), room.top(), room.bottom() - box.height()))
        super().__init__(parent, box.adjusted(-14, 0, 14, 0))
        self._bubble, self._side = box, 1 if cause.center().x() > box.center().x() else -1
        self._tip_y = clamp(cause.center().y(), box.top() + 22, box.bottom() - 22)
        self.paragraph = Paragraph(self, text, PROBLEM_TEXT, box.adjusted(12, 6, -12, -6))

    def draw(self, painter: QPainter) -> None:
        box, y = self._bubble, self._tip_y
        edge = box.center().x() + self._side * (box.width() / 2 - 1)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colors.THREAT).darker(135))
        painter.drawRoundedRect(box, 12, 12)
        tip = QPointF(edge + 14 * self._side, y)
        painter.drawPolygon([QPointF(edge, y - 11), tip, QPointF(edge, y + 11)])
