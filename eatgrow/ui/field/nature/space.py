"""Draws the wormholes, and the supernova."""

import math
from functools import lru_cache, partial

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter

from eatgrow.rules.evolve.nature.habitats.space import MOUTH, PAIRS, mouths_of
from eatgrow.rules.evolve.nature.scatter import Patch
from eatgrow.rules.evolve.nature.surprises.supernova import BLAST, COLLAPSES, EXPLODES, STEPS
from eatgrow.ui.field.nature.canvas import Canvas, faded, point_of, polar, share_between
from eatgrow.ui.field.nature.shapes import draw_ring
from eatgrow.ui.field.scenery.ground import UNIT

PAIR_COLORS = ("#20c8ff", "#ffc21f", "#c070ff")  # as in their pictures; neighbours differ
WORMHOLE, SPIN = 1.7, -0.25  # times the radius of a mouth, and turns a second
LINK_DOTS = 11
# The colour of each shell of the explosion, and how far it goes in radii of the blast.
SHELLS = (("#b750f0", 2.6), ("#ff6a1f", 1.9), ("#ffd23e", 1.4), ("#ffffff", 1))


def _draw_dot(color: str, painter: QPainter) -> None:
    painter.setBrush(faded(color, 0.5))
    painter.drawEllipse(UNIT)


def draw_ground(canvas: Canvas) -> None:
    """A dotted line joins each pair, so that nobody need tell them apart by colour."""
    pairs = PAIRS.within(canvas.land.layout, canvas.around(0))
    for look, color in enumerate(PAIR_COLORS):
        own = [pair for pair in pairs if (pair.column + 2 * pair.row) % len(PAIR_COLORS) == look]
        mouths = [point_of(mouth) for pair in own for mouth in mouths_of(pair)]
        dots = [dot for pair in own for dot in _link_of(pair)]
        canvas.stamp(f"link {look}", dots, 5, partial(_draw_dot, color))
        canvas.spin(f"nature_wormhole_{look}", mouths, WORMHOLE * MOUTH, SPIN)


@lru_cache(maxsize=32)
def _link_of(pair: Patch) -> list[QPointF]:
    one, other = map(point_of, mouths_of(pair))
    return [one + (other - one) * ((dot + 3) / (LINK_DOTS + 5)) for dot in range(LINK_DOTS)]


def draw_air(canvas: Canvas) -> None:
    painter, time = canvas.painter, canvas.elapsed
    for star, place in canvas.actors("supernova"):
        if time < EXPLODES:
            swollen = share_between(time, 0, COLLAPSES)
            shrunk = share_between(time, COLLAPSES, EXPLODES)
            size = star.radius * (1 + 0.5 * swollen) * (1 - 0.7 * shrunk**3)
            painter.setOpacity(canvas.presence)
            canvas.pose("nature_flare", place, 1.7 * size, 0.8 * canvas.seconds)
            tremble = polar(47 * canvas.seconds, 9 * shrunk)
            canvas.pose(
                "surprise_supernova",
                place + tremble,
                size * (1 + 0.04 * math.sin(8 * canvas.seconds)),
            )
            continue
        over = share_between(time, EXPLODES, STEPS - 30)
        spread = 0.6 if canvas.still else 1 - (1 - over) ** 4
        painter.setOpacity((1 - over) ** 2 * (0.5 if canvas.still else 1))
        for color, reach in SHELLS:
            draw_ring(painter, place, BLAST * reach * spread, 70 * (1.2 - over), QColor(color))
        canvas.pose("nature_flare", place, BLAST * (0.6 + 0.6 * spread), 0.4 * canvas.seconds)
