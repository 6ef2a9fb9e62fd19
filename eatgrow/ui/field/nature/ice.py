"""Draws the frozen pools, and the blizzard."""

import math
from functools import lru_cache
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF, QTransform

from eatgrow.rules.arena.beasts import Mood, Stance
from eatgrow.rules.evolve.nature.habitats.ice import POOLS
from eatgrow.rules.evolve.nature.scatter import Patch
from eatgrow.rules.evolve.nature.surprises.blizzard import HAIL_FALL
from eatgrow.rules.geometry import overlaps_box
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.field.bodies.flat_fill import fill_roughly, fill_smoothly
from eatgrow.ui.field.nature.canvas import Canvas, faded, point_of, polar, share_between
from eatgrow.ui.field.scenery.ground import blend, grown
from eatgrow.ui.render import theme

BANK, ICE, GLEAM, FLAKE = "#5fb0e4", "#a4dcf8", "#e4f8ff", "#8fbce4"
CORNERS = 56
# The offset, half length and half width of each gleam, in radii.
GLEAMS = ((-0.5, 0.42, 0.075), (-0.33, 0.3, 0.025), (0.5, 0.3, 0.04))
FLAKES, FLAKE_SPEED = 70, QPointF(-900, 330)
BLOCK, THAW = 1.45, ARENA.steps(2)  # times a creature's radius; the ice shivers before it breaks
HAIL_SEEN, HAIL_HEIGHT = 0.3 * HAIL_FALL, QPointF(380, -760)


@lru_cache(maxsize=64)
def _shapes_of(pool: Patch) -> tuple[QPainterPath, QPainterPath, QPainterPath, QPainterPath]:
    """Returns its shaded bank, its ice, the gleams on it and its cracks."""
    centre, radius, rng = point_of(pool), pool.radius, Random(pool.angle)
    bank, gleams, cracks = QPainterPath(), QPainterPath(), QPainterPath()
    angles = [corner * math.tau / CORNERS for corner in range(CORNERS + 1)]
    shore = [
        polar(
            a,
            radius
            * (1 + 0.025 * math.sin(3 * a + pool.angle) + 0.02 * math.sin(7 * a - pool.angle)),
        )
        for a in angles
    ]
    bank.addPolygon(QPolygonF([centre + each for each in shore]))
    ice = QPainterPath()
    ice.addPolygon(QPolygonF([centre + QPointF(2, 6) + each * (1 - 9 / radius) for each in shore]))
    slanted = QTransform().translate(pool.x, pool.y).rotate(-45).scale(radius, radius)
    for offset, half, width in GLEAMS:
        gleam = QPainterPath()
        gleam.addRoundedRect(QRectF(-half, offset - width, 2 * half, 2 * width), width, width)
        gleams.addPolygon(slanted.map(gleam).toFillPolygon())
    for corner in rng.sample(range(CORNERS), 3):
        cracks.moveTo(tip := centre + shore[corner] * 0.96)
        for _ in range(3):
            cracks.lineTo(tip := tip - polar(angles[corner] + rng.uniform(-0.8, 0.8), 34))
    return bank, ice, gleams, cracks


def draw_ground(canvas: Canvas) -> None:
    painter, glaze, view = canvas.painter, canvas.presence, canvas.around(20)
    bank_color, ice_color = canvas.tint(BANK, 0.75), canvas.tint(ICE, 0.85)
    gleam_color = blend(ice_color, canvas.tint(GLEAM, 1), 0.55)
    crack_pen = QPen(canvas.tint(theme.WHITE, 1), 0)
    pools = [_shapes_of(p) for p in POOLS.within(canvas.land.layout, view) if overlaps_box(p, view)]
    for bank, ice, _, _ in pools if glaze < 1 else ():
        fill_smoothly(painter, bank, bank_color)
        fill_roughly(painter, ice, ice_color)
    if glaze:
        painter.fillRect(grown(canvas.view, 2), faded(ice_color, glaze))
    for _, _, gleams, cracks in pools:
        fill_roughly(painter, gleams, gleam_color)
        painter.strokePath(cracks, crack_pen)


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
