"""The ground that an attack is about to strike, and then the blow itself."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.protocol.bodies import HazardState
from eatgrow.rules.geometry import clamp
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.field import colors
from eatgrow.ui.field.colors import Palette
from eatgrow.ui.field.scenery.terrain import ARROW
from eatgrow.ui.render import art
from eatgrow.ui.render.items import EVERYWHERE, PaintedItem, centred
from eatgrow.ui.render.shapes import spikes

FALL = ARENA.steps(0.45)  # how long a rock is seen to drop
BOLT = (  # in radii, from where it lands
    (0, 0), (-0.1, -1.5), (-0.6, -1.5), (-0.1, -3.4), (-0.6, -3.4), (0.3, -6), (1, -6),
    (0.3, -4), (0.9, -4), (0.2, -2.1), (0.7, -2.1),
)  # fmt: skip


def line_of(hazard: HazardState) -> QLineF:
    return QLineF(hazard.x, hazard.y, hazard.end_x, hazard.end_y)


def share_of(age: float, start: int, end: int) -> float:
    return clamp((age - start) / max(1, end - start), 0, 1)


class HazardLayer(PaintedItem):
    def __init__(self, parent: QGraphicsItem, palette: Palette, reduced_motion: bool) -> None:
        super().__init__(parent, EVERYWHERE, cached=False)
        self.hazards: list[HazardState] = []
        self._age = 0.0
        self._reduced_motion = reduced_motion
        self._pull = palette.rim(colors.PULL) if palette.dark else QColor(colors.PULL)
        self._danger = palette.fill(colors.THREAT).lighter(125)
        self.hide()

    def show_hazards(self, hazards: list[HazardState], age: float) -> None:
        self.hazards, self._age = hazards, age
        self.setVisible(bool(hazards))

    def draw(self, painter: QPainter) -> None:
        for hazard in self.hazards:
            painter.save()
            painter.translate(hazard.x, hazard.y)
            self.draw_hazard(painter, hazard)
            painter.restore()

    def draw_hazard(self, painter: QPainter, hazard: HazardState) -> None:
        raise NotImplementedError


class HazardMarks(HazardLayer):
    """Outlines the ground under an attack. The outline fills up as the blow comes nearer."""

    def draw_hazard(self, painter: QPainter, hazard: HazardState) -> None:
        due, radius = share_of(self._age, hazard.announced, hazard.strikes), hazard.radius
        if hazard.kind == "pull":
            self._draw_pull(painter, radius, due)
            return
        line, color = line_of(hazard), QColor(self._danger)
        painter.rotate(-line.angle())
        painter.setOpacity(1 - share_of(self._age, hazard.strikes, hazard.ends))
        whole = QRectF(-radius, -radius, line.length() + 2 * radius, 2 * radius)
        painter.setPen(QPen(color, 6))
        color.setAlphaF(0.17)
        painter.setBrush(color)
        painter.drawRoundedRect(whole, radius, radius)
        painter.setPen(Qt.PenStyle.NoPen)
        color.setAlphaF(0.3)
        painter.setBrush(color)
        if length := line.length():
            painter.drawRoundedRect(whole.adjusted(0, 0, (due - 1) * length, 0), radius, radius)
        else:
            painter.drawEllipse(QPointF(), due * radius, due * radius)

    def _draw_pull(self, painter: QPainter, radius: float, due: float) -> None:
        """Draws arrowheads that point inwards, and that flow once the pull has begun."""
        flow = 0.5 if self._reduced_motion or due < 1 else self._age / 30 % 1
        painter.setOpacity(0.4 + 0.4 * due)
        edge = QPen(self._pull, 7, Qt.PenStyle.DashLine)
        painter.setPen(edge)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(QPointF(), radius, radius)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(edge.color())
        for _ in range(12):
            painter.rotate(30)
            for ring in range(3):
                painter.drawPolygon(ARROW.translated(-radius * (1 - (ring + flow) * 0.2), 0))


class HazardBlows(HazardLayer):
    """Draws each blow as it lands, except a tentacle's, which is drawn with its boss."""

    def draw_hazard(self, painter: QPainter, hazard: HazardState) -> None:
        radius, over = hazard.radius, share_of(self._age, hazard.strikes, hazard.ends)
        painter.setOpacity(min(1, 3 * (1 - over)))
        if hazard.kind in ("rock", "meteor") and self._age > hazard.strikes - FALL:
            height = 1 - share_of(self._age, hazard.strikes - FALL, hazard.strikes)
            box = centred(0, -700 * height * (not self._reduced_motion), 2 * radius, 2 * radius)
            art.vector(hazard.kind).render(painter, box)
        if self._age < hazard.strikes:
            return
        painter.setPen(QPen(QColor(colors.FLARE), 12, j=Qt.PenJoinStyle.RoundJoin))
        painter.setBrush(QColor(colors.FLARE_CORE))
        if hazard.kind == "beam":
            line = line_of(hazard)
            painter.rotate(-line.angle())
            width = radius * (1 - 0.6 * over)
            painter.drawRoundedRect(QRectF(0, -width, line.length(), 2 * width), width, width)
        elif hazard.kind == "bolt":
            painter.drawPolygon(QPolygonF([QPointF(x, y) * radius for x, y in BOLT]))
        elif hazard.kind == "sting":
            painter.setOpacity(0.6 * (1 - over))
            painter.drawPolygon([corner * radius for corner in spikes(18, 0.55, 1).toList()])
