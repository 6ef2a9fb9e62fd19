"""The dust, light and stars of a fight with a beast."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF, QRadialGradient

from eatgrow.rules.geometry import HasRadius, vector
from eatgrow.ui.field import colors
from eatgrow.ui.render import art, theme
from eatgrow.ui.render.effects import Effect
from eatgrow.ui.render.items import centred, square
from eatgrow.ui.render.resampling import half_for, stretch
from eatgrow.ui.render.sprites import SpriteCache

DUST_SHADE = "#c9c2d8"
LOBES = 1, 0.7, 0.6  # the radii of a cloud's discs
CLOUD_REACH = 1.8  # in radii of its largest disc
STAR_PIXELS = QSize(96, 96)
GOLDEN_ANGLE = 2.39996  # Things that are each turned by this much never line up.


def draw_star(painter: QPainter, place: QPointF, radius: float) -> None:
    stretch(painter, art.pixmap("star", STAR_PIXELS), square(place, radius))


class BodyEffect(Effect):
    """An effect that is drawn in radii of a body, and stays with it."""

    reach = 2.0

    def begin(self, body: Callable[[], HasRadius], still: bool = False) -> None:
        """If it is `still`, it only fades."""
        self._body, self.still = body, still
        self.set_box(centred(0, 0, 2 * self.reach, 2 * self.reach))
        self.animate()

    @property
    def flown(self) -> float:
        """The share of the way that its parts have come. They start fast and slow down."""
        return 0.8 if self.still else 1 - (1 - self.progress) ** 5

    def animate(self) -> None:
        body = self._body()
        self.setPos(body.x, body.y)
        self.setScale(body.radius)
        self.update()


class Dust(BodyEffect):
    """Small clouds that roll out from under a body."""

    seconds, reach = 0.55, 2.6
    CLOUDS = 8
    SIZES = 0.24, 0.16, 0.2
    _sprites = SpriteCache()

    def draw(self, painter: QPainter) -> None:
        left, flown = 1 - self.progress**1.5, self.flown
        half = half_for(painter, CLOUD_REACH * self.SIZES[-1] * (1 if left > 0.5 else 0.5))
        for index in range(self.CLOUDS):
            way = QPointF(*vector(index * GOLDEN_ANGLE, 1 + (0.75 + index % 4 / 7) * flown))
            cloud = self._sprites.get(index, half, CLOUD_REACH, partial(_draw_cloud, index))
            stretch(painter, cloud, square(way, CLOUD_REACH * self.SIZES[index % 3] * left))


def _draw_cloud(index: int, painter: QPainter) -> None:
    for color, drop in ((DUST_SHADE, 0.2), (theme.WHITE, 0)):
        painter.setBrush(QColor(color))
        for lobe, size in enumerate(LOBES):
            x, y = vector(index + 1.3 * lobe, 2.2 - 2 * size)
            painter.drawEllipse(QPointF(x, y + drop * size), size, size)


class Sunburst(BodyEffect):
    """Golden rays that turn behind a body."""

    seconds, reach, most = 1.5, 4.5, 4
    RAYS = 12

    def draw(self, painter: QPainter) -> None:
        length, corners = self.reach * self.flown, []
        for index in range(self.RAYS):
            angle = index * math.tau / self.RAYS + (0 if self.still else 0.7 * self.progress)
            corners += [QPointF(), *(QPointF(*vector(angle + a, length)) for a in (0, 0.27))]
        light, gold = QRadialGradient(QPointF(), length), QColor(colors.GOLD)
        light.setColorAt(0.15, QColor(colors.FLARE_CORE))
        light.setColorAt(0.45, gold)
        gold.setAlpha(0)
        light.setColorAt(1, gold)
        painter.setOpacity(min(0.85, 2 * (1 - self.progress)))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(light)
        for first in range(0, len(corners), 3):  # Qt smooths one large star far more slowly.
            painter.drawPolygon(QPolygonF(corners[first : first + 3]))


class Roar(BodyEffect):
    """Slivers of light that burst from a body."""

    seconds, reach, most = 0.8, 2.8, 2
    SLIVERS = 18
    color = colors.DANGER

    def draw(self, painter: QPainter) -> None:
        left = 1 - self.progress**2
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setOpacity(min(1, 2 * left))
        for color, far in ((self.color, 1.7), (colors.FLARE, 1.15)):
            end = 1 + far * self.flown
            start, belly, half = end - 0.62 * far * left, end - 0.16 * far * left, 0.05 * far * left
            corners = (start, 0), (belly, -half), (end, 0), (belly, half)
            sliver = QPolygonF([QPointF(x, y) for x, y in corners])
            painter.setBrush(QColor(color))
            for _ in range(self.SLIVERS // 2):
                painter.rotate(720 / self.SLIVERS)
                painter.drawPolygon(sliver)
            painter.rotate(360 / self.SLIVERS)


class Stars(BodyEffect):
    """Stars that are knocked off a body."""

    seconds, reach, most = 0.6, 2.4, 3

    def draw(self, painter: QPainter) -> None:
        _draw_flying_stars(painter, self, count=7, size=0.24)


class StarShower(BodyEffect):
    seconds, reach, most = 1.3, 4.6, 4

    def draw(self, painter: QPainter) -> None:
        _draw_flying_stars(painter, self, count=20, size=0.36)


def _draw_flying_stars(painter: QPainter, effect: BodyEffect, count: int, size: float) -> None:
    left, flown = min(1, 2.5 * (1 - effect.progress)), effect.flown
    fall = QPointF(0, 0 if effect.still else 0.1 * effect.reach * effect.progress**2)
    for index in range(count):
        far = 0.9 + (effect.reach - 1.3) * (1 - index * 0.53 % 0.75) * flown
        painter.save()
        painter.translate(QPointF(*vector(index * GOLDEN_ANGLE, far)) + fall)
        painter.rotate(47 * index + 140 * flown * (-1) ** index)
        draw_star(painter, QPointF(), size * (1, 0.6, 0.8)[index % 3] * left)
        painter.restore()
