"""The effects of a bite, a split and a blast. They lie in the world, and scroll with it."""

import cmath
import math
from collections.abc import Callable
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPixmap, QTransform

from eatgrow.ui.field import colors
from eatgrow.ui.field.bodies.flat_fill import fill_smoothly, path_of
from eatgrow.ui.render.effects import Effect, RoundEffect
from eatgrow.ui.render.items import EVERYWHERE, square
from eatgrow.ui.render.shapes import shape, spikes
from eatgrow.ui.render.sprites import sprite_of, use_pixels

Anchor = Callable[[], tuple[complex, float]]  # gives the centre and radius of a body that moves
SMOKE = "#8d8498"
MOMENTS = 120  # A splash has so many shapes, each of which is worked out once.
SPARKLE_REACH = 1.4  # times its size


def point(place: complex) -> QPointF:
    return QPointF(place.real, place.imag)


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3


@lru_cache(maxsize=192)
def sparkle(half: int, color: str, outline: float = 0.14) -> QPixmap:
    """Returns the sprite of a star that reaches so many pixels from its centre."""

    def draw(painter: QPainter) -> None:
        painter.setPen(QPen(QColor(colors.GLOW), outline))
        painter.setBrush(QColor(color))
        painter.drawPath(shape("sparkle"))

    return sprite_of(max(1, half), half / SPARKLE_REACH, draw)


class Impact(RoundEffect):
    """Strokes that fly out from the moment of a kill, as a comic would draw it."""

    seconds = 0.24
    RAYS = 10

    def animate(self) -> None:
        self.update()

    def draw(self, painter: QPainter) -> None:
        painter.scale(reach := self.box.right(), reach)
        fill_smoothly(painter, self._rays(round(self.progress * MOMENTS)), self._color)

    @classmethod
    @cache
    def _rays(cls, moment: int) -> QPainterPath:
        rays, progress = QPainterPath(), moment / MOMENTS
        inner, outer = 0.55 + 0.42 * progress, 0.72 + 0.28 * ease_out(progress)
        for ray in range(cls.RAYS):
            way = cmath.rect((1, 0.86)[ray % 2], (ray + 0.3) * math.tau / cls.RAYS)
            aside = way * 0.075j * (1 - progress)
            rays.moveTo(point(way * inner))
            rays.lineTo(point(way * outer + aside))
            rays.lineTo(point(way * outer - aside))
            rays.closeSubpath()
        return rays


class Spray(RoundEffect):
    """Drops that are flung in a fan along the item's rotation, and lengthen with their speed."""

    seconds, most = 0.5, 3
    # The angle, the distance and the size of each drop.
    DROPS = (
        (0, 1, 1), (0.42, 0.8, 1.3), (-0.36, 0.88, 0.8), (0.85, 0.9, 0.7), (-0.8, 0.72, 1.2),
        (1.3, 0.68, 1), (-1.25, 0.82, 0.75), (0.18, 0.58, 0.7), (-0.55, 0.55, 0.6),
    )  # fmt: skip

    def fling(self, place: complex, way: complex, reach: float, color: QColor) -> None:
        self.begin(point(place), reach, color.darker(108))
        self.setRotation(math.degrees(cmath.phase(way)))

    def animate(self) -> None:
        self.update()

    def draw(self, painter: QPainter) -> None:
        painter.scale(reach := self.box.right(), reach)
        fill_smoothly(painter, self._drops(round(self.progress * MOMENTS)), self._color)

    @classmethod
    @cache
    def _drops(cls, moment: int) -> QPainterPath:
        drops, progress = QPainterPath(), moment / MOMENTS
        drops.setFillRule(Qt.FillRule.WindingFill)
        flown = ease_out(progress)
        for angle, far, size in cls.DROPS:
            size *= 0.055 * (1 - progress**2)
            placed = QTransform().rotateRadians(angle).translate(far * (0.2 + 0.7 * flown), 0)
            placed.rotate(-90).scale(size, size * (1.7 - 0.8 * flown))
            drops.addPath(placed.map(shape("drop")))
        return drops


