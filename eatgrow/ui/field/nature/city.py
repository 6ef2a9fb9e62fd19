"""Draws the city's buildings, and the blackout."""

import math
from collections import defaultdict
from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPixmap

from eatgrow.rules.evolve.nature.habitats.city import (
    LOT,
    SORTS,
    Lot,
    Sort,
    can_eat,
    is_razed,
    lots_within,
)
from eatgrow.rules.evolve.nature.surprises.blackout import FLARE_FALL
from eatgrow.rules.geometry import distance
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.field import colors
from eatgrow.ui.field.bodies.flat_fill import fill_roughly
from eatgrow.ui.field.nature.canvas import Canvas, draw_art, faded, point_of, polar, share_between
from eatgrow.ui.field.nature.shapes import disc, draw_ring
from eatgrow.ui.field.nature.streets import draw_streets, street_colors
from eatgrow.ui.field.scenery.ground import UNIT, grown
from eatgrow.ui.render.items import square
from eatgrow.ui.render.sprites import Draw, sprite_of

NIGHT, BEAM = "#120d38", "#fff3b0"
NIGHT_DEPTH = 0.74
# How far a building fades into the ground: if it is too big or a boss is near, and in the dark.
TOO_BIG, IN_THE_DARK = 0.42, 0.35
GLOW = 0.055  # of a lot's radius
LOT_PIXELS = 200
GULP = ARENA.steps(0.3)
FLARE_SEEN, FLARE_HEIGHT = 0.3 * FLARE_FALL, 700

Looks = dict[tuple[str, bool], list[Lot]]  # the lots, by their picture and whether they glow


class CityPainter:
    """It remembers what stood in the last frame, to show a building going into the mouth."""

    def __init__(self) -> None:
        self._standing: set[int] = set()
        self._eaten: dict[Lot, float] = {}  # the age at which each went
        self._colors: QPixmap | None = None
        self._state: object = None  # what the stamps were made for
        self._stamps: list[tuple[str, list[Lot], Draw]] = []

    def draw_ground(self, canvas: Canvas) -> None:
        land, viewpoint = canvas.land, canvas.viewpoint
        self._colors = self._colors or street_colors(canvas)
        draw_streets(canvas, self._colors)
        if night := NIGHT_DEPTH * canvas.presence:
            canvas.painter.fillRect(grown(canvas.view, 2), faded(NIGHT, night))
        cells = (cell for who in viewpoint.own for cell in viewpoint.frame.contestants[who].cells)
        size = max((cell.radius for cell in cells), default=0)
        # Glowing buildings would drown a boss's lasers.
        sorts = () if viewpoint.frame.bosses() else SORTS
        edible = [sort for sort in sorts if sort and can_eat(land, canvas.age, size, sort)]
        lots, is_dark = lots_within(land.layout, canvas.around(0)), night > NIGHT_DEPTH / 2
        if (state := (lots, land.razed, edible, is_dark)) != self._state:
            self._state = state
            self._stamps = _stamps_for(canvas, self._sort_out(canvas, lots, edible), is_dark)
        for name, places, draw in self._stamps:
            canvas.stamp(name, places, LOT / 2, draw)

    def _sort_out(self, canvas: Canvas, lots: list[Lot], edible: list[Sort]) -> Looks:
        """It also notes each building that has just been eaten."""
        looks: Looks = defaultdict(list)
        stood, self._standing = self._standing, set()
        for lot in lots:
            if not lot.sort:
                looks["nature_park", False].append(lot)
            elif is_razed(canvas.land, lot):
                looks["nature_rubble", False].append(lot)
                if lot.number in stood:
                    self._eaten[lot] = canvas.age
            else:
                self._standing.add(lot.number)
                looks[_picture_of(lot), lot.sort in edible].append(lot)
        return looks

    def draw_air(self, canvas: Canvas) -> None:
        painter, viewpoint = canvas.painter, canvas.viewpoint
        self._eaten = {lot: at for lot, at in self._eaten.items() if 0 <= canvas.age - at < GULP}
        for lot, at in () if canvas.still else self._eaten.items():
            if eater := min(viewpoint.frame.cells(), key=partial(distance, lot), default=None):
                gone, start = (canvas.age - at) / GULP, point_of(lot)
                place = start + (viewpoint.place_of(eater) - start) * gone
                canvas.pose(
                    _picture_of(lot),
                    place,
                    LOT / 2 * (1 - gone**2),
                    1.5 * gone * (-1) ** lot.number,
                )
        painter.setOpacity(canvas.presence)
        for light, place in canvas.actors("blackout"):
            lamp = QPointF(place.x() + (light.id % 3 - 1) * 500, canvas.view.bottom() + 300)
            _draw_searchlight(painter, lamp, place, light.radius)
        for flare in canvas.hazards("blackout"):
            if (left := (flare.strikes - canvas.age) / FLARE_SEEN) < 1:
                burst = share_between(canvas.age, flare.strikes, flare.ends)
                painter.setOpacity(min(4 * (1 - left), 1 - burst))
                height = 0 if canvas.still else FLARE_HEIGHT * max(0, left)
                size = flare.radius * (0.55 + math.sqrt(burst))
                canvas.pose(
                    "nature_flare", QPointF(flare.x, flare.y - height), size, 6 * canvas.seconds
                )


def _stamps_for(canvas: Canvas, looks: Looks, is_dark: bool) -> list[tuple[str, list[Lot], Draw]]:
    scenery, glow = canvas.style.scenery, canvas.style.palette.fill(colors.PREY)
    ground = NIGHT if is_dark else scenery.ground
    shade = IN_THE_DARK if scenery.dusk or is_dark else 0
    stamps: list[tuple[str, list[Lot], Draw]] = []
    for (name, edible), lots in looks.items():
        veil = faded(ground, shade if edible else shade + TOO_BIG * (1 - shade))
        draw = partial(_draw_lot, name, veil, glow if edible else None)
        stamps.append((f"{name} {edible} {ground}", lots, draw))
    return stamps


def _draw_searchlight(painter: QPainter, lamp: QPointF, place: QPointF, radius: float) -> None:
    shaft = QPainterPath(lamp)
    shaft.arcTo(square(place, radius), QLineF(place, lamp).angle() - 90, 180)
    fill_roughly(painter, shaft, faded(BEAM, 0.13))
    fill_roughly(painter, disc(place, radius), faded(BEAM, 0.42))
    draw_ring(painter, place, radius + 2, 5, QColor(BEAM))


def _picture_of(lot: Lot) -> str:
    assert lot.sort
    return f"nature_{lot.sort.key}_{lot.number // 3 % 2}"


def _draw_lot(name: str, veil: QColor, glow: QColor | None, painter: QPainter) -> None:
    """A glow is made of copies of the building's own shape, which lie a little to each side."""
    picture = sprite_of(LOT_PIXELS, LOT_PIXELS, partial(draw_art, name))
    whole = QRectF(picture.rect())
    with QPainter(picture) as veiler:
        veiler.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        veiler.fillRect(whole, veil)
    if glow:
        for turn in range(8):
            painter.drawPixmap(UNIT.translated(polar(turn * math.tau / 8, GLOW)), picture, whole)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(UNIT, glow)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
    painter.drawPixmap(UNIT, picture, whole)
