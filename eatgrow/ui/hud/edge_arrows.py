"""Arrows at the edge of the view, which point to threats and goals beyond it."""

import math

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPen, QPolygonF
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPolygonItem

from eatgrow.protocol.bodies import BeastState, BodyState, CellState
from eatgrow.protocol.frame import Frame
from eatgrow.rules.arena.beasts import Mood, Stance
from eatgrow.rules.arena.eating import Threat
from eatgrow.rules.geometry import Point, distance
from eatgrow.ui.field import colors
from eatgrow.ui.field.field_view import FieldView
from eatgrow.ui.render import theme
from eatgrow.ui.render.items import Group

ON_THE_ATTACK = (Mood.STALKING, Mood.WARNING, Mood.STRIKING)


class Arrow(QGraphicsPolygonItem):
    def __init__(self, parent: QGraphicsItem, color: str, rim: str = theme.WHITE) -> None:
        head = QPolygonF([QPointF(18, 0), QPointF(-14, -21), QPointF(-6, 0), QPointF(-14, 21)])
        super().__init__(head, parent)
        self.setBrush(QColor(color))
        self.setPen(QPen(QColor(rim), 2.5, j=Qt.PenJoinStyle.RoundJoin))
        self.hide()

    def point(self, dx: float, dy: float, across: float, down: float, inset: float) -> None:
        """Sits at the edge, in the direction (dx, dy). `across` and `down` are half the view."""
        out = max(abs(dx) / (across - inset), abs(dy) / (down - inset))
        self.setPos(across + dx / out, down + dy / out)
        self.setRotation(math.degrees(math.atan2(dy, dx)))


class EdgeArrows(Group):
    """Arrowheads at the window's edge, stronger as a threat comes nearer."""

    MAX_ARROWS = 5
    RANGE = 260  # interface units beyond the edge
    INSET = 26

    def __init__(self, parent: QGraphicsItem, field_view: FieldView) -> None:
        super().__init__(parent)
        self._field_view, self._viewpoint = field_view, field_view.viewpoint
        self.arrows = [Arrow(self, colors.THREAT) for _ in range(self.MAX_ARROWS)]
        self.goal_arrow = Arrow(self, colors.GOLD, theme.SHADOW)
        self.goal_arrow.setScale(1.5)

    def show_goal(self) -> None:
        """Points to the feast, or to the part of a boss that can be bitten, or else to the boss."""
        frame, view = self._viewpoint.frame, self._viewpoint.view
        centre = Point(view.center().x(), view.center().y())
        goals: list[BodyState] = [*frame.feasts(), *(weak_spots(frame) or frame.bosses())]
        goal = min(goals, key=lambda goal: distance(goal, centre), default=None)
        self.goal_arrow.setVisible(goal is not None and not view.contains(goal.x, goal.y))
        if goal and self.goal_arrow.isVisible():
            across, down = self._field_view.width / 2, self._field_view.height / 2
            dx, dy = goal.x - centre.x, goal.y - centre.y
            self.goal_arrow.point(dx, dy, across, down, 5 * self.INSET)

    def show_threats(self) -> None:
        viewpoint = self._viewpoint
        frame, view = viewpoint.frame, viewpoint.view
        zoom, x, y = self._field_view.height / view.height(), view.center().x(), view.center().y()
        across, down, reach = view.width() / 2, view.height() / 2, self.RANGE / zoom
        smallest = min([cell.radius for cell in viewpoint.contestant.cells], default=math.inf)
        bodies: list[CellState | BeastState] = [
            cell
            for contestant in frame.contestants
            for cell in contestant.cells
            if cell.radius > smallest and abs(cell.x - x) < across + reach + cell.radius
        ]
        bodies += (beast for beast in frame.beasts if beast.mood in ON_THE_ATTACK)
        threats = []
        for body in bodies:
            dx, dy = body.x - x, body.y - y
            beyond = math.hypot(max(0, abs(dx) - across), max(0, abs(dy) - down)) - body.radius
            if 0 < beyond < reach and viewpoint.threat_of(body) is Threat.DANGER:
                threats.append((beyond, dx, dy))
        threats.sort()
        for arrow in self.arrows[len(threats) :]:
            arrow.hide()
        for arrow, (beyond, dx, dy) in zip(self.arrows, threats, strict=False):
            arrow.point(dx, dy, across * zoom, down * zoom, self.INSET)
            arrow.setOpacity(min(1, 2 * (1 - beyond / reach)))
            arrow.show()


def weak_spots(frame: Frame) -> list[BeastState]:
    """Returns the bosses that can be bitten now, or else those of their parts that can."""
    ids = {boss.id for boss in frame.bosses()}
    spots = [each for each in frame.beasts if each.stance is Stance.VULNERABLE] if ids else []
    bosses = [each for each in spots if each.id in ids]
    return bosses or [each for each in spots if each.parent in ids]
