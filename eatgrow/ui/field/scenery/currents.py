"""Currents as streams: see-through water between soft banks, and streaks that ride on it."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from eatgrow.rules.arena.bodies import Current
from eatgrow.ui.field import colors
from eatgrow.ui.field.scenery.ground import UNIT, grown, multiples, rect_of
from eatgrow.ui.render import art
from eatgrow.ui.render.sprites import SpriteCache, stepped, use_pixels

# From the bank to midstream: how far inside a current's box each shade begins, and its opacity.
SHADES = ((-12, 0), (2, 0.17), (24, 0.24), (66, 0.3))
FOAM, DARK_FOAM = "#70ffffff", "#1ca0d8ff"  # takes the place of the first shade
BANK_STEP, MAX_BANK_POINTS = 24, 600
SMOOTHING = 10  # passes, which round off the corners
STREAK, SPACING = 62, 150  # a streak's radius, and the room that each has
MIN_SPACING = 64  # pixels; further out there are fewer streaks, and larger ones
TRAVEL = 230  # units that a streak goes before it has faded, however fast the water is
LONGEST_LIFE = 3.0  # seconds


def bank_of(outline: QPolygonF, inset: float, water: QPainterPath) -> QPolygonF:
    """Returns a rounded, wandering line that runs `inset` units inside an outline of the water."""
    corners = outline.toList()
    sides = [QLineF(a, b) for a, b in pairwise(corners) if a != b]
    step = max(BANK_STEP, sum(side.length() for side in sides) / MAX_BANK_POINTS)
    points: list[complex] = []  # As complex numbers they add quickly, and turn by multiplying.
    for side in sides:
        count = math.ceil(side.length() / step)
        start, way = complex(side.x1(), side.y1()), complex(side.dx(), side.dy())
        points += [start + way * n / count for n in range(count)]
    for _ in range(SMOOTHING):
        points = [(a + 2 * b + c) / 4 for a, b, c in _with_neighbours(points)]
    normal = sides[0].normalVector().unitVector()
    inwards = -1j if water.contains(sides[0].center() + normal.p2() - normal.p1()) else 1j
    bank = []
    for before, at, after in _with_neighbours(points):
        wander = math.sin((at.real + at.imag) / 47 + inset / 30) * (4 + abs(inset) / 7)
        moved = at + inwards * (after - before) / (abs(after - before) or 1) * (inset + wander)
        bank.append(QPointF(moved.real, moved.imag))
    return QPolygonF(bank)


def _with_neighbours(points: list[complex]) -> list[tuple[complex, complex, complex]]:
    return list(zip(points[-1:] + points[:-1], points, points[1:] + points[:1], strict=True))


class Streams:
    """Currents that touch are joined into one body of water."""

    def __init__(
        self, currents: Sequence[Current], dark: bool, field: QRectF | None = None
    ) -> None:
        """A current that reaches the edge of the `field` flows on under its border."""
        self._flows = [(rect_of(box), QPointF(vx, vy)) for box, vx, vy in currents]
        self._sprites = SpriteCache()
        water = QPainterPath()
        for box, _ in self._flows:
            part = QPainterPath()
            part.addRect(grown(_extended(box, field) if field else box, 1))
            water = water.united(part)
        # The shades of a narrow stream lie closer together, or they would cross.
        narrowest = min((min(box.width(), box.height()) for box, _ in self._flows), default=0)
        squeeze, outlines = min(1, narrowest / 300), water.simplified().toSubpathPolygons()
        banks = [[bank_of(each, at * squeeze, water) for each in outlines] for at, _ in SHADES]
        self._reach = grown(water.boundingRect(), 30)
        self._shades: list[tuple[QPainterPath, QColor]] = []
        for (_, opacity), outer, inner in zip(SHADES, banks, [*banks[1:], []], strict=True):
            shade = QPainterPath()
            for bank in (*outer, *inner):  # The inner one cuts a hole, so no pixel is filled twice.
                shade.addPolygon(bank)
                shade.closeSubpath()
            color = QColor(colors.CURRENT if opacity else DARK_FOAM if dark else FOAM)
            color.setAlphaF(opacity or color.alphaF())
            self._shades.append((shade, color))

    def draw(self, painter: QPainter, view: QRectF, seconds: float = 0) -> None:
        if not view.intersects(self._reach):
            return
        painter.save()
        painter.setClipRect(view, Qt.ClipOperation.IntersectClip)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for shade, color in self._shades:
            painter.fillPath(shade, color)
        device = use_pixels(painter)
        scale, dx, dy = device.m11(), int(device.dx()), int(device.dy())
        size = 2 ** max(0, math.ceil(math.log2(MIN_SPACING / 2 / SPACING / scale)))
        half, opacity = stepped(STREAK * size * scale), painter.opacity()
        for index, (box, flow) in enumerate(self._flows):
            if streaks := self._streaks(index, box & grown(view, TRAVEL), seconds, size):
                angle = round(math.degrees(math.atan2(flow.y(), flow.x())))
                sprite = self._sprites.reduced(angle, half, 1, partial(_draw_streak, angle))
                for x, y, strength in streaks:
                    painter.setOpacity(opacity * strength)
                    left, top = int(x * scale) + dx - half, int(y * scale) + dy - half
                    painter.drawPixmap(left, top, sprite)
        painter.restore()

    def _streaks(
        self, index: int, area: QRectF, seconds: float, size: int
    ) -> list[tuple[float, float, float]]:
        """Returns the place and strength of a current's streaks. Each fades before a bank."""
        if area.isEmpty():
            return []
        box, flow = self._flows[index]
        vx, vy = flow.x(), flow.y()
        life = min(LONGEST_LIFE, TRAVEL / (math.hypot(vx, vy) or 1))
        left, top, right, bottom = box.left(), box.top(), box.right(), box.bottom()
        columns = max(1, round(box.width() / SPACING / size))
        rows = max(1, round(box.height() / SPACING / size))
        across, down = max(1, int(box.width() / columns)), max(1, int(box.height() / rows))
        margin = max(1, min(STREAK, across / 2, down / 2))
        earlier = [other for other, _ in self._flows[:index] if other.intersects(box)]
        streaks = []
        for column in multiples(across, max(0, area.left() - left - across), area.right() - left):
            for row in multiples(down, max(0, area.top() - top - down), area.bottom() - top):
                turn, age = divmod(seconds / life + hash((column, row)) % 97 / 97, 1)
                scatter, time = hash((column, row, turn)), (age - 0.5) * life
                x = left + column + across * (0.3 + scatter % 41 / 100) + vx * time
                y = top + row + down * (0.3 + scatter % 43 / 105) + vy * time
                room = min(x - left, right - x, y - top, bottom - y) / margin
                strength = min(1, 1.5 * math.sin(math.pi * age), 2 * room - 0.7)
                # Where currents overlap, the first one counts.
                if strength > 0 and not (earlier and any(each.contains(x, y) for each in earlier)):
                    streaks.append((x, y, strength))
        return streaks


def _extended(box: QRectF, field: QRectF) -> QRectF:
    beyond = 200
    return box.adjusted(
        -beyond * (box.left() <= field.left()),
        -beyond * (box.top() <= field.top()),
        beyond * (box.right() >= field.right()),
        beyond * (box.bottom() >= field.bottom()),
    )


def _draw_streak(angle: int, painter: QPainter) -> None:
    painter.rotate(angle)
    art.vector("streak").render(painter, UNIT)
