"""Where the instruments and the name plates of a split screen lie, for each seating."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.ui.features.together.parts import Seating, wing_width
from eatgrow.ui.features.together.plate import CORNER_HEIGHT, FOOT, INSET, PLATE, NamePlate, Spot
from eatgrow.ui.hud.instruments import Instruments
from eatgrow.ui.hud.places import BOSS_BAR, CLOCK, GAP, MINIMAP_SIDE
from eatgrow.ui.hud.ranking import Ranking
from eatgrow.ui.render.scaled_view import HEIGHT

SMALL = 0.76  # the scale of the instruments that lie over the field
SMALLEST_PLATE = 0.8
SWAP = 0.2  # the share of a slide in which a thing shrinks from its old place, or grows in its new


class Place(NamedTuple):
    x: float
    y: float
    scale: float = SMALL  # or 0, for an instrument that is put away


class Places(NamedTuple):
    minimap: Place
    standings: Place
    boss_bar: Place
    plates: list[Spot]


def places_for(seating: Seating, instruments: Instruments, width: float, wings: bool) -> Places:
    """The map lies in a spare part or aside from a view of everybody, never across two parts."""
    people, parts = seating.people, len(seating.companies)
    middle, right, panel = width / 2, width - INSET, instruments.standings.backing.box
    under_clock, under_plate = INSET + SMALL * CLOCK.height() + GAP, INSET + CORNER_HEIGHT
    is_ranking = isinstance(instruments.standings, Ranking)
    scale = 0 if is_ranking else SMALL  # Each plate has its own rank.
    minimap = Place(right, HEIGHT - FOOT - CORNER_HEIGHT * (people == 4), SMALL * (parts == 1))
    standings = Place(middle + SMALL * panel.width() / 2, under_clock, scale)
    boss_bar = Place(middle, under_clock)
    if wing := wing_width(width) * wings:
        minimap, standings = minimap._replace(scale=0), standings._replace(scale=0)
        room, y = min(wing - 4 * INSET, 300), 0.75 * HEIGHT
        if people == 2:
            minimap = Place((wing + room) / 2, y + room / 2, room / MINIMAP_SIDE)
        if people < 4:
            scale = room / panel.width()
            standings = Place(width - (wing - room) / 2, y - scale * panel.height() / 2, scale)
    elif parts == 1 < people:
        standings = Place(right, under_plate, scale)
        boss_bar = Place(right - SMALL * BOSS_BAR.right(), under_plate)
    elif people == 3:
        side, y = min(middle - panel.width(), HEIGHT / 2) - 4 * INSET, 0.75 * HEIGHT
        left = (3 * middle - side - 2 * INSET - panel.width()) / 2
        minimap = Place(left + side, y + side / 2, side / MINIMAP_SIDE)
        standings = Place(left + side + 2 * INSET + panel.width(), y - panel.height() / 2, 1)
    between = BOSS_BAR if people < 3 else panel
    plates = [_plate_spot(each, wing, width, between.width()) for each in range(people)]
    return Places(minimap, standings, boss_bar, plates)


def place_all(
    instruments: Instruments, plates: list[NamePlate], start: Places, end: Places, share: float
) -> None:
    """What changes place shrinks away and grows again, and so passes over nothing."""
    places = start if share < 0.5 else end
    size = max(0, 1 - min(share, 1 - share) / SWAP)
    items = (instruments.minimap, instruments.standings, instruments.boss_bar)
    for item, place, old, new in zip(items, places[:3], start[:3], end[:3], strict=True):
        _put(item, place, 1 if old == new else size)
    instruments.minimap.setVisible(places.minimap.scale > 0)
    instruments.show_ranking = places.standings.scale > 0
    for plate, spot, was, will in zip(plates, places.plates, start.plates, end.plates, strict=True):
        if was.box.intersects(will.box):
            plate.place(spot._replace(box=_mix_rects(was.box, will.box, share)), 1)
        else:
            plate.place(spot, size)


def place_clock(instruments: Instruments, width: float) -> None:
    _put(instruments.clock, Place(width / 2, INSET + SMALL * CLOCK.height() / 2), 1)


def _put(item: QGraphicsItem, place: Place, size: float) -> None:
    item.setTransformOriginPoint(0, 0)
    item.setScale((place.scale or SMALL) * max(size, 0.001))  # A scale of 0 cannot be inverted.
    item.setPos(place.x, place.y)


def _mix_rects(start: QRectF, end: QRectF, share: float) -> QRectF:
    return QRectF(
        start.topLeft() + (end.topLeft() - start.topLeft()) * share,
        start.size() + (end.size() - start.size()) * share,
    )


def _plate_spot(person: int, wing: float, width: float, between: float) -> Spot:
    """`between` is the width of the widest instrument that may hang under the clock."""
    on_right, middle = person % 2 == 1, width / 2
    room, margin = middle - 2 * INSET, float(INSET)
    widest = (width - SMALL * between) / 2 - INSET - GAP
    if wing:
        room = wing - 2 * INSET
        margin = (wing - min(room, PLATE.width())) / 2
    edge = width - margin if on_right else margin
    to_clock, drop = abs(edge - middle) - SMALL * max(CLOCK.width(), between) / 2 - GAP, 0.0
    if to_clock >= SMALLEST_PLATE * PLATE.width():
        room = min(room, to_clock)
    elif person < 2:
        drop = SMALL * CLOCK.height() + GAP
    else:
        to_clock = room  # Nothing lies between the plates at the foot.
    box = QRectF(PLATE.topLeft(), PLATE.size() * min(1, room / PLATE.width()))
    box.moveLeft(edge - box.width() * on_right)
    box.moveTop(HEIGHT - FOOT - box.height() if person > 1 else INSET + drop)
    return Spot(box, on_right, widest if drop else min(widest, to_clock))
