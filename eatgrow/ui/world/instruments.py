"""The ranking, the minimap and the warnings for threats just off screen."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPolygonItem

from eatgrow.rules.arena.bodies import Cell, Contestant
from eatgrow.rules.arena.eating import Standing, standing
from eatgrow.rules.arena.frame import Frame
from eatgrow.rules.geometry import clamp
from eatgrow.ui.kit import theme
from eatgrow.ui.kit.items import Group, PaintedItem
from eatgrow.ui.kit.labels import Label
from eatgrow.ui.kit.lettering import LEFT, RIGHT
from eatgrow.ui.kit.plates import Slate
from eatgrow.ui.kit.scaled_view import HEIGHT
from eatgrow.ui.kit.theme import TextStyle
from eatgrow.ui.world import colors
from eatgrow.ui.world.ground import fill_between, rect_of
from eatgrow.ui.world.world_view import WorldView

RANKING_SELF = TextStyle(20, theme.HIGHLIGHT, tracking=0)


class Ranking(Group):
    """The leaders, and always the player. Its position is its upper right corner."""

    ROWS = 6
    ROW_HEIGHT = 29

    def __init__(self, parent: QGraphicsItem) -> None:
        super().__init__(parent)
        Slate(self, QRectF(-240, 0, 240, self.ROWS * self.ROW_HEIGHT + 22))
        self._listed: list[Contestant] = []
        columns = ((-232, 40, RIGHT), (-183, 116, LEFT), (-66, 50, RIGHT))
        self.rows = [
            [
                Label(self, "", theme.SLATE_TEXT, QRectF(x, y, width, self.ROW_HEIGHT), align)
                for x, width, align in columns
            ]
            for y in range(11, 11 + self.ROWS * self.ROW_HEIGHT, self.ROW_HEIGHT)
        ]

    def show_ranking(self, ranking: list[Contestant], player: Contestant) -> None:
        places = list(range(min(self.ROWS, len(ranking))))
        places[-1] = max(places[-1], ranking.index(player))
        self._listed = [ranking[place] for place in places]
        for row, place in zip(self.rows, places, strict=False):
            contestant = ranking[place]
            texts = (str(place + 1), contestant.name, str(int(contestant.size)))
            for label, text in zip(row, texts, strict=True):
                label.set_text(text)
                label.set_style(RANKING_SELF if contestant is player else theme.SLATE_TEXT)

    def listed_at(self, place: QPointF) -> Contestant | None:
        """Whose row lies under a point of the scene."""
        for row, contestant in zip(self.rows, self._listed, strict=False):
            if (row[0].sceneBoundingRect() | row[-1].sceneBoundingRect()).contains(place):
                return contestant
        return None


class Minimap(PaintedItem):
    """The view, the mines, the five leaders and the player. Its position is its lower right."""

    SIDE = 170
    LEADERS = 5

    def __init__(self, parent: QGraphicsItem, world_view: WorldView) -> None:
        super().__init__(parent, QRectF(-self.SIDE, -self.SIDE, self.SIDE, self.SIDE))
        self._world_view = world_view
        self._marked: list[Contestant] = []
        self.chart = self.box.adjusted(9, 9, -9, -9)
        Slate(self, self.box).setFlag(QGraphicsItem.GraphicsItemFlag.ItemStacksBehindParent)

    def show_ranking(self, ranking: list[Contestant]) -> None:
        frame, viewer = self._world_view.frame, self._world_view.viewer
        marked = (*ranking[: self.LEADERS], *frame.marked, *frame.players)
        self._marked = [each for each in marked if each is not viewer]
        self.update()

    def draw(self, painter: QPainter) -> None:
        world, viewer = self._world_view.frame, self._world_view.viewer
        scale = self.chart.width() / world.side
        painter.translate(self.chart.topLeft())
        painter.scale(scale, scale)
        painter.setPen(Qt.PenStyle.NoPen)
        whole = QRectF(0, 0, world.side, world.side)
        painter.fillRect(self._world_view.view & whole, QColor(colors.MAP_VIEW))
        if (field := rect_of(world.bounds)) != whole:
            fill_between(painter, whole, field, QColor(theme.SLATE))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(QColor(colors.POST_TOP))
        for post in world.posts:
            painter.drawEllipse(QPointF(post.x, post.y), post.radius, post.radius)
        dot = (3 if len(world.mines) < 80 else 1.5) / scale
        for mine in world.mines:
            square = QRectF(mine.x - dot / 2, mine.y - dot / 2, dot, dot)
            painter.fillRect(square, QColor(colors.MAP_MINE))
        painter.setPen(QPen(QColor(colors.GHOST).lighter(125), 2 / scale))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for piece in self._world_view.ghost.pieces[:1]:
            painter.drawEllipse(QPointF(piece.x, piece.y), 5 / scale, 5 / scale)
        painter.setPen(Qt.PenStyle.NoPen)
        for contestant in (*self._marked, viewer):
            if contestant is viewer:
                painter.setPen(QPen(QColor(theme.WHITE), 2 / scale))
            if contestant.cells:
                radius = clamp(contestant.size, 4 / scale, 8 / scale)
                painter.setBrush(self._world_view.palette.fill(colors.HUES[contestant.hue]))
                painter.drawEllipse(QPointF(contestant.x, contestant.y), radius, radius)


class Warnings(Group):
    """Arrowheads at the window's edge, stronger as a threat comes nearer."""

    MOST = 5
    RANGE = 260  # interface units beyond the edge
    INSET = 26

    def __init__(self, parent: QGraphicsItem) -> None:
        super().__init__(parent)
        head = QPolygonF([QPointF(18, 0), QPointF(-14, -21), QPointF(-6, 0), QPointF(-14, 21)])
        self.arrows = [QGraphicsPolygonItem(head, self) for _ in range(self.MOST)]
        for arrow in self.arrows:
            arrow.setBrush(QColor(colors.THREAT))
            arrow.setPen(QPen(QColor(theme.WHITE), 2.5, j=Qt.PenJoinStyle.RoundJoin))

    def show_threats(self, frame: Frame, viewer: Contestant, view: QRectF) -> None:
        zoom, centre = HEIGHT / view.height(), view.center()
        across, down, reach = view.width() / 2, view.height() / 2, self.RANGE / zoom
        threats, smallest = [], min([piece.radius for piece in viewer.cells], default=0)
        for cell in frame.crowd.near(centre.x(), centre.y(), across + reach, down + reach):
            if cell.radius < smallest or not isinstance(cell, Cell):
                continue
            dx, dy = cell.x - centre.x(), cell.y - centre.y()
            beyond = math.hypot(max(0, abs(dx) - across), max(0, abs(dy) - down)) - cell.radius
            if 0 < beyond < reach and standing(cell, viewer) is Standing.THREAT:
                threats.append((beyond, dx, dy))
        threats.sort()
        for arrow in self.arrows[len(threats) :]:
            arrow.hide()
        for arrow, (beyond, dx, dy) in zip(self.arrows, threats, strict=False):
            out = max(abs(dx) / (across * zoom - self.INSET), abs(dy) / (down * zoom - self.INSET))
            arrow.setPos(across * zoom + dx / out, down * zoom + dy / out)
            arrow.setRotation(math.degrees(math.atan2(dy, dx)))
            arrow.setOpacity(min(1, 2 * (1 - beyond / reach)))
            arrow.show()
