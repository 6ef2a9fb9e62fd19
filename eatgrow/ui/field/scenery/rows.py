"""The rows of bushes, stones and the like that stand round a field."""

import math
from collections.abc import Iterator
from functools import partial
from math import floor
from operator import itemgetter
from random import Random
from typing import NamedTuple

from PySide6.QtGui import QColor, QPainter, QPixmap, QTransform

from eatgrow.rules.geometry import Box
from eatgrow.ui.field import colors
from eatgrow.ui.field.scenery.ground import UNIT
from eatgrow.ui.field.scenery.layers import Row
from eatgrow.ui.render import art
from eatgrow.ui.render.sprites import SpriteCache, stepped, use_pixels

PLACES = 37  # A row repeats after this many places.
SMALLEST = 4  # pixels of radius, below which a row is left out
SIZE_SLACK = 0.1  # A sprite serves until it is this much too large or small, if time is short.
RENEWALS = 2  # sprites in a frame
FLIES_FROM = 10  # What sways this far is in the air, and so in front of the rest.
CURVE = 0.25  # how far a scattered row cuts a corner


class Side(NamedTuple):
    """One wall, and the part of it and of the land beyond it that is in view."""

    upright: bool
    outwards: int  # 1 if the land lies to the right or below, else -1
    wall: float  # its x if it is upright, else its y
    start: float  # its ends
    end: float
    first: float  # the ends of the view, measured along it
    last: float
    near: float  # the least depth in view, and the greatest
    far: float

    @classmethod
    def all_of(cls, field: Box, view: Box) -> list["Side"]:
        across = field.left, field.right, view.left, view.right
        down = field.top, field.bottom, view.top, view.bottom
        top, left, right, bottom = field.top, field.left, field.right, field.bottom
        return [
            cls(False, -1, top, *across, top - view.bottom, top - view.top),
            cls(True, -1, left, *down, left - view.right, left - view.left),
            cls(True, 1, right, *down, view.left - right, view.right - right),
            cls(False, 1, bottom, *across, view.top - bottom, view.bottom - bottom),
        ]

    @property
    def forwards(self) -> bool:
        """Each side looks after one corner. It is the one at its start if this is true."""
        return self.upright == (self.outwards > 0)

    def placed(self, along: float, depth: float) -> QTransform:
        """Returns a map from a place by the wall, where x runs along it and y runs outwards."""
        out = self.wall + self.outwards * depth
        if self.upright:
            return QTransform(0, 1, self.outwards, 0, out, along)
        return QTransform(1, 0, 0, self.outwards, along, out)


class Look(NamedTuple):
    name: str
    radius: float
    turned: bool


class Place(NamedTuple):
    name: str
    along: float
    out: float


def places_in(row: Row) -> list[Place]:
    rng, names = Random(row.names), row.names.split()
    shuffled = (name for _ in range(PLACES) for name in rng.sample(names, len(names)))
    return [
        Place(next(shuffled), row.scatter * rng.uniform(-1, 1), row.scatter * rng.uniform(-1, 1))
        for _ in range(PLACES)
    ]


class Rows:
    def __init__(self, rows: list[Row], dusk: bool) -> None:
        self._rows = [(row, places_in(row)) for row in rows]
        self._dusk = dusk
        self._sprites = SpriteCache()
        self._latest: dict[Look, tuple[int, QPixmap]] = {}  # each with its radius in pixels
        self._renewals = 0

    def draw(self, painter: QPainter, sides: list[Side], seconds: float) -> None:
        """Leaves the painter in device pixels."""
        device, copy = use_pixels(painter), painter.drawPixmap
        scale, dx, dy = device.m11(), int(device.dx()), int(device.dy())
        self._renewals = RENEWALS
        pictures = []
        for row, places in self._rows:
            if row.radius * scale < SMALLEST:
                continue
            foot = math.inf if row.sway >= FLIES_FROM else 0.6 * row.radius
            for side in sides:
                sprites: dict[str, tuple[int, QPixmap]] = {}
                for y, x, name in _spots(row, places, side, seconds):
                    if name not in sprites:
                        look = Look(name, row.radius, row.turns and side.upright)
                        sprites[name] = self._sprite(look, scale)
                    half, sprite = sprites[name]
                    left, top = floor(x * scale) + dx - half, floor(y * scale) + dy - half
                    pictures.append((y + foot, left, top, sprite))
        pictures.sort(key=itemgetter(0))  # What stands lower on the screen is in front.
        for _, left, top, sprite in pictures:
            copy(left, top, sprite)

    def _sprite(self, look: Look, scale: float) -> tuple[int, QPixmap]:
        """While the zoom changes, only a few sprites follow it in each frame."""
        half, latest = stepped(look.radius * scale), self._latest.get(look)
        if latest and latest[0] == half:
            return latest
        if latest and self._renewals <= 0 and abs(latest[0] / half - 1) < SIZE_SLACK:
            return latest
        self._renewals -= 1
        sprite = self._sprites.reduced(look, half, 1, partial(self._draw_picture, look))
        self._latest[look] = half, sprite
        return half, sprite

    def _draw_picture(self, look: Look, painter: QPainter) -> None:
        painter.rotate(90 * look.turned)
        art.vector(f"border_{look.name}").render(painter, UNIT)
        if self._dusk:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
            painter.fillRect(UNIT, QColor(colors.DUSK))


def _spots(
    row: Row, places: list[Place], side: Side, seconds: float
) -> Iterator[tuple[float, float, str]]:
    """Yields the y, the x and the name of each picture in view on one side."""
    _, depth, spacing, radius, scatter, sway, repeats, stagger, _ = row
    upright, outwards, wall, start, end, first, last, near, far = side
    reach, curve = radius + scatter + sway, CURVE if scatter else 0
    offset = 0 if not scatter else 11 * (2 * upright + outwards)  # so that no two sides are alike
    while depth * (1 - curve) - reach < far:
        corner = depth * (1 - 0.68 * curve)  # where the row crosses the field's diagonal
        low, high = start - corner + 0.45 * spacing, end + corner - 0.45 * spacing
        shift = (offset + stagger) % 2 * spacing / 2
        numbers = range(
            math.ceil((max(low, first - reach) - shift) / spacing),
            floor((min(high, last + reach) - shift) / spacing) + 1,
        )
        for number in numbers if near < depth + reach else ():
            name, along, out = places[(number + offset) % PLACES]
            along += number * spacing + shift
            if (past := max(start - along, along - end)) > 0:
                out -= curve * past * past / depth
            if name == "-" or depth + out - radius - sway > far:
                continue
            if sway:
                along += sway * math.sin(1.1 * seconds + 2.4 * number)
                out += 0.6 * sway * math.sin(1.7 * seconds + 1.3 * number)
            out = wall + outwards * (depth + out)
            yield (along, out, name) if upright else (out, along, name)
        along = start - corner if side.forwards else end + corner
        if first - reach < along < last + reach and corner - radius < far:
            out, name = wall + outwards * corner, row.names.partition(" ")[0]
            yield (along, out, name) if upright else (out, along, name)
        if not repeats:
            return
        depth, offset = depth + 0.8 * spacing, offset + 7
