"""A small map of the whole field."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.protocol.frame import Frame
from eatgrow.rules.geometry import clamp
from eatgrow.ui.field import colors
from eatgrow.ui.field.field_view import FieldView
from eatgrow.ui.field.scenery.ground import fill_between, rect_of
from eatgrow.ui.render import art, theme
from eatgrow.ui.render.items import PaintedItem, centred
from eatgrow.ui.widgets.plates import HudPanel


class Minimap(PaintedItem):
    """Shows the view, mines, leaders, people and teammates. Its position is its lower right."""

    SIDE = 170
    LEADERS = 5

    def __init__(self, parent: QGraphicsItem, views: Sequence[FieldView]) -> None:
        super().__init__(parent, QRectF(-self.SIDE, -self.SIDE, self.SIDE, self.SIDE))
        self._views = views
        self.chart = self.box.adjusted(9, 9, -9, -9)
        HudPanel(self, self.box).setFlag(QGraphicsItem.GraphicsItemFlag.ItemStacksBehindParent)

    def draw(self, painter: QPainter) -> None:
        frame = self._views[0].viewpoint.frame
        scale = self.chart.width() / frame.field.side
        painter.translate(self.chart.topLeft())
        painter.scale(scale, scale)
        self._draw_field(painter, frame, scale)
        self._draw_contestants(painter, frame, scale)

    def _draw_field(self, painter: QPainter, frame: Frame, scale: float) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        whole = QRectF(0, 0, frame.field.side, frame.field.side)
        for view in self._views:
            painter.fillRect(view.view & whole, QColor(colors.MAP_VIEW))
        if (field := rect_of(frame.bounds)) != whole:
            fill_between(painter, whole, field, QColor(theme.HUD_PANEL))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(QColor(colors.GOLD).darker(120))
        for feast in frame.feasts():
            painter.drawEllipse(QPointF(feast.x, feast.y), feast.radius, feast.radius)
        painter.setBrush(QColor(colors.POST_TOP))
        for x, y, radius in frame.field.posts:
            painter.drawEllipse(QPointF(x, y), radius, radius)
        dot, color = (3 if len(frame.mines) < 80 else 1.5) / scale, QColor(colors.MAP_MINE)
        for mine in frame.mines:
            painter.fillRect(QRectF(mine.x - dot / 2, mine.y - dot / 2, dot, dot), color)
        painter.setBrush(self._views[0].palette.fill(colors.THREAT).lighter(125))
        for boss in frame.bosses():
            painter.drawEllipse(QPointF(boss.x, boss.y), boss.radius, boss.radius)
        painter.setPen(QPen(QColor(colors.GHOST).lighter(125), 2 / scale))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for piece in self._views[0].ghost.pieces[:1]:
            painter.drawEllipse(QPointF(piece.x, piece.y), 5 / scale, 5 / scale)

    def _notable(self, frame: Frame) -> list[int]:
        cast, ranking = frame.cast, [each.id for each in frame.ranking()]
        viewer = cast[self._views[0].viewpoint.viewer]
        return [
            *ranking[: self.LEADERS],
            *(each.id for each in cast if each.marked),
            *frame.players,
            *(each for each in ranking if viewer.is_mate_of(cast[each])),
        ]

    def _draw_contestants(self, painter: QPainter, frame: Frame, scale: float) -> None:
        viewers, main = [view.viewpoint.viewer for view in self._views], self._views[0]
        painter.setPen(Qt.PenStyle.NoPen)
        for marked in (*(each for each in self._notable(frame) if each not in viewers), *viewers):
            if marked in viewers:
                painter.setPen(QPen(QColor(theme.WHITE), 2 / scale))
            if (contestant := frame.contestants[marked]).cells:
                radius = clamp(contestant.size, 4 / scale, 8 / scale)
                painter.setBrush(main.palette.fill(colors.HUES[frame.cast[marked].hue]))
                painter.drawEllipse(QPointF(contestant.x, contestant.y), radius, radius)
        if main.cells.leader is not None and (leader := frame.contestants[main.cells.leader]).cells:
            crown = centred(leader.x, leader.y - 12 / scale, 15 / scale, 12 / scale)
            art.vector("crown").render(painter, crown)
