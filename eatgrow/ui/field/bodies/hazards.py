"""The ground that an attack is about to strike, and then the blow itself."""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF, QTransform
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.protocol.bodies import HazardState
from eatgrow.rules.geometry import clamp
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.field import colors
from eatgrow.ui.field.bodies.flat_fill import fill_roughly, fill_smoothly
from eatgrow.ui.field.colors import Palette
from eatgrow.ui.render import art, theme
from eatgrow.ui.render.items import EVERYWHERE, PaintedItem, centred, rounded
from eatgrow.ui.render.shapes import spikes

FALL = ARENA.steps(0.45)  # how long a rock is seen to drop
BOLT = (  # in radii, from where it lands
    (0, 0), (-0.1, -1.5), (-0.6, -1.5), (-0.1, -3.4), (-0.6, -3.4), (0.3, -6), (1, -6),
    (0.3, -4), (0.9, -4), (0.2, -2.1), (0.7, -2.1),
)  # fmt: skip
COVERED_BY_THE_BLOW = ("limb", "bolt")
FALLING = ("rock", "meteor", "icicle")
LEAPS = ("pound", "pounce")
SILK, SILK_EDGE = "#ffffff", "#5c4890"
MARK_SIGN = "#c8ffffff"
FLAMES = (("#70ff6a1f", 1.2), (colors.FLARE, 0.85), (colors.FLARE_CORE, 0.5))  # colours and widths
CHEVRON = QPolygonF(
    [QPointF(x, y) for x, y in ((0.5, 0), (-0.3, 1), (-0.9, 1), (-0.1, 0), (-0.9, -1), (-0.3, -1))]
)
CHEVRON_PITCH = 4.5  # times its size
GUSTS, BARBS = 21, 20
EDGE = 6


def _warning() -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(QRectF(-0.2, -0.95, 0.4, 1.25), 0.2, 0.2)
    path.addEllipse(QPointF(0, 0.74), 0.23, 0.23)
    return path


def _gust() -> QPainterPath:
    """Returns a comma, whose tail is on the unit circle and whose head is further in."""
    path = QPainterPath(QPointF(1, 0))
    path.quadTo(0.92, 0.1, 0.77, 0.125)
    path.cubicTo(0.74, 0.128, 0.737, 0.094, 0.765, 0.092)
    path.quadTo(0.9, 0.08, 1, 0)
    corners = QPainterPath()  # Qt would work the curves out afresh for each gust.
    corners.addPolygon(QPolygonF([path.pointAtPercent(index / 48) for index in range(49)]))
    return corners


WARNING, GUST = _warning(), _gust()


def _capsule(length: float, radius: float) -> QPainterPath:
    return rounded(QRectF(-radius, -radius, length + 2 * radius, 2 * radius), radius)


def line_of(hazard: HazardState) -> QLineF:
    return QLineF(hazard.x, hazard.y, hazard.end_x, hazard.end_y)


def share_of(age: float, start: int, end: int) -> float:
    return clamp((age - start) / max(1, end - start), 0, 1)


def _draw_strand(painter: QPainter, hazard: HazardState, color: QColor | str, width: float) -> None:
    line = line_of(hazard)
    painter.rotate(-line.angle())
    fill_smoothly(painter, _capsule(line.length(), width * hazard.radius), QColor(color))
    painter.rotate(line.angle())


