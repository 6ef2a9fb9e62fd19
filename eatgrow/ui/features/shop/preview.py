"""A small window on a world, in which a cell swims round in a skin."""

import math
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QGraphicsItem
from shiboken6 import delete

from eatgrow.rules.economy.shop import PLAIN
from eatgrow.ui.field import colors
from eatgrow.ui.field.bodies.cells import UNIT, CellItem, CellPainter
from eatgrow.ui.field.bodies.trail import Trail
from eatgrow.ui.field.scenery.swatch import LAND, add_swatch
from eatgrow.ui.field.style import FieldStyle
from eatgrow.ui.render.items import Group, centred

FLOOR_ZOOM = 0.36
POSE_SECONDS, POSE_STEPS = 1.2, 24


class Costume(NamedTuple):
    skin: str
    trail: str
    style: FieldStyle
    hue: int = 6


class Preview(Group):
    RADIUS = 46

    def __init__(self, parent: QGraphicsItem, box: QRectF) -> None:
        super().__init__(parent)
        self.setPos(box.center())
        self.costume: Costume | None = None
        self._area = centred(0, 0, box.width(), box.height())
        self._time = 0.0

    def show_costume(self, costume: Costume, seconds: float) -> None:
        if costume != self.costume:
            self._dress(costume)
        if not costume.style.reduced_motion:
            self._swim(seconds)

    def _swim(self, seconds: float) -> None:
        self._time += seconds
        self.cell.setPos(self._course(self._time))
        self.cell.watch(self._course(self._time + 0.6), seconds)
        if self.trail:
            self.trail.tick(seconds)
            self.trail.follow(self.cell.pos(), self.RADIUS * 0.8)

    def _course(self, time: float) -> QPointF:
        land, room = LAND * FLOOR_ZOOM, 0.9 * self.RADIUS
        course = self._area.adjusted(land + room, land + room, -1.3 * room, -1.3 * room)
        x, y = course.width() * math.cos(2.4 * time), course.height() * math.sin(2.4 * time)
        return course.center() + QPointF(x, y) / 2

    def _dress(self, costume: Costume) -> None:
        skin, trail, style, hue = self.costume = costume
        for child in self.childItems():
            delete(child)
        add_swatch(self, style.scenery, self._area, FLOOR_ZOOM)
        self.trail = None if trail == PLAIN else Trail(self, trail, self._area)
        self.cell = CellItem(self, CellPainter("", colors.HUES[hue], style.palette, skin))
        self.cell.setScale(self.RADIUS / UNIT)
        if style.reduced_motion:  # It holds one pose, with its trail laid out behind it.
            self._time = 0
            for _ in range(POSE_STEPS):
                self._swim(POSE_SECONDS / POSE_STEPS)
