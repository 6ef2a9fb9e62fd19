"""The puffs that a cell leaves behind it."""

import math
from collections import deque
from dataclasses import dataclass
from functools import partial
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsItem
from shiboken6 import delete

from eatgrow.ui.field import colors
from eatgrow.ui.field.viewpoint import Viewpoint
from eatgrow.ui.render.items import EVERYWHERE, Group, PaintedItem
from eatgrow.ui.render.shapes import shape
from eatgrow.ui.render.sprites import SpriteCache, use_pixels

MAX_PUFFS = 36
PUFF_SECONDS = 1.1
PUFF_REACH = 1.6  # times its size
ANGLES = -40, 5, 35
SPACING, PUFF_SIZE = 1.5, 2.4  # times the root of the radius


@dataclass(slots=True)
class Puff:
    x: float
    y: float
    size: float
    look: tuple[str, int]  # its colour and its angle
    left: float = 1


class Trail(PaintedItem):
    def __init__(self, parent: QGraphicsItem, name: str, box: QRectF) -> None:
        super().__init__(parent, box, cached=False)
        shape_name, self._colors = colors.TRAILS[name]
        self._sprites = SpriteCache()
        self._shape = shape(shape_name)
        self._scatter = 0 if shape_name == "dot" else 0.5  # dots run together into a ribbon
        self._rng = Random(0)
        self._count = 0
        self._last = QPointF()
        self.puffs: deque[Puff] = deque(maxlen=MAX_PUFFS)

    def follow(self, place: QPointF, radius: float) -> None:
        step, uniform = place - self._last, self._rng.uniform
        moved, girth = math.hypot(step.x(), step.y()), math.sqrt(radius)
        if moved >= SPACING * girth:
            rear = place - step / moved * radius * 0.75  # A slow giant must not hide it.
            self._last, self._count = place, self._count + 1
            aside = QPointF(uniform(-1, 1), uniform(-1, 1)) * radius * self._scatter * 0.8
            angle = self._rng.choice(ANGLES) if self._scatter else 0
            look, at = (self._colors[self._count % len(self._colors)], angle), rear + aside
            size = girth * PUFF_SIZE * (1 - self._scatter * uniform(0, 1))
            self.puffs.append(Puff(at.x(), at.y(), size, look))

    def tick(self, seconds: float) -> None:
        for puff in self.puffs:
            puff.left -= seconds / PUFF_SECONDS
        while self.puffs and self.puffs[0].left <= 0:
            self.puffs.popleft()
        self.update()

    def draw(self, painter: QPainter) -> None:
        """Each puff is a sprite, as copying one is much faster than filling its shape."""
        device = use_pixels(painter)
        scale, dx, dy = device.m11(), device.dx(), device.dy()
        for puff in self.puffs:
            half = math.ceil(PUFF_REACH * puff.size * math.sqrt(puff.left) * scale)
            sprite = self._sprites.get(puff.look, half, PUFF_REACH, partial(self._draw_puff, puff))
            x, y = round(puff.x * scale + dx), round(puff.y * scale + dy)
            painter.drawPixmap(x - half, y - half, sprite)

    def _draw_puff(self, puff: Puff, painter: QPainter) -> None:
        color, angle = puff.look
        painter.rotate(angle)
        painter.fillPath(self._shape, QColor(color))


class Trails(Group):
    """The trail of each person who wears one."""

    def __init__(self, parent: QGraphicsItem, viewpoint: Viewpoint) -> None:
        super().__init__(parent)
        self.items: dict[tuple[int, str], Trail] = {}  # by the wearer's id and the trail's name
        self._viewpoint = viewpoint

    def clear(self) -> None:
        for trail in self.items.values():
            trail.puffs.clear()

    def tick(self, seconds: float) -> None:
        frame = self._viewpoint.frame
        worn = [(player, frame.cast[player].trail) for player in frame.players]
        for key in self.items.keys() - worn:
            delete(self.items.pop(key))
        for player, name in worn:
            if name not in colors.TRAILS:
                continue
            if (player, name) not in self.items:
                self.items[player, name] = Trail(self, name, EVERYWHERE)
            trail, wearer = self.items[player, name], frame.contestants[player]
            trail.tick(seconds)
            if wearer.cells:
                cell = wearer.largest
                trail.follow(self._viewpoint.place_of(cell), cell.radius)
