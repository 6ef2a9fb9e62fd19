"""Where the parts of a split screen and its instruments lie, as the parts join into one view."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.rules.geometry import clamp
from eatgrow.ui.features.together.pane import CORNER_HEIGHT, FOOT, INSET
from eatgrow.ui.field.framing import mix
from eatgrow.ui.hud.instruments import Instruments
from eatgrow.ui.hud.places import BOSS_BAR, CLOCK, GAP, MINIMAP_SIDE
from eatgrow.ui.hud.ranking import Ranking
from eatgrow.ui.render.scaled_view import HEIGHT

SMALL = 0.76  # the scale of the instruments that lie over the field
RISING = 0.2  # the share of the slide in which an instrument moves up or down, before it moves over


class Place(NamedTuple):
    x: float
    y: float
    scale: float = SMALL


def parts_of(people: int, width: float, joined: float) -> list[QRectF]:
    """Returns the rectangles from left to right, and then from top to bottom."""
    x = mix(width / 2, width, joined) if people > 1 else width
    y = mix(HEIGHT / 2, HEIGHT, joined) if people > 2 else HEIGHT
    columns, rows = ((0, x), (x, width - x)), ((0, y), (y, HEIGHT - y))
    return [QRectF(left, top, across, down) for top, down in rows for left, across in columns]


def place_instruments(instruments: Instruments, people: int, width: float, joined: float) -> None:
    """They lie between the parts, or in the spare one, and move aside from a joined view."""
    middle, right, panel = width / 2, width - INSET, instruments.standings.backing.box
    under_clock, under_plate = INSET + SMALL * CLOCK.height() + GAP, INSET + CORNER_HEIGHT
    clock = Place(middle, INSET + SMALL * CLOCK.height() / 2)
    minimap = Place(middle + SMALL * MINIMAP_SIDE / 2, HEIGHT - FOOT)
    standings = Place(middle + SMALL * panel.width() / 2, under_clock)
    standings_aside = Place(right, under_plate)
    if people == 3:
        side, y = min(middle - panel.width(), HEIGHT / 2) - 4 * INSET, 0.75 * HEIGHT
        left = (3 * middle - side - 2 * INSET - panel.width()) / 2
        minimap = Place(left + side, y + side / 2, side / MINIMAP_SIDE)
        standings = Place(left + side + 2 * INSET + panel.width(), y - panel.height() / 2, 1)
        if isinstance(instruments.standings, Ranking):  # It leaves with the spare part.
            standings_aside = standings._replace(x=standings.x + middle)
    instruments.show_ranking = people == 3 and joined < 1  # Each plate has its own rank.
    bar_aside = Place(right - SMALL * BOSS_BAR.right(), under_plate)
    minimap_aside = Place(right, HEIGHT - FOOT - CORNER_HEIGHT * (people == 4))
    _move(instruments.clock, clock, clock, joined)
    _move(instruments.minimap, minimap, minimap_aside, joined)
    _move(instruments.standings, standings, standings_aside, joined)
    _move(instruments.boss_bar, Place(middle, under_clock), bar_aside, joined)


def _move(item: QGraphicsItem, start: Place, end: Place, share: float) -> None:
    """It goes round the corner, and so passes over no caption and no other instrument."""
    down, across = min(1, share / RISING), clamp((share - RISING) / (1 - RISING), 0, 1)
    item.setTransformOriginPoint(0, 0)
    item.setScale(mix(start.scale, end.scale, down))
    item.setPos(mix(start.x, end.x, across), mix(start.y, end.y, down))
