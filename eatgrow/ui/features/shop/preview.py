"""A small window on a world, in which a cell swims round in a skin."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem
from shiboken6 import delete

from eatgrow.rules.economy.shop import PLAIN
from eatgrow.ui.field import colors
from eatgrow.ui.field.bodies.cells import UNIT, CellItem, CellPainter
from eatgrow.ui.field.bodies.trail import Trail
from eatgrow.ui.field.colors import Scenery
from eatgrow.ui.field.scenery.border import Border
from eatgrow.ui.field.scenery.designs import DESIGNS
from eatgrow.ui.field.scenery.ground import Floor
from eatgrow.ui.field.scenery.layers import Design
from eatgrow.ui.field.scenery.rows import FLIES_FROM
from eatgrow.ui.field.style import FieldStyle
from eatgrow.ui.render.items import Drawing, Group, centred, rounded

FLOOR_ZOOM = 0.36
LAND = 128  # world units of the border that a swatch shows, above and to the left
FRAME = 6
POSE_SECONDS, POSE_STEPS = 1.2, 24


class Costume(NamedTuple):
    skin: str
    trail: str
    style: FieldStyle
    hue: int = 6


def draw_swatch(painter: QPainter, scenery: Scenery, box: QRectF, zoom: float) -> None:
    """Draws the upper left corner of a world."""
    for draw in (_draw_floor, _draw_border):
        draw(painter, scenery, box, zoom)


@contextmanager
def _looking_in(painter: QPainter, box: QRectF, zoom: float) -> Iterator[QRectF]:
    """Puts the painter in the world's units, and yields the view through the box."""
    painter.save()
    painter.setClipRect(box)
    painter.translate(box.topLeft())
    painter.scale(zoom, zoom)
    yield QRectF(QPointF(), box.size() / zoom)
    painter.restore()


def _draw_floor(painter: QPainter, scenery: Scenery, box: QRectF, zoom: float) -> None:
    with _looking_in(painter, box, zoom) as view:
        Floor(scenery).draw(painter, view, view.height())


def _draw_border(
    painter: QPainter, scenery: Scenery, box: QRectF, zoom: float, part: Design | None = None
) -> None:
    with _looking_in(painter, box, zoom) as view:
        Border(scenery, part).draw(painter, view, view.adjusted(LAND, LAND, 2 * LAND, 2 * LAND))
    painter.strokePath(rounded(box, FRAME), QPen(QColor(scenery.border), FRAME))


def _parts_of(design: Design) -> list[Design]:
    """Returns the bands, and then each row that shows in a swatch, from the back to the front."""
    rows = [row for row in design.rows if row.depth - row.radius - row.scatter < LAND]
    rows.sort(key=lambda row: (row.sway >= FLIES_FROM, -row.depth))
    return [Design(design.bands, ()), *(Design((), (row,)) for row in rows)]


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
        # A popup prepares one item in each step, so each slow part is an item of its own.
        draws = [partial(_draw_floor)]
        draws += [partial(_draw_border, part=p) for p in _parts_of(DESIGNS[style.scenery.name])]
        for draw in draws:
            placed = partial(draw, scenery=style.scenery, box=self._area, zoom=FLOOR_ZOOM)
            Drawing(self, self._area.adjusted(-FRAME, -FRAME, FRAME, FRAME), placed)
        self.trail = None if trail == PLAIN else Trail(self, trail, self._area)
        self.cell = CellItem(self, CellPainter("", colors.HUES[hue], style.palette, skin))
        self.cell.setScale(self.RADIUS / UNIT)
        if style.reduced_motion:  # It holds one pose, with its trail laid out behind it.
            self._time = 0
            for _ in range(POSE_STEPS):
                self._swim(POSE_SECONDS / POSE_STEPS)
