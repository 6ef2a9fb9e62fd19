"""Draws the garden's scent trails, and the lawnmower."""

import math
from collections.abc import Callable
from functools import lru_cache, partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPen, QPolygonF, QTransform

from eatgrow.rules.evolve.nature.habitats.garden import (
    BEND,
    HALF_WIDTH,
    PITCH,
    WAVELENGTH,
    trail_at,
)
from eatgrow.rules.evolve.nature.surprises.mower import PASS, STARTS
from eatgrow.ui.field.nature.canvas import Canvas, polar
from eatgrow.ui.field.scenery.ground import multiples

# The colours of a trail's haze, of its middle and of its wisps.
SCENT, MOONLIT = ("#ecd4e4", "#f8e9f6", "#ddb4e6"), ("#3a3f54", "#484668", "#7c6ca8")
CLIPPING = "#58b42c"
# A trail is cut into pieces, so that only those in view are drawn.
PIECE = WAVELENGTH // 2
PUFFS, PUFF, PUFF_CORNERS = 7, 17, 4  # along a piece's edge, their height, and the corners of each
MIDDLE, MIDDLE_CORNERS = 0.56 * HALF_WIDTH, 12
WISPS = ((0.03, -18), (0.36, 20), (0.69, -4))  # how far along a piece, and aside
WISP_LENGTH, WISP_WIDTH, WISP_SWING, WISP_CORNERS = 130, 4, 11, 12
SWAPPED = QTransform(0, 1, 1, 0, 0, 0)
MOWER = 1.35  # times its radius
SPRAY = 16


# For a share of a ribbon's length, how far its two edges lie from the middle of the trail.
Edges = Callable[[float], tuple[float, float]]


def _haze(share: float) -> tuple[float, float]:
    turn, narrowest = math.pi * PUFFS * share, HALF_WIDTH - PUFF / 3
    height = PUFF * (1 + 0.35 * math.sin(2 * math.tau * share))
    bulge = abs(math.sin(turn))
    return narrowest + height * bulge, -narrowest - (2 * PUFF - height) * bulge


def _middle(share: float) -> tuple[float, float]:
    drift = 6 * math.sin(2 * math.tau * share)
    return drift + MIDDLE, drift - MIDDLE


def _wisp(aside: float, share: float) -> tuple[float, float]:
    middle = aside + WISP_SWING * math.sin(1.5 * math.tau * share)
    half = WISP_WIDTH * math.sin(math.pi * share)
    return middle + half, middle - half


def _ribbon(
    layout: int, number: int, start: float, length: float, edges: Edges, corners: int
) -> QPolygonF:
    sides: tuple[list[QPointF], list[QPointF]] = [], []
    for corner in range(corners + 1):
        x = start + length * corner / corners
        y = trail_at(layout, number, x)
        across = math.atan2(trail_at(layout, number, x + 1) - y, 1) + math.pi / 2
        for side, aside in zip(sides, edges(corner / corners), strict=True):
            side.append(QPointF(x, y) + polar(across, aside))
    return QPolygonF(sides[0] + sides[1][::-1])


@lru_cache(maxsize=128)
def _piece(layout: int, number: int, start: int, runs_down: bool) -> list[QPainterPath]:
    """Returns the haze, the middle and the wisps of a piece. Pieces overlap a little."""
    haze, middle, wisps = paths = [QPainterPath() for _ in range(3)]
    ribbon = partial(_ribbon, layout, number)
    haze.addPolygon(ribbon(start, PIECE + 2, _haze, PUFFS * PUFF_CORNERS))
    middle.addPolygon(ribbon(start, PIECE + 2, _middle, MIDDLE_CORNERS))
    for along, aside in WISPS:
        x = start + along * PIECE
        wisps.addPolygon(ribbon(x, WISP_LENGTH, partial(_wisp, aside), WISP_CORNERS))
    return [SWAPPED.map(path) for path in paths] if runs_down else paths


def draw_ground(canvas: Canvas) -> None:
    pieces, reach = [], BEND + 2 * HALF_WIDTH
    for runs_down, view in enumerate((canvas.view, SWAPPED.mapRect(canvas.view))):
        top, bottom = view.top() - reach - PITCH / 2, view.bottom() + reach - PITCH / 2
        for row in multiples(PITCH, top, bottom):
            starts = multiples(PIECE, view.left() - PIECE - HALF_WIDTH, view.right() + HALF_WIDTH)
            pieces += [_piece(canvas.land.layout, row // PITCH, x, bool(runs_down)) for x in starts]
    pieces = [piece for piece in pieces if piece[0].controlPointRect().intersects(canvas.view)]
    painter = canvas.painter
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # No edge has much contrast.
    for layer, color in enumerate(MOONLIT if canvas.style.scenery.dusk else SCENT):
        brush = QBrush(QColor(color))
        for piece in pieces:
            painter.fillPath(piece[layer], brush)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)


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
