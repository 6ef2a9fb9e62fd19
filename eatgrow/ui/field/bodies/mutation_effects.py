"""The lightning, quills and light of mutations at work, and of two that fuse."""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF, QRadialGradient

from eatgrow.rules.geometry import vector
from eatgrow.ui.field import colors
from eatgrow.ui.field.bodies.beast_effects import BodyEffect, draw_star
from eatgrow.ui.field.bodies.cells import UNIT, CellPainter
from eatgrow.ui.render import theme
from eatgrow.ui.render.effects import Effect
from eatgrow.ui.render.items import centred
from eatgrow.ui.render.resampling import art_for, stretch

MAGIC, BOLT_RIM = "#b060ff", "#8a5400"
KINKS = (0, 0.07, -0.06, 0.08, -0.04, 0)  # how far a bolt strays, as shares of its length


def draw_bolt(painter: QPainter, line: QLineF, width: float) -> None:
    aside = QPointF(-line.dy(), line.dx())
    last = len(KINKS) - 1
    path = QPolygonF([line.pointAt(n / last) + aside * kink for n, kink in enumerate(KINKS)])
    for color, share in ((BOLT_RIM, 1), (colors.GOLD, 0.68), (theme.WHITE, 0.25)):
        painter.setPen(QPen(QColor(color), share * width, c=Qt.PenCapStyle.RoundCap))
        painter.drawPolyline(path)


class Zap(Effect):
    """A bolt from a player to a creature."""

    seconds, width = 0.35, 18

    def begin(self, line: QLineF) -> None:
        margin = self.width + max(KINKS) * line.length()
        box = QRectF(line.p1(), line.p2()).normalized()
        self.set_box(box.adjusted(-margin, -margin, margin, margin))
        self._line = line

    def draw(self, painter: QPainter) -> None:
        draw_bolt(painter, self._line, self.width)


class Thunder(BodyEffect):
    """Bolts that reach out to the edge of a blast."""

    seconds, reach, most = 0.45, 1.1, 2
    BOLTS = 7

    def draw(self, painter: QPainter) -> None:
        painter.setOpacity(min(1, 2 * (1 - self.progress)))
        for _ in range(self.BOLTS):
            painter.rotate(360 / self.BOLTS)
            draw_bolt(painter, QLineF(0.25, 0, max(0.3, self.flown), 0), 0.05)


class Quills(BodyEffect):
    """Pins that fly out to the edge of a blast."""

    seconds, reach, most = 0.55, 1.15, 2
    PINS = 14

    def draw(self, painter: QPainter) -> None:
        painter.setOpacity(min(1, 3 * (1 - self.progress)))
        quill = art_for(painter, "quill", 0.13)
        for index in range(self.PINS):
            painter.rotate(360 / self.PINS)
            far = 0.2 + (0.7 - 0.14 * (index % 2)) * self.flown
            stretch(painter, quill, centred(far, 0, 0.26, 0.26))


class Fusing(BodyEffect):
    """Two copies of the player, each with one part, circle it and fall into it with a flash."""

    seconds, reach, most = 1.3, 6.2, 2
    MEETS = 0.68  # the share of the time at which they meet
    ORBIT, COPY = 4.4, 0.8  # in radii of the body
    copies: tuple[CellPainter, ...] = ()

    def draw(self, painter: QPainter) -> None:
        way = self.progress / self.MEETS
        if way >= 1:
            after = (self.progress - self.MEETS) / (1 - self.MEETS)
            painter.setOpacity(0 if self.still else 1 - after)
            _draw_glow(painter, 2.6 + 3 * after)
            return
        painter.setOpacity(min(1, 5 * way, 5 * (1 - way) if self.still else 1))
        for index, copy in enumerate(self.copies):
            painter.save()
            for lag in () if self.still else (0.12, 0.09, 0.06, 0.03):
                draw_star(painter, self._place(index, max(0, way - lag)), 0.62 - 3 * lag)
            painter.translate(self._place(index, 0 if self.still else way))
            _draw_glow(painter, 2.2 * self.COPY)
            painter.scale(self.COPY / UNIT, self.COPY / UNIT)
            copy.draw(painter)
            painter.restore()

    def _place(self, index: int, way: float) -> QPointF:
        return QPointF(*vector(index * math.pi + math.tau * way**2, self.ORBIT * (1 - way**3)))


def _draw_glow(painter: QPainter, radius: float) -> None:
    glow, clear = QRadialGradient(QPointF(), radius), QColor(MAGIC)
    clear.setAlpha(0)
    glow.setStops([(0.35, QColor(theme.WHITE)), (0.65, QColor(MAGIC)), (1, clear)])
    painter.fillRect(centred(0, 0, 2 * radius, 2 * radius), glow)
