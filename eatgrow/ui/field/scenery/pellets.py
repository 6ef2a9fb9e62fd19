"""Draws all the food of an arena in one layer, as there is too much for an item each."""

from collections.abc import Iterable
from functools import partial
from itertools import chain
from math import trunc

from PySide6.QtCore import QMarginsF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.client.resting_food import RestingFood
from eatgrow.protocol.bodies import FoodState
from eatgrow.rules.arena.food import PELLET_RADIUS
from eatgrow.rules.ranges import HUES
from eatgrow.ui.field import colors
from eatgrow.ui.field.scenery.ground import box_of
from eatgrow.ui.field.style import FieldStyle
from eatgrow.ui.field.viewpoint import Viewpoint
from eatgrow.ui.render import art, theme
from eatgrow.ui.render.items import EVERYWHERE, PaintedItem
from eatgrow.ui.render.sprites import SpriteCache, stepped, use_pixels

SMALLEST_PELLET = 3  # pixels of radius, however far the camera draws back
ART_SWELL = 2.3  # a pellet with a picture is shown larger, or it could not be made out
UNIT = QRectF(-1, -1, 2, 2)
REACH = QMarginsF(40, 40, 40, 40)  # Food can show while its centre is outside the view.


class Pellets:
    """Copies a sprite for each piece of food."""

    def __init__(self, style: FieldStyle) -> None:
        self._palette, self._art = style.palette, style.scenery.art
        self._swell = ART_SWELL if self._art else 1
        self._sprites = SpriteCache()
        self._usual: dict[int, list[QPixmap]] = {}  # one of each hue, by radius in pixels

    def half_of(self, radius: float, scale: float) -> int:
        """Returns the radius in pixels at which food is shown."""
        shown = radius * self._swell if radius <= PELLET_RADIUS else radius
        return max(stepped(shown * scale), SMALLEST_PELLET)

    def draw(self, painter: QPainter, foods: Iterable[FoodState]) -> None:
        """Draws the pellets, and leaves the painter in device pixels."""
        device, copy = use_pixels(painter), painter.drawPixmap
        scale, dx, dy = device.m11(), int(device.dx()), int(device.dy())
        if (usual := self.half_of(PELLET_RADIUS, scale)) not in self._usual:
            self._usual[usual] = [self._sprite(hue, usual, True) for hue in range(HUES)]
        pellets, left, top = self._usual[usual], dx - usual, dy - usual
        # Ejected food shares a few looks, so each one's sprite is looked up only once.
        others: dict[tuple[float, int], tuple[int, QPixmap]] = {}
        for food in foods:
            x, y = trunc(food.x * scale), trunc(food.y * scale)  # This is much faster than int().
            if food.radius == PELLET_RADIUS:
                copy(x + left, y + top, pellets[food.hue])
                continue
            if (look := (food.radius, food.hue)) not in others:
                half = self.half_of(food.radius, scale)
                others[look] = half, self._sprite(food.hue, half, food.radius <= PELLET_RADIUS)
            half, sprite = others[look]
            copy(x + dx - half, y + dy - half, sprite)

    def _sprite(self, hue: int, half: int, pellet: bool) -> QPixmap:
        if self._art and pellet:
            picture = art.vector(f"food_{self._art}_{hue % 3}")
            return self._sprites.get(
                picture, half, 1, lambda painter: picture.render(painter, UNIT)
            )
        return self._sprites.get(hue, half, 1, partial(self._draw_pellet, colors.HUES[hue]))

    def _draw_pellet(self, color: str, painter: QPainter) -> None:
        for brush, centre, radius in (
            (self._palette.rim(color), QPointF(), 1),
            (self._palette.fill(color), QPointF(), 0.82),
            (QColor(theme.GLOSS), QPointF(-0.24, -0.36), 0.26),
        ):
            painter.setBrush(brush)
            painter.drawEllipse(centre, radius, radius)


class FoodLayer(PaintedItem):
    def __init__(self, parent: QGraphicsItem, viewpoint: Viewpoint, pellets: Pellets) -> None:
        super().__init__(parent, EVERYWHERE, cached=False)
        self.view = QRectF()
        self.shows_resting = True  # far out, the ground's tiles show it instead
        self.pellets = pellets
        self.lifted: set[int] = set()  # the `id` of each resting food that another layer shows
        self._viewpoint = viewpoint

    def draw(self, painter: QPainter) -> None:
        view, lifted = self.view + REACH, self.lifted
        resting = resting_in(self._viewpoint.source.food, view) if self.shows_resting else []
        if lifted:
            resting = [food for food in resting if id(food) not in lifted]
        self.pellets.draw(painter, chain(resting, self._flying(view)))

    def _flying(self, view: QRectF) -> Iterable[FoodState]:
        share, (left, top, right, bottom) = self._viewpoint.stepper.fraction, box_of(view)
        for food in self._viewpoint.frame.flying_food:
            x, y = food.last_x, food.last_y
            if left < x < right and top < y < bottom:
                x, y = x + (food.x - x) * share, y + (food.y - y) * share
                yield FoodState(x, y, food.radius, x, y, food.hue)


def resting_in(food: RestingFood, area: QRectF) -> list[FoodState]:
    return food.resting_near(*box_of(area))