class Sparkles(Effect):
    """Stars that spring out round a cell, and keep up with it."""

    seconds = 0.6
    STARS = 9

    def begin(self, anchor: Anchor, size: float) -> None:
        self._anchor, self._size = anchor, size

    def animate(self) -> None:
        centre, radius = self._anchor()
        self.set_box(square(point(centre), radius + 6 * self._size))
        self.update()

    def draw(self, painter: QPainter) -> None:
        (centre, radius), device = self._anchor(), use_pixels(painter)
        scale, flown = device.m11(), ease_out(self.progress)
        centre = centre * scale + complex(device.dx(), device.dy())
        grown = SPARKLE_REACH * self._size * scale * math.sin(math.pi * self.progress**0.5)
        sprites = [
            sparkle(math.ceil(grown * size), color)
            for size, color in ((1, colors.GOLD), (0.7, colors.FLARE_CORE))
        ]
        for star in range(self.STARS if grown else 0):
            far = (radius + self._size * (4.5, 2.8, 3.7)[star % 3] * flown) * scale
            place = centre + cmath.rect(far, star * math.tau / self.STARS + 0.4 * self.progress)
            half = (sprite := sprites[star % 2]).width() // 2
            painter.drawPixmap(round(place.real) - half, round(place.imag) - half, sprite)


class Blast(RoundEffect):
    """A mine's flash of fire, and the puffs of smoke that outlast it."""

    seconds = 0.6
    FIRE = 0.45  # the share of its time
    PUFFS = 9

    def animate(self) -> None:
        self.update()

    def draw(self, painter: QPainter) -> None:
        smoke = QColor(SMOKE).lighter(round(100 + 60 * self.progress))
        smoke.setAlphaF(1 - self.progress**2)
        painter.save()
        painter.scale(size := self.box.right() * ease_out(self.progress), size)
        painter.fillPath(self._cloud(), smoke)
        painter.restore()
        if (fire := self.progress / self.FIRE) < 1:
            size = self.box.right() * math.sin(math.pi * (0.2 + 0.8 * fire))
            painter.scale(size, size)
            for color in (self._color, QColor(colors.FLARE), QColor(colors.FLARE_CORE)):
                fill_smoothly(painter, self._flame(), color)
                painter.scale(0.7, 0.7)
                painter.rotate(17)

    @classmethod
    @cache
    def _cloud(cls) -> QPainterPath:
        cloud = QPainterPath()
        cloud.setFillRule(Qt.FillRule.WindingFill)
        for puff in range(cls.PUFFS):
            far, size = (0.75, 0.55, 0.66)[puff % 3], (0.24, 0.32)[puff % 2]
            cloud.addEllipse(point(cmath.rect(far, puff * math.tau / cls.PUFFS)), size, size)
        # One outline fills twice as fast as nine. Qt finds it smoothly only at a large size.
        enlarge = QTransform.fromScale(100, 100)
        return enlarge.inverted()[0].map(enlarge.map(cloud).simplified())

    @staticmethod
    @cache
    def _flame() -> QPainterPath:
        return path_of([spikes(9, 0.55, 1)])


class Strand(Effect):
    """The neck of jelly between the halves of a split, which thins until it snaps."""

    seconds = 0.3

    def begin(self, ends: tuple[Anchor, Anchor], fill: QColor, rim: QColor) -> None:
        self.set_box(EVERYWHERE)
        self._ends, self._fill, self._rim = ends, fill, rim

    def animate(self) -> None:
        self.update()

    def draw(self, painter: QPainter) -> None:
        (start, radius), (end, _) = (anchor() for anchor in self._ends)
        if abs(end - start) < radius:
            return
        along = (end - start) / abs(end - start) * radius
        start, end, middle = start + 0.55 * along, end - 0.55 * along, (start + end) / 2
        root = along * 0.75j * (1 - self.progress**3)
        waist = along * 1j * (1 - self.progress) - root  # Its width in the middle falls to nothing.
        neck = QPainterPath(point(start + root))
        neck.quadTo(point(middle + waist), point(end + root))
        neck.lineTo(point(end - root))
        neck.quadTo(point(middle - waist), point(start - root))
        painter.setPen(QPen(self._rim, 0.06 * radius))
        painter.setBrush(self._fill)
        painter.drawPath(neck)
