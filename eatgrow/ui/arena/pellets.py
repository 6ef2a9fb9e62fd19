"""All the food of an arena, drawn by one item."""

from collections.abc import Iterable
from dataclasses import dataclass

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.rules.arena.things import Food
from eatgrow.rules.arena.world import ArenaWorld
from eatgrow.rules.geometry import Circle
from eatgrow.ui import theme
from eatgrow.ui.arena.ground import EVERYWHERE
from eatgrow.ui.items.base import Drawing
from eatgrow.ui.ticker import Stepper

SWALLOW_SECONDS = 0.16
MOST_SWALLOWED = 80
SMALLEST_PELLET = 3.5  # pixels of radius, however far the camera draws back


@dataclass(slots=True)
class Swallowed:
    food: Food
    eater: Circle
    progress: float = 0


class FoodLayer(Drawing):
    """One item for thousands of pellets: it blits a sprite for each one in view."""

    def __init__(
        self, parent: QGraphicsItem, world: ArenaWorld, stepper: Stepper, palette: theme.Palette
    ):
        super().__init__(parent, EVERYWHERE, cached=False)
        self.view = QRectF()
        self._world = world
        self._stepper = stepper
        self._palette = palette
        self._swallowed: list[Swallowed] = []
        self._sprites: dict[tuple[int, int], QPixmap] = {}

    def swallow(self, food: Food, eater: Circle) -> None:
        if len(self._swallowed) < MOST_SWALLOWED:
            self._swallowed.append(Swallowed(food, eater))

    def tick(self, seconds: float) -> None:
        for each in self._swallowed:
            each.progress += seconds / SWALLOW_SECONDS
        self._swallowed = [each for each in self._swallowed if each.progress < 1]

    def draw(self, painter: QPainter) -> None:
        device = painter.deviceTransform()
        scale, dx, dy = device.m11(), device.dx(), device.dy()
        # In the screen's own pixels, where a sprite is a plain copy.
        painter.setTransform(device.inverted()[0], combine=True)
        blit, sprites = painter.drawPixmap, self._sprites
        view = self.view.adjusted(-40, -40, 40, 40)
        resting = self._world.food.resting_near(
            view.left(), view.top(), view.right(), view.bottom()
        )
        radius, across, half = -1.0, 0, 0
        for food in (*resting, *self._moving(view)):
            if food.radius != radius:
                radius = food.radius
                across = round(2 * max(radius * scale, SMALLEST_PELLET))
                half = across // 2
            sprite = sprites.get((food.hue, across)) or self._render(food.hue, across)
            blit(int(food.x * scale + dx) - half, int(food.y * scale + dy) - half, sprite)

    def _moving(self, view: QRectF) -> Iterable[Food]:
        between = self._stepper.between
        for food in self._world.food.flying:
            if view.contains(food.x, food.y):
                x, y = between(food.last_x, food.x), between(food.last_y, food.y)
                yield Food(x, y, food.radius, hue=food.hue)
        for each in self._swallowed:
            food, eater, share = each.food, each.eater, each.progress * 0.7
            x, y = food.x + (eater.x - food.x) * share, food.y + (eater.y - food.y) * share
            yield Food(x, y, food.radius * (1 - each.progress), hue=food.hue)

    def _render(self, hue: int, across: int) -> QPixmap:
        sprite = self._sprites[hue, across] = QPixmap(across, across)
        sprite.fill(Qt.GlobalColor.transparent)
        with QPainter(sprite) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(QTransform.fromScale(across / 100, across / 100))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self._palette.rim(theme.HUES[hue]))
            painter.drawEllipse(0, 0, 100, 100)
            painter.setBrush(self._palette.fill(theme.HUES[hue]))
            painter.drawEllipse(9, 9, 82, 82)
            painter.setBrush(QColor(theme.GLOSS))
            painter.drawEllipse(24, 20, 28, 24)
        return sprite
