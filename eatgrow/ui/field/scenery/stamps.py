"""Copies one picture to many places in the world."""

from array import array
from collections.abc import Sequence
from functools import lru_cache
from math import floor
from random import Random

from PySide6.QtGui import QPainter, QPixmap

from eatgrow.rules.geometry import HasPosition, Point
from eatgrow.ui.render.fragments import FIELDS, X, Y, draw_fragments, uses_opengl
from eatgrow.ui.render.sprites import Draw, SpriteCache, stepped, stretched_scale, use_pixels

UNMOVED = Point(0, 0)
SMALLEST_STRETCHED, LARGEST_STRETCHED = 16, 512  # pixels from the centre
SMOOTH = QPainter.RenderHint.SmoothPixmapTransform

Places = Sequence[HasPosition]


class Stamper:
    """It puts the painter in pixels. Every place lands on a whole one, so all scroll as one."""

    def __init__(self, painter: QPainter, stretches: bool = False) -> None:
        """If it `stretches`, as it does with OpenGL, no sprite is made to fit the zoom exactly."""
        self.painter, self.device = painter, use_pixels(painter)
        self.scale = self.device.m11()
        self.dx, self.dy = int(self.device.dx()), int(self.device.dy())
        self.stretches = stretches or uses_opengl(painter)
        painter.setRenderHint(SMOOTH, self.stretches)

    def stamp(
        self,
        sprites: SpriteCache,
        name: str,
        draw: Draw,
        radius: float,
        places: Places,
        shift: Point = UNMOVED,
    ) -> None:
        """`draw` paints the picture within one unit of the origin, if it is not kept already."""
        half = self.half_of(name, radius)
        if self.stretches:
            self.stretch(stretchable(sprites, name, half, draw), radius, places, shift)
        else:
            self.copy(sprites.reduced(name, half, 1, draw), half, places, shift)

    def half_of(self, name: str, radius: float) -> int:
        """Each picture changes its size at a zoom of its own, so that no frame resizes them all."""
        return 2 * stepped(radius * self.scale / 2 + _lag_of(name))

    def copy(self, sprite: QPixmap, half: int, places: Places, shift: Point = UNMOVED) -> None:
        copy, scale = self.painter.drawPixmap, self.scale
        dx, dy = self.dx + floor(shift.x * scale) - half, self.dy + floor(shift.y * scale) - half
        for place in places:
            copy(floor(place.x * scale) + dx, floor(place.y * scale) + dy, sprite)

    def stretch(
        self,
        sprite: QPixmap,
        radius: float,
        places: Places,
        shift: Point = UNMOVED,
        degrees: float = 0,
    ) -> None:
        """Draws a sprite at any size and angle, at all the places in one call."""
        scale, side = self.scale, sprite.width()
        dx, dy = self.dx + floor(shift.x * scale), self.dy + floor(shift.y * scale)
        size = 2 * radius * scale / side
        fragments = array("d", (0, 0, 0, 0, side, side, size, size, degrees, 1)) * len(places)
        fragments[X::FIELDS] = array("d", [floor(place.x * scale) + dx for place in places])
        fragments[Y::FIELDS] = array("d", [floor(place.y * scale) + dy for place in places])
        self.painter.setRenderHint(SMOOTH)
        draw_fragments(self.painter, fragments, sprite)


@lru_cache(maxsize=256)
def _lag_of(name: str) -> float:
    return Random(name).uniform(-0.5, 0.5)


def stretchable(sprites: SpriteCache, name: str, half: float, draw: Draw) -> QPixmap:
    """Returns a sprite that is at least about `half` pixels in radius, to be resampled."""
    rounded = round(stretched_scale(max(SMALLEST_STRETCHED, half)))
    return sprites.get(name, min(LARGEST_STRETCHED, rounded), 1, draw)
