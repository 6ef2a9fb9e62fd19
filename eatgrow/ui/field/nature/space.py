"""Draws the wormholes, and the supernova."""

import math
from functools import lru_cache, partial

from PySide6.QtGui import QColor, QPainter

from eatgrow.rules.evolve.nature.habitats.space import MOUTH, PAIRS, mouths_of
from eatgrow.rules.evolve.nature.scatter import Patch
from eatgrow.rules.evolve.nature.surprises.supernova import BLAST, COLLAPSES, EXPLODES, STEPS
from eatgrow.rules.geometry import Point
from eatgrow.ui.field.nature.canvas import Canvas, faded, point_of, polar, share_between, spot_of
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
    looks = _by_look(tuple(PAIRS.within(canvas.land.layout, canvas.around(0))))
    for look, (mouths, dots) in enumerate(looks):
        canvas.stamp(f"link {look}", dots, 5, partial(_draw_dot, PAIR_COLORS[look]))
        canvas.spin(f"nature_wormhole_{look}", mouths, WORMHOLE * MOUTH, SPIN, look / len(looks))


@lru_cache(maxsize=2)
def _by_look(pairs: tuple[Patch, ...]) -> list[tuple[list[Point], list[Point]]]:
    """Returns the mouths and the dots of each colour."""
    looks: list[tuple[list[Point], list[Point]]] = [([], []) for _ in PAIR_COLORS]
    for pair in pairs:
        mouths, dots = looks[(pair.column + 2 * pair.row) % len(looks)]
        one, other = map(point_of, mouths_of(pair))
        mouths += spot_of(one), spot_of(other)
        shares = ((dot + 3) / (LINK_DOTS + 5) for dot in range(LINK_DOTS))
        dots += (spot_of(one + (other - one) * share) for share in shares)
    return looks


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
