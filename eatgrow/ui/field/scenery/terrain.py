"""The currents and posts that a level's twists add to the field."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF, QTransform
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.rules.geometry import Circle, overlaps_box
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.field import colors
from eatgrow.ui.field.scenery.ground import MOTIFS_UNTIL, box_of, multiples, rect_of
from eatgrow.ui.field.style import FieldStyle
from eatgrow.ui.field.viewpoint import Viewpoint
from eatgrow.ui.render.items import EVERYWHERE, PaintedItem

ARROW_SPACING = 220
ARROW = QPolygonF(
    [QPointF(x, y) for x, y in ((16, 0), (-10, 26), (-22, 26), (2, 0), (-22, -26), (-10, -26))]
)


class Terrain(PaintedItem):
    """The currents, with arrows that flow along them, and the posts."""

    def __init__(self, parent: QGraphicsItem, viewpoint: Viewpoint, style: FieldStyle) -> None:
        super().__init__(parent, EVERYWHERE, cached=False)
        self._style = style
        self._viewpoint = viewpoint
        self._posts = [Circle(*post) for post in viewpoint.frame.field.posts]

    def draw(self, painter: QPainter) -> None:
        frame, view = self._viewpoint.frame, self._viewpoint.view
        inside = view & rect_of(frame.bounds)
        for current in frame.field.currents:
            if (shown := rect_of(current.box) & inside).isValid():
                drift = frame.age * ARENA.step_seconds
                spacing = ARROW_SPACING * math.ceil(view.height() / MOTIFS_UNTIL)
                draw_current(painter, shown, QPointF(current.vx, current.vy), drift, spacing)
        edges = box_of(view)
        for post in (post for post in self._posts if overlaps_box(post, edges)):
            draw_post(painter, post)


def draw_post(painter: QPainter, post: Circle) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    for color, share in (
        (colors.POST, 1),
        (colors.POST_TOP, 0.82),
        (colors.POST, 0.5),
        (colors.POST_TOP, 0.42),
    ):
        painter.setBrush(QColor(color))
        painter.drawEllipse(QPointF(post.x, post.y), post.radius * share, post.radius * share)


def draw_current(
    painter: QPainter,
    shown: QRectF,
    flow: QPointF,
    seconds: float = 0,
    spacing: int = ARROW_SPACING,
) -> None:
    painter.save()
    painter.setClipRect(shown, Qt.ClipOperation.IntersectClip)
    painter.fillRect(shown, QColor(colors.CURRENT))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colors.CURRENT_ARROW))
    arrow = QTransform().rotateRadians(math.atan2(flow.y(), flow.x())).map(ARROW)
    drift = flow * seconds
    area = shown.adjusted(-40, -40, 40, 40).translated(-drift)
    for x in multiples(spacing, area.left(), area.right()):
        for y in multiples(spacing, area.top(), area.bottom()):
            painter.drawPolygon(arrow.translated(drift + QPointF(x, y)))
    painter.restore()
