"""Draws the frozen pools, and the blizzard."""

import math
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QBrush, QColor, QPainter, QPen, QPolygonF

from eatgrow.rules.arena.beasts import Mood, Stance
from eatgrow.rules.evolve.nature.habitats.ice import POOLS
from eatgrow.rules.evolve.nature.surprises.blizzard import HAIL_FALL
from eatgrow.rules.geometry import Point, overlaps_box
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.field.nature.canvas import Canvas, faded, point_of, share_between
from eatgrow.ui.field.nature.frozen_pools import shapes_of
from eatgrow.ui.field.scenery.ground import grown
from eatgrow.ui.render import theme
from eatgrow.ui.render.resampling import ANTIALIASING


class Shades(NamedTuple):
    bank: str
    plates: tuple[str, str, str]  # The last is the deep one in the middle.
    gleam: str
    crack: str


SUNLIT = Shades("#6cb0e0", ("#b0e2f8", "#a0d8f6", "#90cef2"), "#d4f2ff", "#ffffff")
MOONLIT = Shades("#24507c", ("#3c7ca8", "#36729e", "#2f6896"), "#5898c0", "#9cc8e4")
FLAKE = "#8fbce4"
FROZEN_IN = 130  # the radius of the picture of bubbles and skate marks
FLAKES, FLAKE_SPEED = 70, QPointF(-900, 330)
BLOCK, THAW = 1.45, ARENA.steps(2)  # times a creature's radius; the ice shivers before it breaks
HAIL_SEEN, HAIL_HEIGHT = 0.3 * HAIL_FALL, QPointF(380, -760)


def draw_ground(canvas: Canvas) -> None:
    painter, glaze, view = canvas.painter, canvas.presence, canvas.around(20)
    is_dusk = canvas.style.scenery.dusk
    shades = MOONLIT if is_dusk else SUNLIT
    pools = [shapes_of(p) for p in POOLS.within(canvas.land.layout, view) if overlaps_box(p, view)]
    bank, gleam, *plates = (QBrush(QColor(c)) for c in (shades.bank, shades.gleam, *shades.plates))
    shore, crack = QPen(bank, 0), QPen(QColor(shades.crack), 0)
    # The fills have hard edges, which is much faster. A smooth line goes over each that shows.
    for pool in pools if glaze < 1 else ():
        painter.setRenderHint(ANTIALIASING, False)
        painter.fillPath(pool.bank, bank)
        for plate, brush in zip(pool.plates, plates, strict=True):
            painter.fillPath(plate, brush)
        painter.setRenderHint(ANTIALIASING)
        painter.strokePath(pool.bank, shore)
    painter.setRenderHint(ANTIALIASING, False)
    if glaze:
        painter.fillRect(grown(canvas.view, 2), faded(shades.plates[0], glaze))
    for pool in pools:
        painter.fillPath(pool.gleams, gleam)
    painter.setRenderHint(ANTIALIASING)
    for pool in pools:
        painter.strokePath(pool.cracks, crack)
    painter.setOpacity(0.55 if is_dusk else 1)
    canvas.stamp("nature_frozen_in", [pool.frozen_in for pool in pools], FROZEN_IN)


def draw_air(canvas: Canvas) -> None:
    if not (canvas.presence and canvas.land.surprise):
        return
    painter, viewpoint, view = canvas.painter, canvas.viewpoint, canvas.view
    for beast in viewpoint.frame.beasts:
        if beast.mood is Mood.STUNNED and beast.stance is Stance.VULNERABLE:
            thaw = 1 - share_between(beast.until - canvas.age, 0, THAW)
            painter.setOpacity(1 - 0.7 * thaw)
            shiver = 0.1 * thaw * math.sin(40 * canvas.seconds)
            canvas.pose("nature_frozen", viewpoint.place_of(beast), BLOCK * beast.radius, shiver)
    for hail in canvas.hazards("blizzard"):
        if (left := (hail.strikes - canvas.age) / HAIL_SEEN) < 1:
            painter.setOpacity(
                min(4 * (1 - left), 1 - share_between(canvas.age, hail.strikes, hail.ends))
            )
            height = 0 if canvas.still else max(0, left)
            canvas.pose(
                "nature_hail", point_of(hail) + HAIL_HEIGHT * height, hail.radius, 4 * height
            )
    painter.setOpacity(canvas.presence)
    left, top = view.left(), view.top()
    for layer, size in enumerate((26, 42)):
        blown = FLAKE_SPEED * (canvas.seconds * (1 + 0.5 * layer))
        across, down = (blown.x() - left) / 2600, (blown.y() - top) / 1500
        flakes = [
            Point(left + (n * 0.618 + across) % 1 * 2600, top + (n * n * 0.137 + down) % 1 * 1500)
            for n in range(layer * FLAKES, (layer + 1) * FLAKES)
        ]
        canvas.stamp("flake", flakes, size, _draw_flake)


def _draw_flake(painter: QPainter) -> None:
    painter.rotate(math.degrees(math.atan2(FLAKE_SPEED.y(), FLAKE_SPEED.x())))
    painter.setBrush(faded(theme.WHITE, 0.6))
    painter.drawPolygon(QPolygonF([QPointF(0.75, -0.17), QPointF(0.75, 0.17), QPointF(-1, 0)]))
    painter.setPen(QPen(QColor(FLAKE), 0.04))
    painter.setBrush(QColor(theme.WHITE))
    painter.drawEllipse(QPointF(0.75, 0), 0.19, 0.19)
