"""Draws the city's streets and buildings, and the blackout."""

import math
from collections import defaultdict
from functools import lru_cache, partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from eatgrow.rules.evolve.nature.habitats.city import (
    LOT,
    PITCH,
    STREET,
    Lot,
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
from eatgrow.ui.field.scenery.ground import UNIT, blend, grown, multiples
from eatgrow.ui.render.sprites import sprite_of

KERB, ROAD, PAINT, NIGHT, BEAM = "#ffffff", "#8f8cb0", "#ffffff", "#120d38", "#fff3b0"
KERB_WIDTH, DASH, STRIPE = 8, 46, 19
NIGHT_DEPTH = 0.74
# How far a building fades into the ground: if it is too big or a boss is near, and in the dark.
TOO_BIG, IN_THE_DARK = 0.42, 0.35
GLOW = 0.055  # of a lot's radius
LOT_PIXELS = 200
GULP = ARENA.steps(0.3)
FLARE_SEEN, FLARE_HEIGHT = 0.3 * FLARE_FALL, 700


class CityPainter:
    """It remembers what stood in the last frame, to show a building going into the mouth."""

    def __init__(self) -> None:
        self._standing: set[int] = set()
        self._eaten: dict[Lot, float] = {}  # the age at which each went

    def draw_ground(self, canvas: Canvas) -> None:
        painter, land, viewpoint = canvas.painter, canvas.land, canvas.viewpoint
        _draw_streets(canvas)
        cells = (cell for who in viewpoint.own for cell in viewpoint.frame.contestants[who].cells)
        size = max((cell.radius for cell in cells), default=0)
        is_fighting = bool(viewpoint.frame.bosses())  # Glowing buildings would drown its lasers.
        places: defaultdict[tuple[str, bool], list[QPointF]] = defaultdict(list)
        stood, self._standing = self._standing, set()
        for lot in lots_within(land.layout, canvas.around(0)):
            if not lot.sort:
                places["nature_park", False].append(point_of(lot))
            elif is_razed(land, lot):
                places["nature_rubble", False].append(point_of(lot))
                if lot.number in stood:
                    self._eaten[lot] = canvas.age
            else:
                self._standing.add(lot.number)
                edible = not is_fighting and can_eat(land, canvas.age, size, lot.sort)
                places[_picture_of(lot), edible].append(point_of(lot))
        if night := NIGHT_DEPTH * canvas.presence:
            painter.fillRect(grown(canvas.view, 2), faded(NIGHT, night))
        scenery, glow = canvas.style.scenery, canvas.style.palette.fill(colors.PREY)
        ground = NIGHT if night > NIGHT_DEPTH / 2 else scenery.ground
        for (name, edible), lots in places.items():
            shade = IN_THE_DARK if scenery.dusk or ground == NIGHT else 0
            veil = faded(ground, shade if edible else shade + TOO_BIG * (1 - shade))
            draw = partial(_draw_lot, name, veil, glow if edible else None)
            canvas.stamp(f"{name} {edible} {ground}", lots, LOT / 2, draw)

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
            aside = polar(
                math.atan2(place.y() - lamp.y(), place.x() - lamp.x()) + math.pi / 2, light.radius
            )
            shaft = QPainterPath()
            shaft.addPolygon(QPolygonF([lamp, place + aside, place - aside]))
            fill_roughly(
                painter, shaft.subtracted(pool := disc(place, light.radius)), faded(BEAM, 0.13)
            )
            fill_roughly(painter, pool, faded(BEAM, 0.42))
            draw_ring(painter, place, light.radius + 2, 5, QColor(BEAM))
        for flare in canvas.hazards("blackout"):
            if (left := (flare.strikes - canvas.age) / FLARE_SEEN) < 1:
                burst = share_between(canvas.age, flare.strikes, flare.ends)
                painter.setOpacity(min(4 * (1 - left), 1 - burst))
                height = 0 if canvas.still else FLARE_HEIGHT * max(0, left)
                size = flare.radius * (0.55 + math.sqrt(burst))
                canvas.pose(
                    "nature_flare", QPointF(flare.x, flare.y - height), size, 6 * canvas.seconds
                )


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


@lru_cache(maxsize=128)
def _markings(x: int, y: int) -> list[QRectF]:
    """Returns the paint on the two streets that go right and down from a corner."""
    zebra = (STRIPE * (2 * n - 3.5) for n in range(4))
    stripes = [QRectF(STREET / 2 + 10, top, DASH, STRIPE) for top in zebra]
    stripes += [QRectF(left, -3, DASH, 6) for left in range(200, PITCH - STREET // 2, 100)]
    upright = [QRectF(each.y(), each.x(), each.height(), each.width()) for each in stripes]
    return [each.translated(x, y) for each in stripes + upright]


def _draw_streets(canvas: Canvas) -> None:
    painter, view = canvas.painter, grown(canvas.view, 2)
    left, top, right, bottom = canvas.around(STREET)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    road = canvas.tint(ROAD, 0.55)
    kerb, half = canvas.tint(KERB, 0.6), STREET / 2
    for y in multiples(PITCH, top, bottom):
        painter.fillRect(QRectF(view.left(), y - half, view.width(), STREET), road)
        painter.fillRect(QRectF(view.left(), y - half - KERB_WIDTH, view.width(), KERB_WIDTH), kerb)
    for x in multiples(PITCH, left, right):
        painter.fillRect(QRectF(x - half, view.top(), STREET, view.height()), road)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(blend(road, PAINT, 0.2 if canvas.style.scenery.dusk else 0.55))
    for x in multiples(PITCH, view.left() - PITCH, right):
        for y in multiples(PITCH, view.top() - PITCH, bottom):
            painter.drawRects(_markings(x, y))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
