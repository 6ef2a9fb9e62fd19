"""Draws the frozen pools, and the blizzard."""

import math
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from eatgrow.rules.arena.beasts import Mood, Stance
from eatgrow.rules.evolve.nature.habitats.ice import POOLS
from eatgrow.rules.evolve.nature.surprises.blizzard import HAIL_FALL
from eatgrow.rules.geometry import overlaps_box
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.field.bodies.flat_fill import fill_roughly, fill_smoothly
from eatgrow.ui.field.nature.canvas import Canvas, faded, point_of, polar, share_between
from eatgrow.ui.field.nature.frozen_pools import shapes_of
from eatgrow.ui.field.scenery.ground import grown
from eatgrow.ui.render import theme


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
    shades = MOONLIT if canvas.style.scenery.dusk else SUNLIT
    pools = [p for p in POOLS.within(canvas.land.layout, view) if overlaps_box(p, view)]
    shapes = [shapes_of(pool) for pool in pools]
    for pool in shapes if glaze < 1 else ():
        fill_smoothly(painter, pool.bank, QColor(shades.bank))
        for plates, color in zip(pool.plates, shades.plates, strict=True):
            fill_roughly(painter, plates, QColor(color))
    if glaze:
        painter.fillRect(grown(canvas.view, 2), faded(shades.plates[0], glaze))
    for pool in shapes:
        fill_roughly(painter, pool.gleams, QColor(shades.gleam))
        painter.strokePath(pool.cracks, QPen(QColor(shades.crack), 0))
    painter.setOpacity(0.55 if canvas.style.scenery.dusk else 1)
    places = [point_of(pool) + polar(pool.angle, 0.3 * pool.radius) for pool in pools]
    canvas.stamp("nature_frozen_in", places, FROZEN_IN)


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
    for layer, size in enumerate((26, 42)):
        blown = FLAKE_SPEED * (canvas.seconds * (1 + 0.5 * layer))
        flakes = [
            QPointF(
                view.left() + (n * 0.618 + (blown.x() - view.left()) / 2600) % 1 * 2600,
                view.top() + (n * n * 0.137 + (blown.y() - view.top()) / 1500) % 1 * 1500,
            )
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
