"""The whole field in small."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.rules.arena.bodies import Contestant
from eatgrow.rules.geometry import clamp
from eatgrow.rules.modes.feast import feasts_of
from eatgrow.ui.field import colors
from eatgrow.ui.field.field_view import FieldView
from eatgrow.ui.field.scenery.ground import fill_between, rect_of
from eatgrow.ui.render import art, theme
from eatgrow.ui.render.items import PaintedItem, centred
from eatgrow.ui.widgets.plates import Slate


class Minimap(PaintedItem):
    """The view, the mines, the five leaders, and friends. Its position is its lower right."""

    SIDE = 170
    LEADERS = 5

    def __init__(self, parent: QGraphicsItem, views: Sequence[FieldView]) -> None:
        super().__init__(parent, QRectF(-self.SIDE, -self.SIDE, self.SIDE, self.SIDE))
        self._world_view, self._views = views[0], views
        self._marked: list[Contestant] = []
        self.chart = self.box.adjusted(9, 9, -9, -9)
        Slate(self, self.box).setFlag(QGraphicsItem.GraphicsItemFlag.ItemStacksBehindParent)

    @property
    def _viewers(self) -> list[Contestant]:
        return [view.viewer for view in self._views]

    def show_ranking(self, ranking: list[Contestant]) -> None:
        frame, viewer = self._world_view.frame, self._world_view.viewer
        mates = filter(viewer.is_mate_of, ranking)
        marked = (*ranking[: self.LEADERS], *frame.marked, *frame.players, *mates)
        self._marked = [each for each in marked if each not in self._viewers]
        self.update()

    def draw(self, painter: QPainter) -> None:
        world, viewers = self._world_view.frame, self._viewers
        scale = self.chart.width() / world.side
        painter.translate(self.chart.topLeft())
        painter.scale(scale, scale)
        painter.setPen(Qt.PenStyle.NoPen)
        whole = QRectF(0, 0, world.side, world.side)
        for view in self._views:
            painter.fillRect(view.view & whole, QColor(colors.MAP_VIEW))
        if (field := rect_of(world.bounds)) != whole:
            fill_between(painter, whole, field, QColor(theme.SLATE))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(QColor(colors.GOLD).darker(120))
        for feast in feasts_of(world):
            painter.drawEllipse(QPointF(feast.x, feast.y), feast.radius, feast.radius)
        painter.setBrush(QColor(colors.POST_TOP))
        for post in world.posts:
            painter.drawEllipse(QPointF(post.x, post.y), post.radius, post.radius)
        dot, color = (3 if len(world.mines) < 80 else 1.5) / scale, QColor(colors.MAP_MINE)
        for mine in world.mines:
            painter.fillRect(QRectF(mine.x - dot / 2, mine.y - dot / 2, dot, dot), color)
        painter.setBrush(self._world_view.palette.fill(colors.THREAT).lighter(125))
        for boss in world.bosses():
            painter.drawEllipse(QPointF(boss.x, boss.y), boss.radius, boss.radius)
        painter.setPen(QPen(QColor(colors.GHOST).lighter(125), 2 / scale))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for piece in self._world_view.ghost.pieces[:1]:
            painter.drawEllipse(QPointF(piece.x, piece.y), 5 / scale, 5 / scale)
        painter.setPen(Qt.PenStyle.NoPen)
        for contestant in (*self._marked, *viewers):
            if contestant in viewers:
                painter.setPen(QPen(QColor(theme.WHITE), 2 / scale))
            if contestant.cells:
                radius = clamp(contestant.size, 4 / scale, 8 / scale)
                painter.setBrush(self._world_view.palette.fill(colors.HUES[contestant.hue]))
                painter.drawEllipse(QPointF(contestant.x, contestant.y), radius, radius)
        if (leader := self._world_view.leader) and leader.cells:
            crown = centred(leader.x, leader.y - 12 / scale, 15 / scale, 12 / scale)
            art.vector("crown").render(painter, crown)
