"""All the food of an arena: too much for an item each."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QMarginsF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.rules.arena.bodies import Food
from eatgrow.rules.arena.food import PELLET_RADIUS, FoodInSight
from eatgrow.rules.geometry import Circle
from eatgrow.rules.ranges import HUES
from eatgrow.ui.field import colors
from eatgrow.ui.field.outfit import Outfit
from eatgrow.ui.field.scenery.ground import EVERYWHERE
from eatgrow.ui.field.stepper import Stepper
from eatgrow.ui.render import art, theme
from eatgrow.ui.render.items import PaintedItem
from eatgrow.ui.render.sprites import Sprites, stepped, use_pixels

SWALLOW_SECONDS = 0.16
MOST_SWALLOWED = 80
SMALLEST_PELLET = 3  # pixels of radius, however far the camera draws back
ART_SWELL = 2.3  # a drawn pellet is shown larger, or it could not be made out
UNIT = QRectF(-1, -1, 2, 2)
REACH = QMarginsF(40, 40, 40, 40)  # beyond the view, for food whose centre is outside it


class Pellets:
    """Copies a sprite for each piece of food."""

    def __init__(self, outfit: Outfit) -> None:
        self._palette, self._art = outfit.palette, outfit.scenery.art
        self._swell = ART_SWELL if self._art else 1
        self._sprites = Sprites()
        self._usual: dict[int, list[QPixmap]] = {}  # one of each hue, by radius in pixels

    def half_of(self, radius: float, scale: float) -> int:
        """The radius in pixels at which food is shown."""
        shown = radius * self._swell if radius <= PELLET_RADIUS else radius
        return max(stepped(shown * scale), SMALLEST_PELLET)

    def draw(self, painter: QPainter, foods: Iterable[Food]) -> None:
        """It leaves the painter in pixels."""
        device, copy = use_pixels(painter), painter.drawPixmap
        scale, dx, dy = device.m11(), int(device.dx()), int(device.dy())
        if (usual := self.half_of(PELLET_RADIUS, scale)) not in self._usual:
            self._usual[usual] = [self._sprite(hue, usual, True) for hue in range(HUES)]
        pellets, left, top = self._usual[usual], dx - usual, dy - usual
        for food in foods:
            if food.regrows:
                copy(int(food.x * scale) + left, int(food.y * scale) + top, pellets[food.hue])
            else:
                half = self.half_of(food.radius, scale)
                x, y = int(food.x * scale) + dx - half, int(food.y * scale) + dy - half
                copy(x, y, self._sprite(food.hue, half, food.radius <= PELLET_RADIUS))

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


@dataclass(slots=True)
class Swallowed:
    food: Food
    eater: Circle
    progress: float = 0


class FoodLayer(PaintedItem):
    def __init__(
        self, parent: QGraphicsItem, food: FoodInSight, stepper: Stepper, pellets: Pellets
    ) -> None:
        super().__init__(parent, EVERYWHERE, cached=False)
        self.view = QRectF()
        self.shows_resting = True  # or else the ground does
        self._food = food
        self._stepper = stepper
        self._pellets = pellets
        self._swallowed: list[Swallowed] = []

    def swallow(self, food: Food, eater: Circle) -> None:
        if len(self._swallowed) < MOST_SWALLOWED:
            self._swallowed.append(Swallowed(food, eater))

    def tick(self, seconds: float) -> None:
        for each in self._swallowed:
            each.progress += seconds / SWALLOW_SECONDS
        self._swallowed = [each for each in self._swallowed if each.progress < 1]

    def draw(self, painter: QPainter) -> None:
        view = self.view + REACH
        resting = resting_in(self._food, view) if self.shows_resting else ()
        self._pellets.draw(painter, [*resting, *self._moving(view)])

    def _moving(self, view: QRectF) -> Iterable[Food]:
        between = self._stepper.between
        for food in self._food.flying:
            if view.contains(food.x, food.y):
                x, y = between(food.last_x, food.x), between(food.last_y, food.y)
                yield Food(x, y, food.radius, hue=food.hue)
        for each in self._swallowed:
            food, eater, share = each.food, each.eater, each.progress * 0.7
            x, y = food.x + (eater.x - food.x) * share, food.y + (eater.y - food.y) * share
            yield Food(x, y, food.radius * (1 - each.progress), hue=food.hue)


def resting_in(food: FoodInSight, area: QRectF) -> Iterable[Food]:
    return food.resting_near(area.left(), area.top(), max(0, area.right()), max(0, area.bottom()))
