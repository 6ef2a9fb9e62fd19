"""The stars that circle a dazed beast, and the pointers that show where to bite a boss."""

import math
from functools import cache, partial

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.protocol.bodies import BeastState
from eatgrow.rules.arena.beasts import Mood, Stance
from eatgrow.rules.beasts.bosses.weaknesses.tangle import LIMB
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.field import colors
from eatgrow.ui.field.bodies.beast_effects import draw_star
from eatgrow.ui.field.bodies.beasts import BeastItem
from eatgrow.ui.field.bodies.cells import UNIT
from eatgrow.ui.field.bodies.flat_fill import path_of, widened
from eatgrow.ui.field.style import FieldStyle
from eatgrow.ui.field.viewpoint import Viewpoint
from eatgrow.ui.render import theme
from eatgrow.ui.render.items import EVERYWHERE, PaintedItem
from eatgrow.ui.render.sprites import SpriteCache

STARS = 3
POINTER = QPolygonF([QPointF(-38, 0), QPointF(30, -42), QPointF(16, 0), QPointF(30, 42)])
POINTER_REACH = 68
LAST_CHANCE = ARENA.steps(0.6)  # The pointers fade for this long before the chance is gone.


def is_weak_spot(beast: BeastState) -> bool:
    """Whether biting this would hurt a boss."""
    return beast.stance is Stance.VULNERABLE and (beast.full_health > 0 or beast.kind == LIMB)


class BeastSigns(PaintedItem):
    def __init__(self, parent: QGraphicsItem, viewpoint: Viewpoint, style: FieldStyle) -> None:
        super().__init__(parent, EVERYWHERE, cached=False)
        self.dizzy: list[BeastItem] = []
        self.weak_spots: list[BeastState] = []
        self._viewpoint, self._still = viewpoint, style.reduced_motion
        self._color = style.palette.fill(colors.PREY)
        self._sprites = SpriteCache()
        self.hide()

    def show_signs(self, dizzy: list[BeastItem], weak_spots: list[BeastState]) -> None:
        if dizzy or weak_spots or self.dizzy or self.weak_spots:
            self.dizzy, self.weak_spots = dizzy, weak_spots
            self.setVisible(bool(dizzy or weak_spots))

    def draw(self, painter: QPainter) -> None:
        seconds = 0 if self._still else self._viewpoint.age / ARENA.rate
        for item in self.dizzy:
            radius = item.scale() * UNIT
            for index in range(STARS):
                angle = 5 * seconds + index * math.tau / STARS
                orbit = QPointF(0.75 * math.cos(angle), 0.2 * math.sin(angle) - 1.2) * radius
                size = (5 + 0.14 * radius) * (1 + 0.25 * math.sin(angle))
                draw_star(painter, item.pos() + orbit, size)
        for spot in self.weak_spots:
            self._point_at(painter, spot, seconds)

    def _point_at(self, painter: QPainter, spot: BeastState, seconds: float) -> None:
        timed = spot.mood is Mood.RESTING or spot.kind == LIMB
        painter.setOpacity(min(1, (spot.until - self._viewpoint.age) / LAST_CHANCE) if timed else 1)
        far = 1.5 * spot.radius + 55 + 30 * abs(math.sin(5 * seconds))
        for angle in (45, 135, 225, 315):
            painter.save()
            way = QPointF(math.cos(math.radians(angle)), math.sin(math.radians(angle)))
            painter.translate(self._viewpoint.place_of(spot) + way * far)
            draw = partial(_draw_pointer, self._color, angle)
            self._sprites.stamp(painter, angle, POINTER_REACH, draw)
            painter.restore()


def pointer_shapes(green: QColor) -> list[tuple[QPainterPath, QColor]]:
    """Returns its layers from the bottom up. It points to the left."""
    layers = (green.darker(190), 30), (QColor(theme.WHITE), 22), (green, 8)
    return [(_widened_pointer(width), color) for color, width in layers]


@cache
def _widened_pointer(width: int) -> QPainterPath:
    shape = path_of([POINTER])
    return widened(shape, width).united(shape)


def _draw_pointer(green: QColor, degrees: int, painter: QPainter) -> None:
    painter.rotate(degrees)
    for shape, color in pointer_shapes(green):
        painter.fillPath(shape, color)
