"""Gigabite's missile, and the crosshairs round the boss into which it must be led."""

import math
from functools import lru_cache

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPolygonF

from eatgrow.rules.arena.beasts import Mood
from eatgrow.rules.beasts.bosses.weaknesses.missile import LURE
from eatgrow.ui.field import colors
from eatgrow.ui.field.boss_parts.brush import Brush, PartDrawing, Sight
from eatgrow.ui.field.boss_parts.lines import (
    Shapes,
    angle_of,
    arc,
    strokes,
    towards,
)

ART = 2.1  # the picture's radius, in the missile's
PUFFS = 5
SMOKE = "#b4b0c8"
SIGHT = (("#ffffff", 24), ("#9c28e0", 14))  # colours and widths
HAIR = -70, 45  # from the ring
FLAMES = ((colors.FLARE, 1), (colors.FLARE_CORE, 0.55))  # colours and sizes


class MissileDrawing(PartDrawing):
    def below(self, brush: Brush, sight: Sight) -> None:
        missile, centre = sight.part, sight.boss_place
        if missile.mood is Mood.WARNING:
            return
        radius = sight.boss.radius + LURE + missile.radius
        brush.fill(_crosshairs(round(radius)), centre, 0.3 * sight.seconds)
        hunts = missile.mood is Mood.STALKING
        brush.disc(sight.place, 2.4 * missile.radius, brush.red if hunts else brush.green, 0.4)
        if hunts:  # The arrow shows the far side of the boss, from where it pulls the missile in.
            beyond = angle_of(centre - sight.place)
            far = radius + 110 + 22 * abs(math.sin(5 * sight.seconds))
            spot = towards(centre, beyond, radius)
            brush.disc(spot, 80, brush.green, 0.35)
            brush.arrow(towards(centre, beyond, far), beyond + math.pi, 1.2)

    def above(self, brush: Brush, sight: Sight) -> None:
        missile, painter = sight.part, brush.painter
        radius, back = missile.radius, missile.facing + math.pi
        for index in range(PUFFS):
            old = (index + 5 * sight.seconds % 1) / PUFFS
            place = towards(sight.place, back + 0.07 * (-1) ** index, radius * (2.6 + 4 * old))
            brush.disc(place, radius * (0.4 + 0.5 * old), SMOKE, 0.75 * (1 - old))
        nozzle = towards(sight.place, back, 1.6 * radius)
        for color, size in FLAMES:
            length = size * radius * (1.9 + 0.35 * math.sin(40 * sight.seconds))
            sides = [towards(nozzle, back + turn, 0.55 * size * radius) for turn in (-1.2, 1.2)]
            painter.setBrush(QColor(color))
            painter.drawPolygon(
                QPolygonF([sides[0], nozzle, sides[1], towards(nozzle, back, length)])
            )
        brush.picture("part_missile", sight.place, ART * radius, missile.facing)


@lru_cache(4)
def _crosshairs(radius: int) -> Shapes:
    """Green would say to swim along it, but this is a target for the missile."""
    shapes = []
    for angle in (quarter * math.pi / 2 for quarter in range(4)):
        shapes += strokes(arc(radius, angle + 0.14, math.pi / 2 - 0.28, 12), SIGHT)
        shapes += strokes([towards(QPointF(), angle, radius + each) for each in HAIR], SIGHT)
    return shapes
