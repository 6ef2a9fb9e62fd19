"""What the drawing of every part is made of: pictures, arrows and shapes."""

import math
from functools import cache, partial
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPixmap

from eatgrow.protocol.bodies import BeastState
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.field import colors
from eatgrow.ui.field.bodies.beast_signs import POINTER_REACH, draw_pointer
from eatgrow.ui.field.bodies.flat_fill import fill_roughly, fill_smoothly
from eatgrow.ui.field.boss_parts.lines import Shapes
from eatgrow.ui.field.colors import Palette
from eatgrow.ui.field.viewpoint import Viewpoint
from eatgrow.ui.render.items import square
from eatgrow.ui.render.resampling import art_for, half_for, stretch
from eatgrow.ui.render.sprites import SpriteCache

ORIGIN, OPAQUE = QPointF(), 255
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
    def __init__(self, painter: QPainter, palette: Palette, sprites: SpriteCache) -> None:
        self.painter, self._sprites = painter, sprites
        self.green, self.red = _signal_colors(palette)

    def picture(self, name: str, place: QPointF, radius: float, angle: float = 0) -> None:
        self.sprite(art_for(self.painter, name, radius), place, radius, angle)

    def arrow(self, place: QPointF, angle: float, size: float = 1) -> None:
        """Draws a green arrow that says which way to swim."""
        draw = partial(draw_pointer, self.green, 180)
        half = half_for(self.painter, ARROW)
        sprite = self._sprites.get(self.green.rgb(), half, POINTER_REACH, draw)
        self.sprite(sprite, place, size * ARROW, angle)

    def dot(self, place: QPointF, radius: float, color: str) -> None:
        for shade, size in ((QColor(color).darker(220), radius), (QColor(color), radius - 4)):
            self.painter.setBrush(shade)
            self.painter.drawEllipse(place, size, size)

    def fill(
        self, shapes: Shapes, place: QPointF = ORIGIN, angle: float = 0, size: float = 1
    ) -> None:
        painter = self.painter
        painter.save()
        painter.translate(place)
        painter.rotate(math.degrees(angle))
        painter.scale(size, size)
        for shape, color in shapes:
            (fill_smoothly if color.alpha() == OPAQUE else fill_roughly)(painter, shape, color)
        painter.restore()

    def disc(self, place: QPointF, radius: float, color: QColor | str, opacity: float) -> None:
        shape, faint = QPainterPath(), QColor(color)
        shape.addEllipse(place, radius, radius)
        faint.setAlphaF(opacity)
        fill_roughly(self.painter, shape, faint)

    def sprite(self, sprite: QPixmap, place: QPointF, radius: float, angle: float) -> None:
        painter = self.painter
        painter.save()
        painter.translate(place)
        painter.rotate(math.degrees(angle))
        stretch(painter, sprite, square(ORIGIN, radius))
        painter.restore()


@cache
def _signal_colors(palette: Palette) -> tuple[QColor, QColor]:
    return palette.fill(colors.PREY), palette.fill(colors.THREAT).lighter(125)


class PartDrawing:
    def below(self, brush: Brush, sight: Sight) -> None:
        """Draws what lies on the ground, under the cells and the boss."""

    def above(self, brush: Brush, sight: Sight) -> None:
        """Draws what lies over them."""
