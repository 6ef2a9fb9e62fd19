"""What lies under the cells: the grid, the border and the pellets."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.rules.arena.things import Food
from eatgrow.rules.arena.world import ArenaWorld
from eatgrow.rules.geometry import Circle
from eatgrow.ui import theme
from eatgrow.ui.items.base import Drawing
from eatgrow.ui.ticker import Stepper

GRID = 100
BORDER = 14
FAR = 1e6
SWALLOW_SECONDS = 0.16
MOST_SWALLOWED = 80
SMALLEST_PELLET = 3.5  # pixels of radius, however far the camera draws back


class Ground(Drawing):
    def __init__(self, parent: QGraphicsItem, world: ArenaWorld, background: str) -> None:
        super().__init__(parent, QRectF(-FAR, -FAR, 2 * FAR, 2 * FAR), cached=False)
        self.view = QRectF()
        self._world = world
        base = QColor(theme.BACKGROUNDS[background])
        self._line = base.lighter(125) if theme.is_dark(background) else base.darker(108)
        self._outside = base.darker(150 if theme.is_dark(background) else 122)

    def draw(self, painter: QPainter) -> None:
        left, top, right, bottom = self._world.bounds
        field = QRectF(QPointF(left, top), QPointF(right, bottom))
        shown = self.view & field
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        x0, y0, x1, y1 = shown.left(), shown.top(), shown.right(), shown.bottom()
        painter.setPen(QPen(self._line, 0))
        painter.drawLines(
            [QLineF(x, y0, x, y1) for x in _grid_lines(x0, x1)]
            + [QLineF(x0, y, x1, y) for y in _grid_lines(y0, y1)]
        )
        if shown != self.view:
            fence = field.adjusted(-BORDER, -BORDER, BORDER, BORDER)
            _fill_between(painter, self.view, fence, self._outside)
            _fill_between(painter, fence, field, QColor(theme.BORDER))


def _grid_lines(start: float, end: float) -> range:
    return range(math.ceil(start / GRID) * GRID, math.ceil(end), GRID)


def _fill_between(painter: QPainter, outer: QRectF, inner: QRectF, color: QColor) -> None:
    for strip in (
        QRectF(outer.topLeft(), QPointF(inner.left(), outer.bottom())),
        QRectF(QPointF(inner.right(), outer.top()), outer.bottomRight()),
        QRectF(outer.topLeft(), QPointF(outer.right(), inner.top())),
        QRectF(QPointF(outer.left(), inner.bottom()), outer.bottomRight()),
    ):
        if strip.isValid():
            painter.fillRect(strip, color)


@dataclass(slots=True)
class Swallowed:
    food: Food
    eater: Circle
    progress: float = 0


class FoodLayer(Drawing):
    """One item for thousands of pellets: it blits a sprite for each one in view."""

    def __init__(self, parent: QGraphicsItem, world: ArenaWorld, stepper: Stepper, background: str):
        super().__init__(parent, QRectF(-FAR, -FAR, 2 * FAR, 2 * FAR), cached=False)
        self.view = QRectF()
        self._world = world
        self._stepper = stepper
        self._background = background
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
            painter.setBrush(theme.rim_color(theme.HUES[hue], self._background))
            painter.drawEllipse(0, 0, 100, 100)
            painter.setBrush(QColor(theme.HUES[hue]))
            painter.drawEllipse(9, 9, 82, 82)
            painter.setBrush(QColor(theme.GLOSS))
            painter.drawEllipse(24, 20, 28, 24)
        return sprite
