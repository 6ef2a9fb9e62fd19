"""The puffs that a cell leaves behind it. They take turns at the groups of `trail_KEY.svg`."""

import math
from collections import deque
from dataclasses import dataclass
from functools import cache, partial
from itertools import count, takewhile
from math import ceil, sqrt
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QGraphicsItem
from shiboken6 import delete

from eatgrow.ui.field.viewpoint import Viewpoint
from eatgrow.ui.render import art
from eatgrow.ui.render.fragments import uses_opengl
from eatgrow.ui.render.items import EVERYWHERE, Group, PaintedItem
from eatgrow.ui.render.sprites import SpriteCache, texture_scale, use_pixels

MAX_PUFFS = 36
PUFF_SECONDS = 1.1
PUFF_REACH = 1.6  # times its size
FINELY_SIZED = 16  # pixels from the centre; larger puffs share half as many sizes
ANGLES = -40, 5, 35
SPACING, PUFF_SIZE = 1.5, 2.4  # times the root of the radius
ART_UNIT = 10  # a puff's size in the units of its file
SCATTER = 0.5
# Their puffs are intricate, and lie twice as far apart so that each can be made out.
SPARSE = ("paws", "petals", "snowflakes", "notes", "sweets", "butterflies", "fireworks")
RIBBONS = ("rainbow",)  # Their puffs run together, two of each colour.
FOOTPRINTS = ("paws",)  # Their puffs point the way that the cell went, left and right in turn.
FOOTPRINT_TURN = 30  # degrees
SAMPLE = ((-44, 8, 7), (-32, -12, 9), (-20, 13, 11), (-6, -8, 12))  # each puff's x, y and size


@cache
def puffs_of(trail: str) -> list[str]:
    """Returns the groups of a trail's picture. A replay may name a trail that has none."""
    if not (trail.isalpha() and art.exists(f"trail_{trail}")):
        return []
    groups = (f"puff{number}" for number in count())
    return list(takewhile(art.vector(f"trail_{trail}").elementExists, groups))


def draw_puff(trail: str, group: str, angle: float, painter: QPainter) -> None:
    """Draws it about one unit in radius."""
    painter.rotate(angle)
    painter.scale(1 / ART_UNIT, 1 / ART_UNIT)
    art.draw_groups(painter, f"trail_{trail}", [group])


def draw_trail_sample(painter: QPainter, trail: str) -> None:
    """Draws a few puffs to the left of the origin, for a tile."""
    groups = puffs_of(trail)
    for index, (x, y, size) in enumerate(SAMPLE):
        painter.save()
        painter.translate(x, y)
        painter.scale(size, size)
        group = groups[index * max(1, len(groups) // len(SAMPLE)) % len(groups)]
        draw_puff(trail, group, 90 if trail in FOOTPRINTS else 0, painter)
        painter.restore()


@dataclass(slots=True)
class Puff:
    x: float
    y: float
    size: float
    look: tuple[str, int]  # its group and its angle
    ends: float
    sprite: QPixmap | None = None
    half: int = 0  # of its sprite's width


class Trail(PaintedItem):
    def __init__(self, parent: QGraphicsItem, name: str, box: QRectF) -> None:
        super().__init__(parent, box, cached=False)
        self._name, self._groups = name, puffs_of(name)
        self._sprites = SpriteCache()
        self._rng = Random(0)
        self._count = 0
        self._time = 0.0  # in the lives of puffs
        self._last = 0j
        self.puffs: deque[Puff] = deque(maxlen=MAX_PUFFS)

    def follow(self, place: QPointF, radius: float) -> None:
        step = (at := complex(place.x(), place.y())) - self._last
        if abs(step) >= SPACING * sqrt(radius) * (2 if self._name in SPARSE else 1):
            self._last, self._count, heading = at, self._count + 1, step / abs(step)
            rear = at - heading * radius * 0.75  # A slow giant must not hide it.
            self.puffs.append(self._puff(rear, heading, radius))

    def _puff(self, at: complex, heading: complex, radius: float) -> Puff:
        size, turn, angle = sqrt(radius) * PUFF_SIZE, self._count, 0
        if self._name in RIBBONS:
            turn //= 2
        elif self._name in FOOTPRINTS:
            at += heading * 1j * (size if turn % 2 else -size) * 0.8
            degrees = math.degrees(math.atan2(heading.real, -heading.imag))
            angle = round(degrees / FOOTPRINT_TURN) * FOOTPRINT_TURN
        else:
            uniform = self._rng.uniform
            at += complex(uniform(-1, 1), uniform(-1, 1)) * radius * SCATTER * 0.8
            angle = self._rng.choice(ANGLES)
            size *= 1 - SCATTER * uniform(0, 1)
        look = self._groups[turn % len(self._groups)], angle
        return Puff(at.real, at.imag, size, look, self._time + 1)

    def tick(self, seconds: float) -> None:
        if puffs := self.puffs:
            self._time += seconds / PUFF_SECONDS
            while puffs and puffs[0].ends <= self._time:
                puffs.popleft()
            self.update()

    def draw(self, painter: QPainter) -> None:
        """Each puff is a sprite, as copying one is much faster than filling its shape."""
        device, copy, now = use_pixels(painter), painter.drawPixmap, self._time
        scale, dx, dy = device.m11(), device.dx(), device.dy()
        reach, opengl = PUFF_REACH * scale, uses_opengl(painter)
        for puff in self.puffs:
            half = ceil(reach * puff.size * sqrt(puff.ends - now))
            half += half % 2 if half > FINELY_SIZED else 0
            if (sprite := puff.sprite) is None or half != puff.half:
                size = ceil(texture_scale(half)) if opengl else half
                draw = partial(draw_puff, self._name, *puff.look)
                sprite = self._sprites.reduced(puff.look, size, PUFF_REACH, draw)
                puff.sprite, puff.half = sprite, half
            x, y = round(puff.x * scale + dx), round(puff.y * scale + dy)
            copy(x - half, y - half, 2 * half, 2 * half, sprite)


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
            if not puffs_of(name):
                continue
            if (player, name) not in self.items:
                self.items[player, name] = Trail(self, name, EVERYWHERE)
            trail, wearer = self.items[player, name], frame.contestants[player]
            trail.tick(seconds)
            if wearer.cells:
                cell = wearer.largest
                trail.follow(self._viewpoint.place_of(cell), cell.radius)
