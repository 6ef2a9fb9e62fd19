"""What the painters of a habitat are given for one frame, and the sprites that they share."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPixmap

from eatgrow.protocol.bodies import HazardState, PropState
from eatgrow.rules.evolve.nature.land import Land
from eatgrow.rules.geometry import Box, HasPosition, clamp
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.field.scenery.ground import UNIT, blend, box_of, grown
from eatgrow.ui.field.style import FieldStyle
from eatgrow.ui.field.viewpoint import Viewpoint
from eatgrow.ui.render import art
from eatgrow.ui.render.sprites import Draw, SpriteCache, sprite_of, stepped, stretched_scale

SPRITE_PIXELS = 2_000_000  # a generation of sprites
LARGEST_STRETCHED = 512  # pixels from the centre; a larger picture is stretched from this
LARGEST_SMOOTH = 260  # pixels from the centre; smoothing a larger picture takes too long
SPIN_RATE = 24  # pictures a second
FADE = ARENA.steps(0.7)  # A surprise fades in and out over this long.


@dataclass
class Canvas:
    """The painter is in the world's units, and each method leaves it so."""

    painter: QPainter
    viewpoint: Viewpoint
    style: FieldStyle
    land: Land
    view: QRectF
    sprites: SpriteCache
    spun: dict[str, tuple[float, int, QPixmap]]  # the last angle, size and sprite of what spins
    zooming: bool  # If so, sprites are stretched, as no size would be used twice.

    def __post_init__(self) -> None:
        self.age, self.still = self.viewpoint.age, self.style.reduced_motion
        self.seconds = 0 if self.still else self.age * ARENA.step_seconds  # for mere decoration
        self._to_world = self.painter.transform()
        self._device = self.painter.deviceTransform()
        self._to_pixels = self._device.inverted()[0] * self._to_world

    def around(self, margin: float) -> Box:
        return box_of(grown(self.view, margin))

    def tint(self, color: str, share: float) -> QColor:
        """Returns an opaque mix with the ground, which is fainter where the ground is dimmed."""
        scenery = self.style.scenery
        return blend(scenery.ground, color, share * (0.4 if scenery.dusk else 1))

    def stamp(
        self, name: str, places: list[QPointF], radius: float, draw: Draw | None = None
    ) -> None:
        """Copies a picture to those of the places that are in view."""
        seen = grown(self.view, radius)
        if not (places := [place for place in places if seen.contains(place)]):
            return
        if self.zooming:
            for place in places:
                self.pose(name, place, radius, draw=draw)
            return
        sprite = self.sprites.reduced(name, self._half(radius), 1, draw or partial(draw_art, name))
        self._copy(sprite, places)

    def spin(self, name: str, places: list[QPointF], radius: float, turns: float) -> None:
        """Like `stamp`, for a picture that makes so many turns a second.

        Turning a picture is slow, so it is done once for all the places, and not in every frame.
        """
        seen, half = grown(self.view, radius), self._half(radius)
        angle = int(self.seconds * SPIN_RATE) / SPIN_RATE * turns * math.tau
        places = [place for place in places if seen.contains(place)]
        if self.zooming:
            for place in places:
                self.pose(name, place, radius, angle)
        elif places:
            if name not in self.spun or self.spun[name][:2] != (angle, half):
                upright = self.sprites.reduced(name, half, 1, partial(draw_art, name))
                self.spun[name] = angle, half, sprite_of(half, half, partial(_turn, upright, angle))
            self._copy(self.spun[name][2], places)

    def _half(self, radius: float) -> int:
        return 2 * stepped(radius * self._device.m11() / 2)

    def _copy(self, sprite: QPixmap, places: list[QPointF]) -> None:
        painter, device, half = self.painter, self._device, sprite.width() // 2
        scale, dx, dy = device.m11(), int(device.dx()) - half, int(device.dy()) - half
        painter.setTransform(self._to_pixels)
        for place in places:
            painter.drawPixmap(int(place.x() * scale) + dx, int(place.y() * scale) + dy, sprite)
        painter.setTransform(self._to_world)

    def pose(
        self,
        name: str,
        place: QPointF,
        radius: float,
        angle: float = 0,
        width: float = 1,
        draw: Draw | None = None,
    ) -> None:
        """Draws a picture that turns or swells. A negative `width` mirrors it."""
        if radius < 1 or not grown(self.view, 1.4 * radius).contains(place):
            return
        painter, sprite = self.painter, self._stretchable(name, radius, draw)
        smooth = radius * self._device.m11() < LARGEST_SMOOTH
        painter.translate(place)
        painter.rotate(math.degrees(angle))
        painter.scale(radius * width, radius)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, smooth)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.drawPixmap(UNIT, sprite, QRectF(sprite.rect()))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setTransform(self._to_world)

    def _stretchable(self, name: str, radius: float, draw: Draw | None) -> QPixmap:
        half = min(LARGEST_STRETCHED, round(stretched_scale(max(16, radius * self._device.m11()))))
        return self.sprites.get(name, half, 1, draw or partial(draw_art, name))

    @property
    def elapsed(self) -> float:
        """The steps since the surprise began."""
        return max(0, self.age - self.land.surprise[0]) if self.land.surprise else 0

    @property
    def presence(self) -> float:
        """How far the surprise has faded in, from 0 to 1."""
        begins, ends = self.land.surprise or (0, 0)
        return clamp(min(self.age - begins, ends - self.age) / FADE, 0, 1)

    def actors(self, key: str) -> list[tuple[PropState, QPointF]]:
        """Returns a surprise's props, each with where it is drawn."""
        props = self.viewpoint.frame.props
        return [(prop, self.viewpoint.place_of(prop)) for prop in props if prop.kind == key]

    def hazards(self, key: str) -> list[HazardState]:
        return [hazard for hazard in self.viewpoint.frame.hazards if hazard.kind == key]


Painting = Callable[[Canvas], None]


def draw_art(name: str, painter: QPainter) -> None:
    art.vector(name).render(painter, UNIT)


def _turn(sprite: QPixmap, angle: float, painter: QPainter) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.rotate(math.degrees(angle))
    painter.drawPixmap(UNIT, sprite, QRectF(sprite.rect()))


def point_of(place: HasPosition) -> QPointF:
    return QPointF(place.x, place.y)


def polar(angle: float, length: float) -> QPointF:
    return QPointF(length * math.cos(angle), length * math.sin(angle))


def faded(color: str | QColor, alpha: float) -> QColor:
    result = QColor(color)
    result.setAlphaF(clamp(alpha, 0, 1))
    return result


def share_between(time: float, start: float, end: float) -> float:
    return clamp((time - start) / (end - start), 0, 1)
