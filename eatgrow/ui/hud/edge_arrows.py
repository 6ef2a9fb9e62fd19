"""Arrows at the edge of the view, which point from the viewer to threats and goals beyond it."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPolygonItem
from shiboken6 import delete

from eatgrow.protocol.bodies import BeastState, BodyState, CellState
from eatgrow.protocol.frame import Frame
from eatgrow.rules.arena.beasts import Mood, Stance
from eatgrow.rules.arena.eating import Threat
from eatgrow.rules.geometry import Box, clamp, distance
from eatgrow.rules.modes.feast import FEAST
from eatgrow.ui.field import colors
from eatgrow.ui.field.bodies.beasts import beast_portrait
from eatgrow.ui.field.bodies.egg import draw_egg
from eatgrow.ui.field.colors import Palette
from eatgrow.ui.field.field_view import FieldView
from eatgrow.ui.field.scenery.ground import box_of
from eatgrow.ui.hud.room import Room
from eatgrow.ui.render import theme
from eatgrow.ui.render.items import Drawing, Group, PaintedItem, square

ON_THE_ATTACK = (Mood.STALKING, Mood.WARNING, Mood.STRIKING)
ARROW_REACH, GOAL_REACH = 26, 50  # from the centre of each to its furthest point
GOAL_RADIUS = 28
EGG = "egg"
SMALLEST = 0.85  # A split screen shrinks them no further than this.
HEAD = [(19, 0), (-13, -19), (-5, 0), (-13, 19)]
TIP = [(47, 0), (20, -18), (20, 18)]


class Arrow(QGraphicsPolygonItem):
    def __init__(
        self, parent: QGraphicsItem, corners: list[tuple[int, int]], color: QColor, rim: str
    ) -> None:
        super().__init__(QPolygonF([QPointF(x, y) for x, y in corners]), parent)
        self.setBrush(color)
        self.setPen(QPen(QColor(rim), 3, j=Qt.PenJoinStyle.RoundJoin))


class GoalMarker(PaintedItem):
    """A golden badge with a picture of the goal, and a tip that turns to it."""

    def __init__(self, parent: QGraphicsItem, palette: Palette) -> None:
        super().__init__(parent, square(QPointF(), GOAL_RADIUS + 2))
        self.tip = Arrow(self, TIP, QColor(colors.GOLD), theme.SHADOW)
        self.tip.setFlag(QGraphicsItem.GraphicsItemFlag.ItemStacksBehindParent)
        self._palette = palette
        self._kind = ""
        self._picture: QGraphicsItem | None = None

    def show_kind(self, kind: str) -> None:
        if kind != self._kind:
            self._kind = kind
            if self._picture:
                delete(self._picture)
            if kind == FEAST:
                self._picture = Drawing(self, self.box, self._draw_pellets)
            elif kind == EGG:
                self._picture = Drawing(self, self.box, self._draw_egg)
            else:
                self._picture = beast_portrait(self, kind, 0, 0, 16, self._palette)

    def _draw_egg(self, painter: QPainter) -> None:
        painter.scale(0.18, 0.18)
        draw_egg(painter, QColor(colors.GOLD))

    def _draw_pellets(self, painter: QPainter) -> None:
        for index, hue in enumerate(colors.HUES[::2]):
            painter.setPen(QPen(self._palette.fill(hue).darker(150), 1.5))
            painter.setBrush(self._palette.fill(hue))
            angle, reach = math.tau * index / 5, 13 * (index < 5)
            painter.drawEllipse(QPointF(math.sin(angle), -math.cos(angle)) * reach, 6, 6)

    def draw(self, painter: QPainter) -> None:
        painter.setPen(QPen(QColor(theme.SHADOW), 3))
        painter.setBrush(QColor(colors.GOLD))
        painter.drawEllipse(QPointF(), GOAL_RADIUS, GOAL_RADIUS)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.TILE))
        painter.drawEllipse(QPointF(), GOAL_RADIUS - 5, GOAL_RADIUS - 5)


class EdgeArrows(Group):
    """Each slides aside for whatever is in its place, and grows stronger as a threat nears."""

    MAX_ARROWS = 5
    RANGE = 260  # interface units beyond the edge

    def __init__(self, parent: QGraphicsItem, field_view: FieldView, room: Room) -> None:
        super().__init__(parent)
        self._field_view, self._viewpoint, self._room = field_view, field_view.viewpoint, room
        red = field_view.palette.fill(colors.THREAT)
        self.arrows = [Arrow(self, HEAD, red, theme.WHITE) for _ in range(self.MAX_ARROWS)]
        self.goal_arrow = GoalMarker(self, field_view.palette)
        self.egg_arrow = GoalMarker(self, field_view.palette)
        self.hush()

    def hush(self) -> None:
        self._threats_shown, self._goal_shown = 0, False
        for arrow in (*self.arrows, self.goal_arrow, self.egg_arrow):
            arrow.hide()

    def show_egg(self) -> None:
        """Points to the partner who waits to be hatched, in a run of Evolve."""
        viewpoint, marker = self._viewpoint, self.egg_arrow
        if not (frame := viewpoint.frame).journey:
            return
        egg = next(filter(None, map(frame.spook_of, frame.players)), None)
        if egg and not _is_in_sight(egg, viewpoint.view):
            marker.show_kind(EGG)
            self._point(marker, marker.tip, egg, GOAL_REACH)
        else:
            marker.hide()

    def show_goal(self) -> None:
        """Points to the feast, or to the part of a boss that can be bitten, or else to the boss."""
        viewpoint, marker = self._viewpoint, self.goal_arrow
        frame = viewpoint.frame
        if not (frame.beasts or frame.props or self._goal_shown):
            return
        bosses = [boss for boss in frame.bosses() if boss.health]
        goals: list[BodyState] = [*frame.feasts(), *(weak_spots(frame) or bosses)]
        goal = min(goals, key=lambda goal: distance(goal, viewpoint.contestant), default=None)
        if goal is None or _is_in_sight(goal, viewpoint.view):
            if self._goal_shown:
                self._goal_shown = False
                marker.hide()
            return
        self._goal_shown = True
        boss = min(bosses, key=lambda boss: distance(boss, goal), default=None)
        marker.show_kind(boss.kind if boss and isinstance(goal, BeastState) else FEAST)
        self._point(marker, marker.tip, goal, GOAL_REACH)

    def show_threats(self) -> None:
        viewpoint = self._viewpoint
        frame, view = viewpoint.frame, viewpoint.view
        # The warning reaches as far behind the viewer as it would if the camera did not lead.
        watched, reach = viewpoint.watched, self.RANGE * view.height() / self._field_view.height
        x, across = watched.center().x(), watched.width() / 2
        smallest = min([cell.radius for cell in viewpoint.contestant.cells], default=math.inf)
        least_mass = smallest * smallest
        bodies: list[CellState | BeastState] = [
            cell
            for contestant in frame.contestants
            if contestant.mass > least_mass
            for cell in contestant.cells
            if cell.radius > smallest and abs(cell.x - x) < across + reach + cell.radius
        ]
        # A boss has the golden marker instead.
        bodies += [b for b in frame.beasts if b.mood in ON_THE_ATTACK and not b.full_health]
        if not (bodies or self._threats_shown):
            return
        near, seen = box_of(watched), box_of(view)
        threats = [
            (beyond, body)
            for body in bodies
            if (beyond := _beyond(body, near)) < reach and _beyond(body, seen) > 0
            if viewpoint.threat_of(body) is Threat.DANGER
        ]
        threats.sort(key=lambda threat: threat[0])
        for arrow in self.arrows[len(threats) : self._threats_shown]:
            arrow.hide()
        self._threats_shown = len(threats)
        for arrow, (beyond, body) in zip(self.arrows, threats, strict=False):
            self._point(arrow, arrow, body, ARROW_REACH)
            arrow.setOpacity(min(1, 2 * (1 - beyond / reach)))

    def _point(self, item: QGraphicsItem, tip: Arrow, body: BodyState, reach: float) -> None:
        """Puts an item where the line from the viewer to a body leaves the view."""
        view = self._field_view
        item.setScale(scale := max(1, SMALLEST / view.pane_scale))
        reach *= scale
        track = self._room.box.adjusted(reach, reach, -reach, -reach)
        start = view.mapToParent(self._viewpoint.viewer_place())
        way = view.mapToParent(self._viewpoint.place_of(body)) - start
        x = clamp(start.x(), track.left(), track.right())
        y = clamp(start.y(), track.top(), track.bottom())
        across = ((track.right() if way.x() > 0 else track.left()) - x) / (way.x() or -1e-9)
        down = ((track.bottom() if way.y() > 0 else track.top()) - y) / (way.y() or -1e-9)
        wish = square(QPointF(x, y) + way * min(across, down), reach)
        item.setPos(self._room.claim(wish).center())
        tip.setRotation(math.degrees(math.atan2(way.y(), way.x())))
        item.show()


def _is_in_sight(goal: BodyState, view: QRectF) -> bool:
    """A goal needs no marker once a good part of it shows."""
    return _beyond(goal, box_of(view)) < -goal.radius / 2


def _beyond(body: BodyState, view: Box) -> float:
    """Returns the gap from a view to a body, which is negative if the body reaches into it."""
    across = max(0, view.left - body.x, body.x - view.right)
    return math.hypot(across, max(0, view.top - body.y, body.y - view.bottom)) - body.radius


def weak_spots(frame: Frame) -> list[BeastState]:
    """Returns the bosses that can be bitten now, or else those of their parts that can."""
    ids = {boss.id for boss in frame.bosses() if boss.health}
    spots = [each for each in frame.beasts if each.stance is Stance.VULNERABLE] if ids else []
    bosses = [each for each in spots if each.id in ids]
    return bosses or [each for each in spots if each.parent in ids]
