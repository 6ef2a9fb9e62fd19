"""The ranking, the minimap and the warnings for threats just off screen."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPolygonItem

from eatgrow.rules.arena.bodies import Cell, Contestant, Standing, standing
from eatgrow.rules.arena.world import ArenaWorld
from eatgrow.rules.geometry import clamp
from eatgrow.ui.input.window import HEIGHT
from eatgrow.ui.kit import theme
from eatgrow.ui.kit.items import Group, PaintedItem
from eatgrow.ui.kit.labels import Label
from eatgrow.ui.kit.lettering import LEFT, RIGHT
from eatgrow.ui.kit.plates import Slate
from eatgrow.ui.world.ground import fill_between, rect_of
from eatgrow.ui.world.world_view import WorldView


class Ranking(Group):
    """The leaders, and always the player. Its position is its upper right corner."""

    ROWS = 6
    ROW_HEIGHT = 29

    def __init__(self, parent: QGraphicsItem) -> None:
        super().__init__(parent)
        Slate(self, QRectF(-240, 0, 240, self.ROWS * self.ROW_HEIGHT + 22))
        columns = ((-232, 40, RIGHT), (-183, 116, LEFT), (-66, 50, RIGHT))
        self.rows = [
            [
                Label(self, "", theme.RANKING, QRectF(x, y, width, self.ROW_HEIGHT), align)
                for x, width, align in columns
            ]
            for y in range(11, 11 + self.ROWS * self.ROW_HEIGHT, self.ROW_HEIGHT)
        ]

    def show_ranking(self, ranking: list[Contestant], player: Contestant) -> None:
        places = list(range(min(self.ROWS, len(ranking))))
        places[-1] = max(places[-1], ranking.index(player))
        for row, place in zip(self.rows, places, strict=False):
            contestant = ranking[place]
            texts = (str(place + 1), contestant.name, str(int(contestant.size)))
            for label, text in zip(row, texts, strict=True):
                label.set_text(text)
                label.set_style(theme.RANKING_SELF if contestant is player else theme.RANKING)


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
        rivals = self._world_view.world.rivals
        quarry = [rival for rival, seat in rivals.items() if seat.setup.marked]
        self._marked = [each for each in ranking[: self.LEADERS] if each in rivals] + quarry
        self.update()

    def draw(self, painter: QPainter) -> None:
        world = self._world_view.world
        scale = self.chart.width() / world.setup.side
        painter.translate(self.chart.topLeft())
        painter.scale(scale, scale)
        painter.setPen(Qt.PenStyle.NoPen)
        whole = QRectF(0, 0, world.setup.side, world.setup.side)
        painter.fillRect(self._world_view.view & whole, QColor(theme.MAP_VIEW))
        if (field := rect_of(world.bounds)) != whole:
            fill_between(painter, whole, field, QColor(theme.SLATE))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(QColor(theme.POST_TOP))
        for post in world.posts:
            painter.drawEllipse(QPointF(post.x, post.y), post.radius, post.radius)
        dot = (3 if len(world.mines) < 80 else 1.5) / scale
        for mine in world.mines:
            square = QRectF(mine.x - dot / 2, mine.y - dot / 2, dot, dot)
            painter.fillRect(square, QColor(theme.MAP_MINE))
        for contestant in (*self._marked, world.player):
            if contestant is world.player:
                painter.setPen(QPen(QColor(theme.WHITE), 2 / scale))
            if contestant.cells:
                radius = clamp(contestant.size, 4 / scale, 8 / scale)
                painter.setBrush(self._world_view.palette.fill(theme.HUES[contestant.hue]))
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
            arrow.setBrush(QColor(theme.THREAT))
            arrow.setPen(QPen(QColor(theme.WHITE), 2.5, j=Qt.PenJoinStyle.RoundJoin))

    def show_threats(self, world: ArenaWorld, view: QRectF) -> None:
        zoom, centre = HEIGHT / view.height(), view.center()
        across, down, reach = view.width() / 2, view.height() / 2, self.RANGE / zoom
        threats, smallest = [], min([piece.radius for piece in world.player.cells], default=0)
        for cell in world.crowd.near(centre.x(), centre.y(), across + reach, down + reach):
            if cell.radius < smallest or not isinstance(cell, Cell):
                continue
            dx, dy = cell.x - centre.x(), cell.y - centre.y()
            beyond = math.hypot(max(0, abs(dx) - across), max(0, abs(dy) - down)) - cell.radius
            if 0 < beyond < reach and standing(cell, world.player) is Standing.THREAT:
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
