"""The lightning, quills and light of mutations at work, and of two that fuse."""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from eatgrow.rules.geometry import vector
from eatgrow.ui.field import colors
from eatgrow.ui.field.bodies.beast_effects import BodyEffect
from eatgrow.ui.field.bodies.cells import UNIT
from eatgrow.ui.render import art, theme
from eatgrow.ui.render.effects import Effect
from eatgrow.ui.render.items import centred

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
        for index in range(self.PINS):
            painter.rotate(360 / self.PINS)
            far = 0.2 + (0.7 - 0.14 * (index % 2)) * self.flown
            art.vector("quill").render(painter, centred(far, 0, 0.26, 0.26))


class Fusing(BodyEffect):
    """Two mutations circle the player and fall into it, in a ball of light."""

    seconds, reach, most = 1.3, 5.6, 2
    MEETS = 0.7  # the share of the time at which they meet
    parts: tuple[str, ...] = ()

    def draw(self, painter: QPainter) -> None:
        way = min(1, self.progress / self.MEETS)
        after = max(0, self.progress - self.MEETS) / (1 - self.MEETS)
        painter.setOpacity(1 - after if after else min(1, 3 * way))
        self._draw_light(painter, 1.75 if self.still else 1.65 + 0.9 * after)
        if after:
            return
        fallen = 0 if self.still else way**3
        for index, part in enumerate(self.parts):
            turn = index * math.pi + (0 if self.still else 1.2 * math.tau * way**2)
            painter.save()
            painter.translate(*vector(turn, 3.6 * (1 - fallen)))
            self._draw_light(painter, 1.65)
            painter.scale(0.9 / UNIT, 0.9 / UNIT)
            art.draw_groups(painter, f"mutation_{part}", ("back", "front"))
            painter.restore()

    def _draw_light(self, painter: QPainter, radius: float) -> None:
        painter.setPen(QPen(QColor(MAGIC), 0.14))
        painter.setBrush(QColor(colors.FLARE_CORE))
        painter.drawEllipse(QPointF(), radius, radius)
