"""What the painters of a habitat are given for one frame, and the sprites that they share."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPixmap

from eatgrow.protocol.bodies import HazardState, PropState
from eatgrow.rules.evolve.nature.land import Land
from eatgrow.rules.geometry import Box, HasPosition, Point, clamp
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.field.scenery.ground import UNIT, blend, box_of, grown
from eatgrow.ui.field.scenery.stamps import UNMOVED, Places, Stamper, stretchable
from eatgrow.ui.field.style import FieldStyle
from eatgrow.ui.field.viewpoint import Viewpoint
from eatgrow.ui.render import art
from eatgrow.ui.render.fragments import uses_opengl
from eatgrow.ui.render.sprites import Draw, SpriteCache, sprite_of

SPRITE_PIXELS = 2_000_000  # a generation of sprites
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

    @cached_property
    def _stamper(self) -> Stamper:
        """It is made only if needed, as there is seldom anything in the air."""
        stamper = Stamper(self.painter, self.zooming)
        self._to_pixels = self.painter.transform()
        self.painter.setTransform(self._to_world)
        return stamper

    def around(self, margin: float) -> Box:
        return box_of(grown(self.view, margin))

    def tint(self, color: str, share: float) -> QColor:
        """Returns an opaque mix with the ground, which is fainter where the ground is dimmed."""
        scenery = self.style.scenery
        return blend(scenery.ground, color, share * (0.4 if scenery.dusk else 1))

    def stamp(
        self,
        name: str,
        places: Places,
        radius: float,
        draw: Draw | None = None,
        shift: Point = UNMOVED,
    ) -> None:
        """Copies a picture to each place, which may be moved by a `shift`."""
        if places:
            stamper, draw = self._stamper, draw or partial(draw_art, name)
            self.painter.setTransform(self._to_pixels)
            stamper.stamp(self.sprites, name, draw, radius, places, shift)
            self.painter.setTransform(self._to_world)

    def spin(self, name: str, places: Places, radius: float, turns: float, lag: float = 0) -> None:
        """Like `stamp`, for a picture that makes so many turns a second.

        Without OpenGL, turning a picture is slow. So it is done once for all the places, and not
        in every frame. A `lag`, from 0 to 1, has another picture turned in other frames.
        """
        left, top, right, bottom = self.around(radius)
        if not (places := [at for at in places if left < at.x < right and top < at.y < bottom]):
            return
        stamper, draw = self._stamper, partial(draw_art, name)
        half = stamper.half_of(name, radius)
        self.painter.setTransform(self._to_pixels)
        if stamper.stretches:
            upright = stretchable(self.sprites, name, half, draw)
            stamper.stretch(upright, radius, places, degrees=360 * turns * self.seconds)
        else:
            angle = int(self.seconds * SPIN_RATE + lag) / SPIN_RATE * turns * math.tau
            if name not in self.spun or self.spun[name][:2] != (angle, half):
                upright = self.sprites.reduced(name, half, 1, draw)
                self.spun[name] = angle, half, sprite_of(half, half, partial(_turn, upright, angle))
            stamper.copy(self.spun[name][2], half, places)
        self.painter.setTransform(self._to_world)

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
        painter, half = self.painter, radius * self._stamper.scale
        sprite = stretchable(self.sprites, name, half, draw or partial(draw_art, name))
        smooth = half < LARGEST_SMOOTH or uses_opengl(painter)
        painter.translate(place)
        painter.rotate(math.degrees(angle))
        painter.scale(radius * width, radius)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, smooth)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.drawPixmap(UNIT, sprite, QRectF(sprite.rect()))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setTransform(self._to_world)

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


def spot_of(point: QPointF) -> Point:
    return Point(point.x(), point.y())


def polar(angle: float, length: float) -> QPointF:
    return QPointF(length * math.cos(angle), length * math.sin(angle))


def faded(color: str | QColor, alpha: float) -> QColor:
    result = QColor(color)
    result.setAlphaF(clamp(alpha, 0, 1))
    return result


def share_between(time: float, start: float, end: float) -> float:
    return clamp((time - start) / (end - start), 0, 1)
