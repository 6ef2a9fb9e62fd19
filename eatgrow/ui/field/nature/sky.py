"""Draws the sky's thermals, and the tornado."""

import math

from PySide6.QtCore import Qt
from PySide6.QtGui import QPen

from eatgrow.rules.evolve.nature.habitats.sky import THERMALS
from eatgrow.rules.evolve.nature.surprises.tornado import TOUCHES_DOWN
from eatgrow.ui.field import colors
from eatgrow.ui.field.bodies.flat_fill import fill_roughly
from eatgrow.ui.field.nature.canvas import Canvas, faded, polar, share_between
from eatgrow.ui.field.nature.shapes import disc, draw_ring
from eatgrow.ui.render.items import square

THERMAL, SPIN = 1.2, -0.35  # times its radius, and turns a second
FUNNEL = 1.9  # times the radius of the ground that it covers
WIND, GUSTS = "#747cb0", 5


def draw_ground(canvas: Canvas) -> None:
    painter = canvas.painter
    painter.setOpacity(0.7 if canvas.style.scenery.dusk else 1)
    thermals = THERMALS.within(canvas.land.layout, canvas.around(0))
    canvas.spin("nature_thermal", thermals, THERMAL * THERMALS.radii[1], SPIN)
    painter.setOpacity(canvas.presence)
    danger = canvas.style.palette.fill(colors.THREAT).lighter(125)
    for funnel, place in canvas.actors("tornado"):
        fill_roughly(painter, disc(place, funnel.radius), faded(danger, 0.3))
        draw_ring(painter, place, funnel.radius + 3, 6, danger)
        painter.setPen(QPen(faded(WIND, 0.5), 7, c=Qt.PenCapStyle.RoundCap))
        for gust in range(GUSTS):
            box = square(place, funnel.radius * (1.35 + 0.28 * gust))
            painter.drawArc(
                box, round(16 * (137 * gust + (520 - 60 * gust) * canvas.seconds) % 5760), 16 * 60
            )


def draw_air(canvas: Canvas) -> None:
    down = share_between(canvas.elapsed, 0, TOUCHES_DOWN)
    canvas.painter.setOpacity(0.92 * canvas.presence)
    for funnel, place in canvas.actors("tornado"):
        size, sway = FUNNEL * funnel.radius, 0.13 * math.sin(6 * canvas.seconds)
        height = 0.62 * size + (0 if canvas.still else 420 * (1 - down) ** 2)
        width = 1 + 0.07 * math.sin(17 * canvas.seconds)
        canvas.pose(
            "surprise_tornado", place + polar(sway - math.pi / 2, height), size, sway, width
        )
