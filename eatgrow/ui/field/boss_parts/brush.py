"""What the drawing of every part is made of: pictures, arrows and shapes."""

import math
from collections.abc import Callable, Hashable
from functools import cache, partial
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPixmap

from eatgrow.protocol.bodies import BeastState
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.field import colors
from eatgrow.ui.field.bodies.beast_signs import POINTER_REACH, pointer_shapes
from eatgrow.ui.field.bodies.beast_stamp import Stamp
from eatgrow.ui.field.bodies.flat_fill import fill_roughly, fill_smoothly
from eatgrow.ui.field.boss_parts.lines import Shapes
from eatgrow.ui.field.colors import Palette
from eatgrow.ui.field.viewpoint import Viewpoint
from eatgrow.ui.render import art
from eatgrow.ui.render.fragments import uses_opengl
from eatgrow.ui.render.items import square
from eatgrow.ui.render.resampling import art_for, half_for, stretch
from eatgrow.ui.render.sprites import Draw, SpriteCache

ORIGIN = QPointF()
FAINT = 128  # A colour with no more alpha than this is not worth a smooth edge.
ARROW = 50  # its radius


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
    def __init__(
        self, painter: QPainter, palette: Palette, sprites: SpriteCache, stamp: Stamp
    ) -> None:
        self.painter, self._palette, self._sprites, self._stamp = painter, palette, sprites, stamp
        self.green, self.red, self._arrow = _signals(palette)

    def picture(self, name: str, place: QPointF, radius: float, angle: float = 0) -> None:
        painter = self.painter
        painter.save()
        painter.translate(place)
        painter.rotate(math.degrees(angle))
        stretch(painter, art_for(painter, name, radius), square(ORIGIN, radius))
        painter.restore()

    def swaying(self, name: str, place: QPointF, radius: float, angle: float, sway: float) -> None:
        """The picture is kept at its angle, and leans as it sways. Turning it would cost double."""
        painter = self.painter
        sprite = self.sprite((name, angle), radius, partial(_draw_turned, name, angle))
        painter.save()
        painter.translate(place)
        painter.shear(-sway, 0)
        stretch(painter, sprite, square(ORIGIN, radius))
        painter.restore()

    def sprite(self, key: Hashable, radius: float, draw: Draw) -> QPixmap:
        """Returns a picture that is sharp at this radius. `draw` works in such radii."""
        return self._sprites.get(key, half_for(self.painter, radius), 1, draw)

    def arrow(self, place: QPointF, angle: float, size: float = 1) -> None:
        """Draws a green arrow that says which way to swim."""
        self.fill(self._arrow, place, angle + math.pi, size * ARROW / POINTER_REACH)

    def dot(self, place: QPointF, radius: float, color: str) -> None:
        for shade, size in ((QColor(color).darker(220), radius), (QColor(color), radius - 4)):
            self.painter.setBrush(shade)
            self.painter.drawEllipse(place, size, size)

    def kept(
        self, key: Hashable, place: QPointF, reach: float, draw: Callable[["Brush"], None]
    ) -> None:
        """Keeps a picture of what `draw` puts round the origin, until the key changes."""

        def draw_all(painter: QPainter) -> bool:
            draw(Brush(painter, self._palette, self._sprites, self._stamp))
            return True

        painter = self.painter
        painter.translate(place)
        if uses_opengl(painter):
            draw(self)
        else:
            self._stamp.draw(painter, (key, self._palette), square(ORIGIN, reach), draw_all)
        painter.translate(-place)

    def fill(
        self, shapes: Shapes, place: QPointF = ORIGIN, angle: float = 0, size: float = 1
    ) -> None:
        painter = self.painter
        painter.save()
        painter.translate(place)
        painter.rotate(math.degrees(angle))
        painter.scale(size, size)
        for shape, color in shapes:
            (fill_smoothly if color.alpha() > FAINT else fill_roughly)(painter, shape, color)
        painter.restore()

    def disc(self, place: QPointF, radius: float, color: QColor | str, opacity: float) -> None:
        shape, faint = QPainterPath(), QColor(color)
        shape.addEllipse(place, radius, radius)
        faint.setAlphaF(opacity)
        fill_roughly(self.painter, shape, faint)


@cache
def _signals(palette: Palette) -> tuple[QColor, QColor, Shapes]:
    green = palette.fill(colors.PREY)
    return green, palette.fill(colors.THREAT).lighter(125), pointer_shapes(green)


def _draw_turned(name: str, angle: float, painter: QPainter) -> None:
    painter.rotate(math.degrees(angle))
    art.vector(name).render(painter, square(ORIGIN, 1))


class PartDrawing:
    def below(self, brush: Brush, sight: Sight) -> None:
        """Draws what lies on the ground, under the cells and the boss."""

    def above(self, brush: Brush, sight: Sight) -> None:
        """Draws what lies over them."""
