"""Soft patches of shade and light on the ground.

Each is an opaque picture that fades to the ground's colour, so it is only copied, never blended.
It has no outline by which to judge its size, so it follows the zoom in coarse steps.
"""

import math
from functools import cache
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap, QRadialGradient, QTransform

from eatgrow.ui.field.colors import Scenery
from eatgrow.ui.render.items import centred

PERIOD = 2600  # The patches repeat after this many units, across and down.
SIZES = {  # the width and height of each kind; the second is light, and the others are shade
    "pools": ((560, 460), (430, 350), (330, 290)),
    "drifts": ((760, 330), (600, 250), (450, 210)),
}
PATCHES = 12  # in a period
STEPS = 6  # sizes for each doubling of the zoom
MASTER = 128  # pixels across the picture from which every size is stretched
LUMPS = 9


@cache
def layout(pattern: str) -> list[tuple[int, QRectF]]:
    """Returns the kind and the box of each patch of one period. No two boxes overlap."""
    rng = Random(4)
    placed: list[tuple[int, QRectF]] = []
    while len(placed) < PATCHES:
        width, height = SIZES[pattern][kind := len(placed) * 3 // PATCHES]
        left, top = rng.uniform(0, PERIOD - width), rng.uniform(0, PERIOD - height)
        box = QRectF(left, top, width, height)
        if not any(other.intersects(box.adjusted(-50, -50, 50, 50)) for _, other in placed):
            placed.append((kind, box))
    return placed


class Patches:
    def __init__(self, scenery: Scenery) -> None:
        self._scenery = scenery
        self._masters: dict[int, QPixmap] = {}
        self._pictures: dict[int, tuple[int, QPixmap]] = {}  # each kind's, and its step of zoom

    def draw(self, painter: QPainter, device: QTransform, area: QRectF, sway: QPointF) -> None:
        """The painter is in pixels, to which `device` maps the world."""
        scale, dx, dy = device.m11(), int(device.dx()), int(device.dy())
        patches, area = layout(self._scenery.pattern), area.translated(-sway)
        for column in range(int(area.left() // PERIOD), int(area.right() // PERIOD) + 1):
            for row in range(int(area.top() // PERIOD), int(area.bottom() // PERIOD) + 1):
                corner = QPointF(column, row) * PERIOD
                shows = area.translated(-corner).intersects
                for kind, box in patches:
                    if shows(box):
                        picture = self._picture(kind, scale)
                        middle = (corner + sway + box.center()) * scale
                        left = math.floor(middle.x()) + dx - picture.width() // 2
                        top = math.floor(middle.y()) + dy - picture.height() // 2
                        painter.drawPixmap(left, top, picture)

    def _picture(self, kind: int, scale: float) -> QPixmap:
        # Each kind steps at a zoom of its own, so that no frame has to make them all.
        step = math.floor(math.log2(scale) * STEPS + kind / 3)
        if kind not in self._pictures or self._pictures[kind][0] != step:
            if kind not in self._masters:
                self._masters[kind] = self._draw_master(kind)
            stepped = 2 ** ((step - kind / 3) / STEPS)
            width, height = (max(1, int(n * stepped)) for n in SIZES[self._scenery.pattern][kind])
            self._pictures[kind] = step, self._masters[kind].scaled(width, height)
        return self._pictures[kind][1]

    def _draw_master(self, kind: int) -> QPixmap:
        scenery, rng = self._scenery, Random(kind)
        color, strength = QColor(scenery.tint), 0.022 if scenery.dusk else 0.04
        if kind == 1:
            color, strength = (QColor("black"), 0.05) if scenery.dark else (QColor("white"), 0.17)
        lump = QRadialGradient(0.5, 0.5, 0.5)
        lump.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
        for stop, share in ((0.45, 1), (0.75, 0.5), (1, 0)):
            color.setAlphaF(strength * share)
            lump.setColorAt(stop, color)
        master = QPixmap(MASTER, MASTER)
        master.fill(QColor(scenery.ground))
        with QPainter(master) as painter:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(lump)
            painter.scale(MASTER, MASTER)
            for index in range(LUMPS):  # They lie along a slant, with some to either side.
                across = rng.uniform(0.36, 0.6)
                room, along = 0.5 - across / 2, 2 * index / (LUMPS - 1) - 1
                y = room * (0.6 * rng.choice((-1, 1)) - 0.4 * along)
                painter.drawEllipse(centred(0.5 + room * along, 0.5 + y, across, across))
        return master
