"""Draws the drop's colonies, and the pipette."""

import math

from PySide6.QtCore import QPointF

from eatgrow.rules.evolve.nature.habitats.drop import COLONIES
from eatgrow.rules.evolve.nature.surprises.pipette import DRIP, LANDS
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.field.bodies.flat_fill import fill_roughly
from eatgrow.ui.field.nature.canvas import Canvas, faded, share_between, spot_of
from eatgrow.ui.field.nature.shapes import disc, draw_ring

SYRUP = "#ffc83e"
PIPETTE, HELD_AT = 150, QPointF(72, -275)  # Its tip is then above the spot.
SWELLS, FALLS = ARENA.steps(0.4), LANDS - ARENA.steps(0.3)  # into each drip's time
DROP_HEIGHT = 150


def draw_ground(canvas: Canvas) -> None:
    painter, colonies = canvas.painter, COLONIES.within(canvas.land.layout, canvas.around(0))
    painter.setOpacity(0.45 if canvas.style.scenery.dusk else 1)
    canvas.stamp("nature_colony", colonies, 1.15 * COLONIES.radii[1])
    painter.setOpacity(1)
    time = canvas.elapsed % DRIP
    for spot, place in canvas.actors("pipette"):
        if time < LANDS:
            draw_ring(painter, place, spot.radius, 7, faded(SYRUP, time / SWELLS))
        else:
            spread = share_between(time, LANDS, DRIP)
            puddle = disc(place, spot.radius * (1.4 - (1 - spread) ** 4))
            fill_roughly(painter, puddle, faded(SYRUP, 0.7 * (1 - spread)))


def draw_air(canvas: Canvas) -> None:
    time = canvas.elapsed % DRIP
    away = max(1 - share_between(time, 0, SWELLS), share_between(time, DRIP - SWELLS, DRIP)) ** 2
    for _, place in canvas.actors("pipette"):
        canvas.painter.setOpacity(1 - away)
        lifted = QPointF() if canvas.still else QPointF(140, -200) * away
        canvas.stamp("surprise_pipette", [spot_of(place + HELD_AT + lifted)], PIPETTE)
        if SWELLS < time < LANDS:
            size = 52 * math.sqrt(share_between(time, SWELLS, FALLS))
            fallen = share_between(time, FALLS, LANDS) ** 2
            canvas.pose(
                "nature_sugar", place - QPointF(0, (DROP_HEIGHT + 20 - size) * (1 - fallen)), size
            )
