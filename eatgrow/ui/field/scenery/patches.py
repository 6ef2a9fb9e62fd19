"""Soft patches of shade and light on the ground.

Each is an opaque picture that fades to the ground's colour, so it is only copied, never blended.
Its outline is faint and soft, so it can follow the zoom in steps.
"""

import math
from math import floor
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap, QPolygonF, QTransform

from eatgrow.ui.field.colors import Scenery
from eatgrow.ui.field.scenery.stamps import Stamper
from eatgrow.ui.render.items import centred

PERIOD = 2600  # The patches repeat after this many units, across and down.
SIZES = {  # the width and height of each kind; the second is light, and the others are shade
    "pools": ((510, 410), (400, 320), (300, 250)),
    "drifts": ((780, 260), (620, 200), (470, 160)),
}
PLACES = (420, 380), (1750, 1650), (1500, 300), (350, 2050), (2250, 850), (850, 1200)  # of middles
STEPS = 18  # sizes for each doubling of the zoom
SKETCH, MASTER = 72, 320  # pixels across; every size is stretched from the master


def layout(pattern: str) -> list[tuple[int, QRectF]]:
    """Returns the kind and the box of each patch of one period. No two boxes overlap."""
    return [(n // 2, centred(*place, *SIZES[pattern][n // 2])) for n, place in enumerate(PLACES)]


class Patches:
    def __init__(self, scenery: Scenery) -> None:
        self._scenery = scenery
        self._spots = [  # the kind of each, its middle, and half of its width and height
            (kind, box.center().x(), box.center().y(), box.width() / 2, box.height() / 2)
            for kind, box in (layout(scenery.pattern) if scenery.pattern in SIZES else ())
        ]
        self._masters: dict[int, QPixmap] = {}
        # Each kind's step of zoom, its picture, and the width and height at which that is shown.
        self._pictures: dict[int, tuple[int, QPixmap, int, int]] = {}
        self._stretched = False

    def draw(self, stamper: Stamper, area: QRectF, sway: QPointF) -> None:
        if self._stretched != stamper.stretches:
            self._pictures, self._stretched = {}, stamper.stretches
        copy, scale, dx, dy = stamper.painter.drawPixmap, stamper.scale, stamper.dx, stamper.dy
        steps, sway_x, sway_y = math.log2(scale) * STEPS, sway.x(), sway.y()
        left, right = area.left() - sway_x, area.right() - sway_x
        top, bottom = area.top() - sway_y, area.bottom() - sway_y
        for y in range(int(top // PERIOD) * PERIOD, math.ceil(bottom), PERIOD):
            for x in range(int(left // PERIOD) * PERIOD, math.ceil(right), PERIOD):
                for kind, middle_x, middle_y, across, down in self._spots:
                    at_x, at_y = x + middle_x, y + middle_y
                    if left - across < at_x < right + across and top - down < at_y < bottom + down:
                        # Each kind steps at a zoom of its own, so that no frame makes them all.
                        _, picture, width, height = self._picture(kind, floor(steps + kind / 3))
                        corner_x = floor((at_x + sway_x) * scale) + dx - width // 2
                        corner_y = floor((at_y + sway_y) * scale) + dy - height // 2
                        copy(corner_x, corner_y, width, height, picture)

    def _picture(self, kind: int, step: int) -> tuple[int, QPixmap, int, int]:
        if kind not in self._pictures or self._pictures[kind][0] != step:
            if kind not in self._masters:
                self._masters[kind] = self._draw_master(kind)
            stepped, master = 2 ** ((step - kind / 3) / STEPS), self._masters[kind]
            width, height = (max(1, int(n * stepped)) for n in SIZES[self._scenery.pattern][kind])
            picture = master if self._stretched else master.scaled(width, height)
            self._pictures[kind] = step, picture, width, height
        return self._pictures[kind]

    def _draw_master(self, kind: int) -> QPixmap:
        """It is drawn small and then enlarged, which softens its edges."""
        scenery, rng = self._scenery, Random(kind + 3)
        color, strength = QColor(scenery.tint), 0.028 if scenery.dusk else 0.055
        if kind == 1:
            color, strength = (QColor("black"), 0.07) if scenery.dark else (QColor("white"), 0.22)
        color.setAlphaF(strength)
        sketch = QPixmap(SKETCH, SKETCH)
        sketch.fill(QColor(scenery.ground))
        with QPainter(sketch) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(color)
            for share in (0.94, 0.56) if kind < 2 else (0.94,):
                painter.drawPolygon(
                    _blob(rng, centred(SKETCH / 2, SKETCH / 2, share * SKETCH, share * SKETCH))
                )
        return sketch.scaledToWidth(MASTER, Qt.TransformationMode.SmoothTransformation)


def _blob(rng: Random, box: QRectF) -> QPolygonF:
    """Returns a rounded, uneven shape that fills the box."""
    lobes = [(count, rng.uniform(0.26, 0.42) / count, rng.uniform(0, 7)) for count in (2, 3, 5)]
    blob = QPolygonF()
    for angle in (math.tau * step / 48 for step in range(48)):
        reach = 1 + sum(size * math.sin(count * angle + turn) for count, size, turn in lobes)
        blob.append(QPointF(math.cos(angle), math.sin(angle)) * reach)
    own = blob.boundingRect()
    fit = QTransform.fromTranslate(box.left(), box.top())
    fit.scale(box.width() / own.width(), box.height() / own.height())
    return fit.translate(-own.left(), -own.top()).map(blob)
