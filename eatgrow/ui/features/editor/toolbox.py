"""The column of the editor's tools."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.levels.format.kinds import Values
from eatgrow.rules.geometry import Point
from eatgrow.ui.features.editor.pieces import with_values
from eatgrow.ui.features.editor.plan import PieceItem, WaterItem
from eatgrow.ui.features.editor.tools import TOOLS, new_piece
from eatgrow.ui.render import theme
from eatgrow.ui.render.fitted_text import draw_text
from eatgrow.ui.render.items import centred, descendants
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.stage import Stage
from eatgrow.ui.widgets.buttons import Button, CheckFace
from eatgrow.ui.widgets.rows import draw_tile

FIRST_TOOL, PITCH = QRectF(18, 96, 84, 78), 85
TOOL_NAME = TextStyle(15, theme.INK, tracking=0)
SAMPLES: dict[str, Values] = {  # smaller than a tool makes them, to fit on its button
    "food": {"radius": 90, "pellets": 14},
    "current": {"box": [0, 0, 480, 260]},
    "fence": {"to": [210, 0], "gap": 20},
}


class ToolButton(Button):
    corner = 16
    face_kind = CheckFace

    def __init__(self, parent: QGraphicsItem, stage: Stage, name: str, index: int) -> None:
        tool, box = TOOLS[name], FIRST_TOOL.translated(0, PITCH * index)
        super().__init__(parent, f"tool.{name}", tool.label, box)
        piece = with_values(new_piece(tool, {"side": 2000}, Point(0, 0)), SAMPLES.get(name, {}))
        sample = (
            WaterItem(self, [piece], dark=False)
            if piece.section == "currents"
            else PieceItem(self, piece, stage.light_palette, least=0)
        )
        size = 36 if piece.section in ("beasts", "rivals") else 42
        sample.setScale(min(size / piece.box.height, 64 / piece.box.width))
        sample.setPos(self.face_box.center() - QPointF(0, 10) - sample.box.center())
        for part in (sample, *descendants(sample)):
            part.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        draw_tile(self, painter)
        if self.backing_widget.isChecked():
            painter.strokePath(self.shape(), QPen(QColor(theme.CHOSEN).lighter(140), 7))
        draw_text(
            painter, self.text, TOOL_NAME, centred(box.center().x(), box.bottom() - 14, 76, 20)
        )
