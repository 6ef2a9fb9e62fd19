"""Currents as streams: a body of water, and streaks that ride on it."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QMarginsF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap, QTransform

from eatgrow.rules.arena.bodies import Current
from eatgrow.ui.field.scenery.ground import UNIT, box_of, grown, multiples, rect_of
from eatgrow.ui.field.scenery.water import Water
from eatgrow.ui.render import art
from eatgrow.ui.render.sprites import SpriteCache, stepped, use_pixels

STREAK, SPACING = 62, 165  # a streak's radius, and the room that each has
STREAK_INK = QRectF(-1, -0.48, 2, 0.96)  # the part of its picture that is not empty
MIN_SPACING = 50  # pixels; further out there are fewer streaks, and larger ones
TRAVEL = 230  # units that a streak goes before it has faded, however fast the water is
LONGEST_LIFE = 3.0  # seconds
BOLD = "#0a6cc0"  # Streaks that stand still need more than foam to show the way.
UNDER_BORDER = 200  # units


class Streams:
    """Currents that touch are joined into one body of water."""

    def __init__(
        self, currents: Sequence[Current], dark: bool, field: QRectF | None = None
    ) -> None:
        """A current that reaches the edge of the `field` flows on under its border."""
        self._currents, self._dark = currents, dark
        self._boxes = [rect_of(current.box) for current in currents]
        boxes = [_extended(box, field) if field else box for box in self._boxes]
        self._water = Water([box.toAlignedRect() for box in boxes], dark)
        self._sprites = SpriteCache()

    def draw(self, painter: QPainter, view: QRectF, seconds: float | None = None) -> None:
        """Without a time the water stands still, with every streak at its strongest."""
        if not any(map(grown(view, STREAK).intersects, self._boxes)):
            return
        painter.save()
        painter.setClipRect(view, Qt.ClipOperation.IntersectClip)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
        device = use_pixels(painter)
        scale, dx, dy = device.m11(), int(device.dx()), int(device.dy())
        self._water.draw(painter, QTransform(scale, 0, 0, scale, dx, dy), view)
        size = 2 ** max(0, math.ceil(math.log2(MIN_SPACING / SPACING / scale)))
        half, opacity = stepped(STREAK * size * scale), painter.opacity()
        bold = seconds is None and not self._dark
        for index, (_, vx, vy) in enumerate(self._currents):
            if streaks := self.streaks(index, grown(view, STREAK * size), seconds, size):
                angle = round(math.degrees(math.atan2(vy, vx)))
                sprites = [self._sprite(kind, angle, half, bold) for kind in range(2)]
                left, top = dx - sprites[0].width() // 2, dy - sprites[0].height() // 2
                for x, y, strength, kind in streaks:
                    painter.setOpacity(opacity * strength)
                    painter.drawPixmap(int(x * scale) + left, int(y * scale) + top, sprites[kind])
        painter.restore()

    def streaks(
        self, index: int, area: QRectF, seconds: float | None, size: int = 1
    ) -> list[tuple[float, float, float, int]]:
        """Returns the place, strength and kind of a current's streaks. Each fades before a bank."""
        box, ((left, top, right, bottom), vx, vy) = self._boxes[index], self._currents[index]
        if not box.intersects(area):
            return []
        life = min(LONGEST_LIFE, TRAVEL / (math.hypot(vx, vy) or 1))
        across = _share_of(box.width(), SPACING * size)
        down = _share_of(box.height(), SPACING * size)
        # A streak keeps near its own square, in whose middle it is at its strongest.
        reach_x, reach_y = abs(vx) * life / 2, abs(vy) * life / 2
        near = area + QMarginsF(reach_x + across, reach_y + down, reach_x, reach_y)
        first_x, first_y, last_x, last_y = box_of((near & box).translated(-left, -top))
        margin = min(STREAK, across / 2, down / 2)
        earlier = [other for other in self._boxes[:index] if other.intersects(box)]
        # Those that follow each other are nearly in step, so that none runs into the next.
        lag_x, lag_y = (-0.15, 0.41) if abs(vx) > abs(vy) else (0.41, -0.15)
        streaks = []
        for column in multiples(across, first_x, last_x):
            for row in multiples(down, first_y, last_y):
                lag = lag_x * column / across + lag_y * row / down
                phase = 0.5 if seconds is None else seconds / life + lag
                turn, age = divmod(phase, 1)
                scatter, time = hash((column, row, turn)), (age - 0.5) * life
                x = left + column + across * (0.3 + scatter % 41 / 100) + vx * time
                y = top + row + down * (0.3 + scatter % 43 / 105) + vy * time
                room = min(x - left, right - x, y - top, bottom - y) / margin
                strength = min(1, 1.6 * math.sin(math.pi * age), 2.4 * room - 0.6)
                # Where currents overlap, the first one counts.
                if strength > 0 and not (earlier and any(each.contains(x, y) for each in earlier)):
                    streaks.append((x, y, strength, (column // across + row // down) % 2))
        return streaks

    def _sprite(self, kind: int, angle: int, half: int, bold: bool) -> QPixmap:
        def draw(painter: QPainter) -> None:
            painter.rotate(angle)
            painter.setOpacity(0.6 if self._dark else 1)
            art.vector(f"streak_{kind}").render(painter, UNIT)
            if bold:
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
                painter.fillRect(UNIT, QColor(BOLD))

        sprite = self._sprites.find(("trimmed", kind, angle, bold), half)
        if sprite is None:
            whole = self._sprites.reduced((kind, angle, bold), half, 1, draw)
            placed = QTransform(half, 0, 0, half, half, half).rotate(angle)
            trimmed = whole.copy(placed.mapRect(STREAK_INK).toRect())
            sprite = self._sprites.keep(("trimmed", kind, angle, bold), half, trimmed)
        return sprite


def _share_of(length: float, spacing: float) -> int:
    """Returns the length near to `spacing` that goes into `length` a whole number of times."""
    return max(1, math.ceil(length / max(1, round(length / spacing))))


def _extended(box: QRectF, field: QRectF) -> QRectF:
    return box.adjusted(
        -UNDER_BORDER * (box.left() <= field.left()),
        -UNDER_BORDER * (box.top() <= field.top()),
        UNDER_BORDER * (box.right() >= field.right()),
        UNDER_BORDER * (box.bottom() >= field.bottom()),
    )
