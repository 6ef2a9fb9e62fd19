"""What the drawing of every part is made of: pictures, arrows, tracks and lines."""

import cmath
import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPixmap, QPolygonF

from eatgrow.protocol.bodies import BeastState
from eatgrow.rules.geometry import clamp, vector
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.field import colors
from eatgrow.ui.field.bodies.beast_signs import POINTER_REACH, draw_pointer
from eatgrow.ui.field.bodies.flat_fill import fill_roughly, fill_smoothly
from eatgrow.ui.field.colors import Palette
from eatgrow.ui.field.viewpoint import Viewpoint
from eatgrow.ui.render import art, theme
from eatgrow.ui.render.items import square
from eatgrow.ui.render.sprites import SpriteCache, stretched_scale

ARROW, DASH = 50, 25  # radii
TRACK = 46  # its usual width
GAUGE = (("#8a4a08", 34), (colors.GOLD, 25), (colors.FLARE_CORE, 8))  # what has been done so far
LARGEST = 512  # pixels from the centre of a sprite


class Sight(NamedTuple):
    """A part and its boss, as they are drawn now."""

    part: BeastState
    place: QPointF
    boss: BeastState
    boss_place: QPointF  # of its body, which may be in the air
    boss_radius: float
    viewpoint: Viewpoint
    seconds: float  # for what moves only for show; with reduced motion it stands still

    @property
    def seconds_left(self) -> float:
        return (self.part.until - self.viewpoint.age) / ARENA.rate


class Brush:
    def __init__(self, painter: QPainter, palette: Palette, sprites: SpriteCache) -> None:
        self.painter, self._sprites = painter, sprites
        self.green, self.red = palette.fill(colors.PREY), palette.fill(colors.THREAT).lighter(125)
        device = painter.deviceTransform()
        self._pixels = max(0.01, math.hypot(device.m11(), device.m12()))  # to a unit

    def picture(self, name: str, place: QPointF, radius: float, angle: float = 0) -> None:
        side = 2 * self._half(radius)
        self._copy(art.pixmap(name, QSize(side, side)), place, radius, angle)

    def arrow(self, place: QPointF, angle: float, size: float = 1) -> None:
        """Draws a green arrow that says which way to swim."""
        draw = partial(draw_pointer, self.green, 180)
        sprite = self._sprites.get(self.green.rgb(), self._half(ARROW), POINTER_REACH, draw)
        self._copy(sprite, place, size * ARROW, angle)

    def track(self, points: Sequence[QPointF], width: float = TRACK) -> None:
        """Draws a green lane to follow, with a dash between every other pair of points."""
        if len(points) < 2:
            return
        lane = QColor(self.green)
        lane.setAlphaF(0.36)
        fill_roughly(self.painter, ribbon(points, width), lane)
        dash = self._sprites.get("dash", self._half(DASH), DASH, self._draw_dash)
        for start, end in zip(points[::2], points[1::2], strict=False):
            self._copy(dash, (start + end) / 2, DASH, angle_of(end - start))

    def dot(self, place: QPointF, radius: float, color: str) -> None:
        for shade, size in ((QColor(color).darker(220), radius), (QColor(color), radius - 4)):
            self.painter.setBrush(shade)
            self.painter.drawEllipse(place, size, size)

    def line(self, points: Sequence[QPointF], *strokes: tuple[str, float]) -> None:
        """Draws a line once for each colour and width. Filling it is quicker than a wide pen."""
        for color, width in strokes:
            fill = fill_smoothly if QColor(color).alpha() == 255 else fill_roughly
            fill(self.painter, ribbon(points, width), QColor(color))

    def disc(self, place: QPointF, radius: float, color: QColor | str, opacity: float) -> None:
        shape, faint = QPainterPath(), QColor(color)
        shape.addEllipse(place, radius, radius)
        faint.setAlphaF(opacity)
        fill_roughly(self.painter, shape, faint)

    def _draw_dash(self, painter: QPainter) -> None:
        for color, width in ((self.green.darker(170), 17), (QColor(theme.WHITE), 10)):
            painter.setPen(QPen(color, width, c=Qt.PenCapStyle.RoundCap))
            painter.drawLine(QPointF(9 - DASH, 0), QPointF(DASH - 9, 0))

    def _half(self, radius: float) -> int:
        """Returns the pixels for a radius, in few enough sizes that a zoom redraws little."""
        return math.ceil(stretched_scale(clamp(radius * self._pixels, 2, LARGEST)))

    def _copy(self, sprite: QPixmap, place: QPointF, radius: float, angle: float) -> None:
        painter = self.painter
        painter.save()
        painter.translate(place)
        painter.rotate(math.degrees(angle))
        painter.drawPixmap(square(QPointF(), radius), sprite, QRectF(sprite.rect()))
        painter.restore()


class PartDrawing:
    def below(self, brush: Brush, sight: Sight) -> None:
        """Draws what lies on the ground, under the cells and the boss."""

    def above(self, brush: Brush, sight: Sight) -> None:
        """Draws what lies over them."""


def towards(start: QPointF, angle: float, reach: float) -> QPointF:
    return start + QPointF(*vector(angle, reach))


def angle_of(way: QPointF) -> float:
    return math.atan2(way.y(), way.x())


def arc(centre: QPointF, radius: float, start: float, sweep: float, count: int) -> list[QPointF]:
    """Returns `count` points that are evenly spaced along an arc, from end to end."""
    return [towards(centre, start + sweep * i / max(1, count - 1), radius) for i in range(count)]


def zigzag(start: QPointF, end: QPointF, swing: float, seed: int, joints: int = 9) -> list[QPointF]:
    """Returns a jagged line, such as a bolt's. The same seed gives the same line."""
    across, points = angle_of(end - start) + math.pi / 2, [start]
    for index in range(1, joints):
        aside = (-1) ** index * swing * (0.35 + (seed + index) * 0.618 % 0.65)
        points.append(towards(start + (end - start) * (index / joints), across, aside))
    return [*points, end]


def ribbon(points: Sequence[QPointF], width: float) -> QPainterPath:
    line = [complex(each.x(), each.y()) for each in points]
    neighbours = zip([*line[:1], *line[:-1]], [*line[1:], *line[-1:]], strict=True)
    ribs = [cmath.rect(width / 2, cmath.phase(b - a) + math.pi / 2) for a, b in neighbours]
    left = [point + rib for point, rib in zip(line, ribs, strict=True)]
    right = [point - rib for point, rib in zip(line, ribs, strict=True)]
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    path.addPolygon(QPolygonF([QPointF(z.real, z.imag) for z in (*left, *right[::-1])]))
    return path
