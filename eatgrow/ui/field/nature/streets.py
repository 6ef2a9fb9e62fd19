"""Draws the city's streets, which are all upright rectangles, in one call."""

from array import array
from functools import lru_cache

from PySide6.QtGui import QImage, QPixmap

from eatgrow.rules.evolve.nature.habitats.city import PITCH, STREET
from eatgrow.ui.field.nature.canvas import Canvas
from eatgrow.ui.field.scenery.ground import blend, multiples
from eatgrow.ui.field.scenery.stamps import SMOOTH
from eatgrow.ui.render.fragments import draw_fragments
from eatgrow.ui.render.resampling import ANTIALIASING

WHITE, ASPHALT = "#ffffff", "#8f8cb0"
ROAD, KERB, PAINT = range(3)  # Each is a pixel of the picture that holds the colours.
KERB_WIDTH, DASH, STRIPE = 8, 46, 19
# The x, y, width and height of the paint on the street that goes right from a corner.
MARKINGS = [
    *((STREET / 2 + 10, STRIPE * (2 * n - 3.5), DASH, STRIPE) for n in range(4)),
    *((left, -3, DASH, 6) for left in range(200, PITCH - STREET // 2, 100)),
]


def street_colors(canvas: Canvas) -> QPixmap:
    road = canvas.tint(ASPHALT, 0.55)
    paint = blend(road, WHITE, 0.2 if canvas.style.scenery.dusk else 0.55)
    colors = QImage(3, 1, QImage.Format.Format_RGB32)
    for pixel, color in ((ROAD, road), (KERB, canvas.tint(WHITE, 0.6)), (PAINT, paint)):
        colors.setPixelColor(pixel, 0, color)
    return QPixmap.fromImage(colors)


def draw_streets(canvas: Canvas, colors: QPixmap) -> None:
    left, top, right, bottom = canvas.around(2)
    reach = STREET / 2 + KERB_WIDTH
    columns = multiples(PITCH, left - PITCH, right + reach)
    rows = multiples(PITCH, top - PITCH, bottom + reach)
    canvas.painter.setRenderHints(ANTIALIASING | SMOOTH, False)
    draw_fragments(canvas.painter, _streets(columns, rows), colors)
    canvas.painter.setRenderHint(ANTIALIASING)


@lru_cache(maxsize=2)
def _streets(columns: range, rows: range) -> "array[float]":
    """Returns the streets that go right and down from each of some corners."""
    fragments, half = array("d"), STREET / 2
    left, width = columns.start, len(columns) * PITCH

    def add(color: int, x: float, y: float, across: float, down: float) -> None:
        fragments.extend((x + across / 2, y + down / 2, color, 0, 1, 1, across, down, 0, 1))

    for y in rows:
        add(KERB, left, y - half - KERB_WIDTH, width, KERB_WIDTH + 1)
    for y in rows:
        add(ROAD, left, y - half, width, STREET)
        for x in columns:
            add(ROAD, x - half, y + half - 1, STREET, PITCH - STREET + 2)
            for along, aside, length, breadth in MARKINGS:
                add(PAINT, x + along, y + aside, length, breadth)
                add(PAINT, x + aside, y + along, breadth, length)
    return fragments
