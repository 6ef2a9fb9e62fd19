"""The egg that an eaten player of Evolve waits in. It cracks as their partner warms it."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF, QRadialGradient
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.rules.evolve.rescue import RIPE_RADIUS, WARMING_GAP, warmth_of
from eatgrow.rules.geometry import HasRadius, clamp
from eatgrow.ui.field import colors
from eatgrow.ui.render import theme
from eatgrow.ui.render.fitted_text import draw_text
from eatgrow.ui.render.items import PaintedItem, centred, square
from eatgrow.ui.render.theme import TextStyle

UNIT = 100  # the radius at which it is drawn
RING = RIPE_RADIUS + WARMING_GAP - 8
NAME = TextStyle(24, outline_width=2.5, tracking=0)
SPOTS = ((-34, -62, 17), (36, -48, 12), (-60, 46, 15), (8, 72, 19), (60, 44, 11), (6, -90, 7))
CRACK = ((-72, -30), (-50, -44), (-30, -24), (-8, -46), (14, -26), (36, -46), (54, -28), (71, -36))
MOST_TILT = 14  # degrees


def _shell() -> QPainterPath:
    path = QPainterPath(QPointF(0, -112))
    path.cubicTo(48, -112, 86, -36, 86, 22)
    path.cubicTo(86, 74, 48, 104, 0, 104)
    path.cubicTo(-48, 104, -86, 74, -86, 22)
    path.cubicTo(-86, -36, -48, -112, 0, -112)
    return path


SHELL = _shell()


def draw_egg(painter: QPainter, color: QColor, warmth: float = 0) -> None:
    shade = QRadialGradient(QPointF(-26, -44), 170)
    shade.setColorAt(0, QColor(theme.WHITE))
    shade.setColorAt(0.55, QColor(theme.TILE))
    shade.setColorAt(1, QColor(theme.TILE).darker(135))
    painter.fillPath(SHELL, shade)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(color)
    for x, y, radius in SPOTS:
        painter.drawEllipse(QPointF(x, y), radius, 0.9 * radius)
    ink = QPen(QColor(theme.SHADOW), 8, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
    painter.strokePath(SHELL, ink)
    ink.setWidthF(6)
    for side in (-1, 1):
        painter.setPen(ink)
        painter.setBrush(QColor(theme.WHITE))
        painter.drawEllipse(QPointF(side * 27, 10), 20, 23)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.INK))
        painter.drawEllipse(QPointF(side * 24, 10), 10, 12)
        painter.setBrush(QColor(theme.WHITE))
        painter.drawEllipse(QPointF(side * 24 - 3, 5), 3.5, 3.5)
    if warmth:
        painter.setPen(ink)
        corners = CRACK[: 2 + int(warmth * (len(CRACK) - 1))]
        painter.drawPolyline(QPolygonF([QPointF(x, y) for x, y in corners]))


class EggItem(PaintedItem):
    """A ring shows where to stay, and fills as the egg is warmed."""

    def __init__(self, parent: QGraphicsItem, color: QColor, name: str) -> None:
        super().__init__(parent, square(QPointF(), RING + 10), cached=False)
        self._color, self._name = color, name
        self._radius = self._warmth = self._tilt = 0.0

    def show_egg(self, egg: HasRadius, stride: float) -> None:
        """It leans the way that it rolls, by `stride` in a step."""
        self.setPos(egg.x, egg.y)
        self._radius, self._warmth = egg.radius, warmth_of(egg)
        self._tilt += 0.2 * (clamp(stride, -1, 1) * MOST_TILT - self._tilt)

    def draw(self, painter: QPainter) -> None:
        ring, cap = square(QPointF(), RING), Qt.PenCapStyle.RoundCap
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for color, width in ((theme.SHADOW, 8), (theme.WHITE, 4)):
            dashes = QPen(QColor(color), width, c=cap)
            dashes.setDashPattern([9 / width, 17.7 / width])
            painter.setPen(dashes)
            painter.drawEllipse(ring)
        for color, width in ((theme.SHADOW, 15), (colors.GOLD, 10)) if self._warmth else ():
            painter.setPen(QPen(QColor(color), width, c=cap))
            painter.drawArc(ring, 90 * 16, -round(360 * 16 * self._warmth))
        draw_text(painter, self._name, NAME, centred(0, self._radius + 19, 1.4 * RING, 28))
        painter.rotate(self._tilt)
        painter.scale(self._radius / UNIT, self._radius / UNIT)
        draw_egg(painter, self._color, self._warmth)
