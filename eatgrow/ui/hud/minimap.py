"""A small map of the whole field."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.protocol.frame import Frame
from eatgrow.rules.geometry import clamp
from eatgrow.ui.field import colors
from eatgrow.ui.field.bodies.signs import Sign, sign_of
from eatgrow.ui.field.field_view import FieldView
from eatgrow.ui.field.scenery.ground import fill_between, rect_of
from eatgrow.ui.hud.places import MINIMAP_SIDE
from eatgrow.ui.render import art, theme
from eatgrow.ui.render.items import PaintedItem, centred
from eatgrow.ui.widgets.plates import HudPanel

OUTLINE = "#1e0d00"


class Minimap(PaintedItem):
    """Shows the view, mines, leaders, people and teammates. Its position is its lower right."""

    SIDE = MINIMAP_SIDE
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
        painter.save()
        painter.scale(scale, scale)
        self._draw_field(painter, frame, scale)
        painter.restore()
        self._draw_contestants(painter, frame, scale)

    def _draw_field(self, painter: QPainter, frame: Frame, scale: float) -> None:
        whole = QRectF(0, 0, frame.field.side, frame.field.side)
        painter.setPen(QPen(QColor(theme.GLOSS), 1 / scale))
        painter.setBrush(QColor(colors.MAP_VIEW))
        for view in self._views:
            painter.drawRect(view.view & whole)
        painter.setPen(Qt.PenStyle.NoPen)
        if (field := rect_of(frame.bounds)) != whole:
            fill_between(painter, whole, field, QColor(theme.HUD_PANEL))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(QColor(colors.GOLD).darker(120))
        for feast in frame.feasts():
            painter.drawEllipse(QPointF(feast.x, feast.y), feast.radius, feast.radius)
        painter.setBrush(QColor(colors.POST_TOP))
        for x, y, radius in frame.field.posts:
            painter.drawEllipse(QPointF(x, y), radius, radius)
        dot, color = (2.5 if len(frame.mines) < 80 else 1.5) / scale, QColor(colors.MAP_MINE)
        color.setAlphaF(0.55)  # Mines must not outshine the cells.
        for mine in frame.mines:
            painter.fillRect(QRectF(mine.x - dot / 2, mine.y - dot / 2, dot, dot), color)
        painter.setBrush(self._views[0].palette.fill(colors.THREAT).lighter(125))
        for boss in (each for each in frame.bosses() if each.health):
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
        """Draws in the map's own units. The viewers come last, so that nothing hides them."""
        main = self._views[0]
        viewers = [each for view in self._views for each in view.viewpoint.own]
        others = [each for each in dict.fromkeys(self._notable(frame)) if each not in viewers]
        painter.setPen(QPen(QColor(OUTLINE), 1.2))
        for who in (frame.cast[each] for each in (*reversed(others), *viewers)):
            if not (contestant := frame.contestants[who.id]).cells:
                continue
            place = QPointF(contestant.x * scale, contestant.y * scale)
            radius = core = clamp(contestant.size * scale, 5, 8)
            if who.id in viewers:
                radius += 4
                painter.setBrush(QColor(theme.WHITE))
                painter.drawEllipse(place, radius, radius)
            painter.setBrush(main.palette.fill(colors.HUES[who.hue]))
            painter.drawEllipse(place, core, core)
            leads = who.id == main.cells.leader
            if sign := Sign.LEADER if leads else sign_of(who, main.viewpoint.source.spec):
                box = centred(place.x(), max(0, place.y() - radius - 7), 22, 17.6)
                art.draw(painter, sign.value, box, painter.deviceTransform().m11())