class HazardLayer(PaintedItem):
    def __init__(self, parent: QGraphicsItem, palette: Palette, reduced_motion: bool) -> None:
        super().__init__(parent, EVERYWHERE, cached=False)
        self.hazards: list[HazardState] = []
        self._age = 0.0
        self._reduced_motion = reduced_motion
        self.set_palette(palette)
        self.hide()

    def set_palette(self, palette: Palette) -> None:
        self._pull = palette.rim(colors.PULL) if palette.dark else QColor(colors.PULL)
        self._danger = palette.fill(colors.THREAT).lighter(125)
        # Plain red would turn a pale blue ground gray.
        self._tint = self._danger.lighter(100 if palette.dark else 135)
        self._tint.setAlphaF(0.24 if palette.dark else 0.42)

    def show_hazards(self, hazards: list[HazardState], age: float) -> None:
        if hazards or self.hazards:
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
        due = share_of(self._age, hazard.announced, hazard.strikes)
        if hazard.kind == "pull":
            self._draw_pull(painter, hazard, due)
        elif hazard.kind == "beam" and due == 1:
            self._draw_beam(painter, hazard)
        elif hazard.kind == "silk" and due < 1:  # A thread thickens in its mark until it strikes.
            _draw_strand(painter, hazard, self._danger.lighter(115), 1)
            _draw_strand(painter, hazard, SILK, 0.12 + 0.3 * due)
        elif hazard.kind == "silk":  # The blows draw the rest, so that strands join.
            painter.setOpacity(min(1, 3 * (1 - share_of(self._age, hazard.strikes, hazard.ends))))
            _draw_strand(painter, hazard, SILK_EDGE, 1)
        elif due < 1 or hazard.kind not in COVERED_BY_THE_BLOW:
            self._draw_mark(painter, hazard, due)

    def _draw_mark(self, painter: QPainter, hazard: HazardState, due: float) -> None:
        line, color, radius = line_of(hazard), QColor(self._danger), hazard.radius
        length = line.length()
        painter.rotate(-line.angle())
        painter.setOpacity(min(0.6 + 6 * due, 1 - share_of(self._age, hazard.strikes, hazard.ends)))
        inside = _capsule(length, radius - EDGE / 2)
        fill_roughly(painter, inside, self._tint)
        color.setAlphaF(0.36)
        filled = _capsule(due * length, radius) if length else _capsule(0, due * radius)
        fill_roughly(painter, filled, color)
        inside.addPath(_capsule(length, radius + EDGE / 2))
        fill_smoothly(painter, inside, self._danger)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(MARK_SIGN))
        size = min(0.55 * radius, 70)
        painter.scale(size, size)
        if not length and hazard.kind != "sting":
            painter.drawPath(WARNING)
        for index in range(int(length / size / CHEVRON_PITCH)):
            painter.drawPolygon(CHEVRON.translated(length / size - index * CHEVRON_PITCH, 0))

    def _draw_beam(self, painter: QPainter, hazard: HazardState) -> None:
        line, over = line_of(hazard), share_of(self._age, hazard.strikes, hazard.ends)
        painter.rotate(-line.angle())
        throb = 1 if self._reduced_motion else 1 + 0.1 * math.sin(0.9 * self._age)
        for color, share in FLAMES:
            fill = fill_smoothly if QColor(color).alphaF() == 1 else fill_roughly
            half = hazard.radius * share * throb * (1 - over**3)
            fill(painter, _capsule(line.length(), half), QColor(color))

    def _draw_pull(self, painter: QPainter, hazard: HazardState, due: float) -> None:
        """Draws gusts that curl inwards, and that flow once the pull has begun."""
        flow = 0 if self._reduced_motion else max(0, self._age - hazard.strikes) / 55
        strength = (0.15 + 0.75 * due) * (1 - share_of(self._age, hazard.ends - 12, hazard.ends))
        painter.scale(hazard.radius, hazard.radius)
        for index in range(GUSTS):
            inwards = (index * 0.382 + flow) % 1
            painter.save()
            painter.setOpacity(strength * min(1, 0.3 + 5 * inwards, 4 * (1 - inwards)))
            painter.rotate(index * 360 / GUSTS + 25 * inwards)
            painter.scale(1 - 0.62 * inwards, 1 - 0.62 * inwards)
            fill_smoothly(painter, GUST, self._pull)
            painter.restore()
        painter.setOpacity(0.55 * strength)
        rim = _capsule(0, 1)
        rim.addPath(_capsule(0, 1 - EDGE / max(EDGE, hazard.radius)))
        fill_smoothly(painter, rim, self._pull)


class HazardBlows(HazardLayer):
    """Draws each blow as it lands, except the limbs and beams that come from under a boss."""

    def draw_hazard(self, painter: QPainter, hazard: HazardState) -> None:
        radius, over = hazard.radius, share_of(self._age, hazard.strikes, hazard.ends)
        painter.setOpacity(min(1, 3 * (1 - over)))
        if hazard.kind in FALLING and self._age > hazard.strikes - FALL:
            fallen = share_of(self._age, hazard.strikes - FALL, hazard.strikes)
            height = 0 if self._reduced_motion else 700 * (1 - fallen**2)
            painter.setOpacity(min(painter.opacity(), 4 * fallen))
            art.vector(hazard.kind).render(painter, centred(0, -height, 2 * radius, 2 * radius))
        if self._age < hazard.strikes:
            return
        painter.setPen(Qt.PenStyle.NoPen)
        if hazard.kind == "bolt":
            painter.setBrush(QColor(FLAMES[0][0]))
            painter.drawEllipse(QPointF(), radius, radius)
            painter.setPen(QPen(QColor(colors.FLARE), 12, j=Qt.PenJoinStyle.RoundJoin))
            painter.setBrush(QColor(colors.FLARE_CORE))
            painter.drawPolygon(spikes(7, 0.35 * radius, 0.85 * radius))
            painter.drawPolygon(QPolygonF([QPointF(x, y) * radius for x, y in BOLT]))
        elif hazard.kind == "silk":
            _draw_strand(painter, hazard, SILK, 0.6)
        elif hazard.kind == "sting":
            far = radius * (0.82 if self._reduced_motion else 0.9 - 0.45 * (1 - over) ** 3)
            painter.scale(far, far)
            for color, size in ((colors.FLARE, 1), (colors.FLARE_CORE, 0.6)):
                painter.setBrush(QColor(color))
                barb = QTransform(0.16 * size, 0, 0, 0.05 * size, 1, 0).map(spikes(2, 1, 1))
                for _ in range(BARBS):
                    painter.rotate(360 / BARBS)
                    painter.drawPolygon(barb)


class LandingRims(HazardLayer):
    """A beast covers the mark that it is to land on or burst from, so its rim lies over beasts."""

    def show_hazards(self, hazards: list[HazardState], age: float) -> None:
        landings = (each for each in hazards if each.kind in (*LEAPS, "breach"))
        super().show_hazards([each for each in landings if age < each.strikes], age)

    def draw_hazard(self, painter: QPainter, hazard: HazardState) -> None:
        for color, half in ((QColor(theme.WHITE), 0.8 * EDGE), (self._danger, EDGE / 2)):
            rim = _capsule(0, hazard.radius + half)
            rim.addPath(_capsule(0, hazard.radius - half))
            fill_smoothly(painter, rim, color)
