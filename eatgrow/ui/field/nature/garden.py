"""Draws the garden's scent trails, and the lawnmower."""

import math
from functools import lru_cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPen, QPolygonF, QTransform

from eatgrow.rules.evolve.nature.habitats.garden import (
    BEND,
    HALF_WIDTH,
    PITCH,
    WAVELENGTH,
    trail_at,
)
from eatgrow.rules.evolve.nature.surprises.mower import PASS, STARTS
from eatgrow.ui.field.bodies.flat_fill import fill_roughly, fill_smoothly
from eatgrow.ui.field.nature.canvas import Canvas, polar
from eatgrow.ui.field.scenery.ground import multiples

VERGE, TRAIL, CLIPPING = "#7cc24a", "#cdf5a0", "#58b42c"
RIM = 7
# A trail is cut into pieces, so that only those in view are drawn.
PIECE, CORNERS = WAVELENGTH // 2, 20
PRINTS, PRINT, GAIT = 12, (11, 3), 13  # footprints in a piece, their size, and how far aside
SWAPPED = QTransform(0, 1, 1, 0, 0, 0)
MOWER = 1.35  # times its radius
SPRAY = 16


def _ribbon(
    layout: int, number: int, start: float, end: float, half: float, corners: int
) -> QPolygonF:
    sides: tuple[list[QPointF], list[QPointF]] = [], []
    for corner in range(corners + 1):
        x = start + (end - start) * corner / corners
        y = trail_at(layout, number, x)
        aside = polar(math.atan2(trail_at(layout, number, x + 1) - y, 1) + math.pi / 2, half)
        sides[0].append(QPointF(x, y) + aside)
        sides[1].append(QPointF(x, y) - aside)
    return QPolygonF(sides[0] + sides[1][::-1])


@lru_cache(maxsize=128)
def _piece(layout: int, number: int, start: int, runs_down: bool) -> list[QPainterPath]:
    """Returns the verge, the trail and the footprints of a piece. Pieces overlap a little."""
    verge, trail, prints = paths = [QPainterPath() for _ in range(3)]
    end, gap = start + PIECE + 4, PIECE / PRINTS
    verge.addPolygon(_ribbon(layout, number, start, end, HALF_WIDTH + RIM, CORNERS))
    trail.addPolygon(_ribbon(layout, number, start, end, HALF_WIDTH, CORNERS))
    for index in range(PRINTS):
        x, (length, half) = start + index * gap, PRINT
        step = _ribbon(layout, number, x, x + length, half, 1)
        prints.addPolygon(step.translated(0, GAIT * (-1) ** index))
        prints.closeSubpath()
    return [SWAPPED.map(path) for path in paths] if runs_down else paths


def draw_ground(canvas: Canvas) -> None:
    pieces, reach = [], BEND + 2 * HALF_WIDTH
    for runs_down, view in enumerate((canvas.view, SWAPPED.mapRect(canvas.view))):
        top, bottom = view.top() - reach - PITCH / 2, view.bottom() + reach - PITCH / 2
        for row in multiples(PITCH, top, bottom):
            starts = multiples(PIECE, view.left() - PIECE - HALF_WIDTH, view.right() + HALF_WIDTH)
            pieces += [_piece(canvas.land.layout, row // PITCH, x, bool(runs_down)) for x in starts]
    pieces = [piece for piece in pieces if piece[0].controlPointRect().intersects(canvas.view)]
    layers = canvas.tint(VERGE, 0.75), canvas.tint(TRAIL, 0.9), canvas.tint(VERGE, 0.6)
    for layer, color in enumerate(layers):
        fill = fill_roughly if layer else fill_smoothly  # Only the outer edge has much contrast.
        for piece in pieces:
            fill(canvas.painter, piece[layer], color)


def draw_air(canvas: Canvas) -> None:
    painter, lanes = canvas.painter, canvas.hazards("mower")
    for (mower, place), lane in zip(canvas.actors("mower"), lanes[-1:], strict=False):
        course = math.atan2(lane.end_y - lane.y, lane.end_x - lane.x)
        leftwards, time = math.cos(course) < 0, canvas.elapsed % PASS
        painter.setOpacity(min(1, time / 15, max(0, lane.ends - canvas.age) / 10))
        painter.setPen(QPen(QColor(CLIPPING), 9, c=Qt.PenCapStyle.RoundCap))
        for index in range(SPRAY) if time > STARTS and not canvas.still else ():
            flown = (index * 0.382 + 2.5 * canvas.seconds) % 1
            blade = place + polar(course + math.pi + math.sin(7 * index), 110 + 260 * flown)
            painter.drawLine(blade, blade + polar(index + 9 * flown, 26 * (1 - flown)))
        shaken = place + QPointF(0, 5 * math.sin(55 * canvas.seconds))
        angle, width = (course - math.pi, -1) if leftwards else (course, 1)
        canvas.pose("surprise_mower", shaken, MOWER * mower.radius, angle, width)
