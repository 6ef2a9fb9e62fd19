"""Pointers at the edge of the view, to what lies beyond it."""

import math

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPen, QPolygonF
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPolygonItem

from eatgrow.rules.arena.bodies import Cell
from eatgrow.rules.arena.eating import Standing, standing
from eatgrow.rules.geometry import Point, distance
from eatgrow.rules.modes.feast import feasts_of
from eatgrow.ui.kit import theme
from eatgrow.ui.kit.items import Group
from eatgrow.ui.world import colors
from eatgrow.ui.world.world_view import WorldView


class Arrow(QGraphicsPolygonItem):
    def __init__(self, parent: QGraphicsItem, color: str, rim: str = theme.WHITE) -> None:
        head = QPolygonF([QPointF(18, 0), QPointF(-14, -21), QPointF(-6, 0), QPointF(-14, 21)])
        super().__init__(head, parent)
        self.setBrush(QColor(color))
        self.setPen(QPen(QColor(rim), 2.5, j=Qt.PenJoinStyle.RoundJoin))
        self.hide()

    def point(self, dx: float, dy: float, across: float, down: float, inset: float) -> None:
        """From the middle of a view, which is `across` and `down` from its edges."""
        out = max(abs(dx) / (across - inset), abs(dy) / (down - inset))
        self.setPos(across + dx / out, down + dy / out)
        self.setRotation(math.degrees(math.atan2(dy, dx)))


class Warnings(Group):
    """Arrowheads at the window's edge, stronger as a threat comes nearer."""

    MOST = 5
    RANGE = 260  # interface units beyond the edge
    INSET = 26

    def __init__(self, parent: QGraphicsItem, world_view: WorldView) -> None:
        super().__init__(parent)
        self._world_view = world_view
        self.arrows = [Arrow(self, colors.THREAT) for _ in range(self.MOST)]
        self.feast_arrow = Arrow(self, colors.GOLD, theme.SHADOW)
        self.feast_arrow.setScale(1.5)

    def show_feast(self) -> None:
        frame, view = self._world_view.frame, self._world_view.view
        zoom, centre = (
            self._world_view.height / view.height(),
            Point(view.center().x(), view.center().y()),
        )
        feast = min(feasts_of(frame), key=lambda feast: distance(feast, centre), default=None)
        self.feast_arrow.setVisible(feast is not None and not view.contains(feast.x, feast.y))
        if feast and self.feast_arrow.isVisible():
            across, down = view.width() * zoom / 2, view.height() * zoom / 2
            self.feast_arrow.point(
                feast.x - centre.x, feast.y - centre.y, across, down, 5 * self.INSET
            )

    def show_threats(self) -> None:
        frame, viewer, view = self._world_view.frame, self._world_view.viewer, self._world_view.view
        zoom, centre = self._world_view.height / view.height(), view.center()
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
            arrow.point(dx, dy, across * zoom, down * zoom, self.INSET)
            arrow.setOpacity(min(1, 2 * (1 - beyond / reach)))
            arrow.show()
