"""The rows of bushes, stones and the like that stand round a field."""

import math
from collections.abc import Iterable, Iterator
from functools import partial
from math import floor
from operator import itemgetter
from random import Random
from typing import NamedTuple

from PySide6.QtGui import QColor, QPainter, QPixmap, QTransform

from eatgrow.ui.field import colors
from eatgrow.ui.field.scenery.ground import UNIT
from eatgrow.ui.field.scenery.layers import Row, Side
from eatgrow.ui.render import art
from eatgrow.ui.render.sprites import SpriteCache, stepped

PLACES = 37  # A row repeats after this many places.
SMALLEST = 4  # pixels of radius, below which a row is left out
SIZE_SLACK = 0.1  # A sprite serves until it is this much too large or small, if time is short.
RENEWALS = 1  # sprites in a frame
FLIES_FROM = 10  # What sways this far is in the air, and so in front of the rest.
CURVE = 0.25  # how far a scattered row cuts a corner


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
    def __init__(self, rows: Iterable[Row], dusk: bool) -> None:
        self._rows = [(row, places_in(row)) for row in rows]
        self._dusk = dusk
        self._sprites = SpriteCache()
        self._latest: dict[Look, tuple[int, QPixmap]] = {}  # each with its radius in pixels
        self._renewals = 0

    def draw(
        self, painter: QPainter, device: QTransform, sides: list[Side], seconds: float
    ) -> None:
        """The painter is in pixels, to which `device` maps the world."""
        copy = painter.drawPixmap
        scale, dx, dy = device.m11(), int(device.dx()), int(device.dy())
        self._renewals = RENEWALS
        pictures, sides = [], [side for side in sides if side.far > -20]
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
        """While the zoom changes, the sprites take turns to follow it."""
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
        depth, offset = depth + spacing, offset + 7
