"""The column of the editor's tools, and the note that stands beside a problem."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.levels.format.kinds import Values
from eatgrow.rules.geometry import Point, clamp
from eatgrow.ui.features.editor.pieces import with_values
from eatgrow.ui.features.editor.plan import PieceItem
from eatgrow.ui.features.editor.tools import TOOLS, new_piece
from eatgrow.ui.field import colors
from eatgrow.ui.field.colors import Palette
from eatgrow.ui.render import theme
from eatgrow.ui.render.items import PaintedItem, centred, descendants, rounded
from eatgrow.ui.render.lettering import Lettering, wrapped
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.stage import Stage
from eatgrow.ui.widgets.buttons import Button, CheckFace
from eatgrow.ui.widgets.labels import Paragraph
from eatgrow.ui.widgets.rows import draw_tile

FIRST_TOOL, PITCH = QRectF(18, 96, 84, 78), 85
TOOL_NAME = TextStyle(15, theme.INK, tracking=0)
PROBLEM_TEXT = TextStyle(17, tracking=0)
SAMPLES: dict[str, Values] = {  # smaller than a tool makes them, to fit on its button
    "Food": {"radius": 90, "pellets": 14},
    "Current": {"box": [30, 60, 300, 270]},
    "Fence": {"to": [210, 0], "gap": 20},
}


class ToolButton(Button):
    face_kind = CheckFace

    def __init__(self, parent: QGraphicsItem, stage: Stage, name: str, index: int) -> None:
        super().__init__(parent, stage.feedback, name, FIRST_TOOL.translated(0, PITCH * index))
        piece = with_values(
            new_piece(TOOLS[name], {"side": 2000}, Point(0, 0)), SAMPLES.get(name, {})
        )
        sample = PieceItem(self, piece, Palette(color_blind=stage.palette.color_blind), least=0)
        size = 36 if piece.section in ("beasts", "rivals") else 42
        sample.setScale(min(size / piece.box.height, 64 / piece.box.width))
        sample.setPos(self.face_box.center() - QPointF(0, 10) - sample.box.center())
        for part in (sample, *descendants(sample)):
            part.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def shape(self) -> QPainterPath:
        return rounded(self.face_box, 16)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        draw_tile(self, painter)
        if self.face.isChecked():
            painter.strokePath(self.shape(), QPen(QColor(theme.CHOSEN).lighter(140), 7))
        Lettering(self.text, TOOL_NAME, centred(box.center().x(), box.bottom() - 14, 76, 20)).draw(
            painter
        )


class ProblemBubble(PaintedItem):
    """It lets presses through."""

    def __init__(self, parent: QGraphicsItem, text: str, cause: QRectF, room: QRectF) -> None:
        """To the left of its cause, or to the right if there is no room."""
        box = centred(
            cause.left() - 166,
            cause.center().y(),
            300,
            22 * len(wrapped(text, PROBLEM_TEXT, 276)) + 22,
        )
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
        painter.drawPolygon(
            [QPointF(edge, y - 11), QPointF(edge + 14 * self._side, y), QPointF(edge, y + 11)]
        )
