"""The puffs that a cell leaves behind it."""

import math
from collections import deque
from dataclasses import dataclass
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QColor, QPainter, QTransform
from PySide6.QtWidgets import QGraphicsItem
from shiboken6 import delete

from eatgrow.ui.field import colors
from eatgrow.ui.field.viewpoint import Viewpoint
from eatgrow.ui.render.items import EVERYWHERE, Group, PaintedItem
from eatgrow.ui.render.shapes import shape

MAX_PUFFS = 36
PUFF_SECONDS = 1.1
SPACING, PUFF_SIZE = 1.5, 2.4  # times the root of the radius


@dataclass(slots=True)
class Puff:
    place: QPointF
    size: float
    angle: float
    brush: QBrush
    left: float = 1


class Trail(PaintedItem):
    def __init__(self, parent: QGraphicsItem, name: str, box: QRectF) -> None:
        super().__init__(parent, box, cached=False)
        shape_name, hues = colors.TRAILS[name]
        self._brushes = [QBrush(QColor(hue)) for hue in hues]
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
            brush = self._brushes[self._count % len(self._brushes)]
            size = girth * PUFF_SIZE * (1 - self._scatter * uniform(0, 1))
            self.puffs.append(Puff(rear + aside, size, uniform(-50, 50), brush))

    def tick(self, seconds: float) -> None:
        for puff in self.puffs:
            puff.left -= seconds / PUFF_SECONDS
        while self.puffs and self.puffs[0].left <= 0:
            self.puffs.popleft()
        self.update()

    def draw(self, painter: QPainter) -> None:
        base = painter.transform()
        for puff in self.puffs:
            size = puff.size * math.sqrt(puff.left)
            placed = QTransform(size, 0, 0, size, puff.place.x(), puff.place.y())
            painter.setTransform(placed.rotate(puff.angle * (2 - puff.left)) * base)
            painter.fillPath(self._shape, puff.brush)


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
