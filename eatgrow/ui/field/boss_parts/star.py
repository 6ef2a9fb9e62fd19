"""The Maw's stars, each with an arrow on the side to push and a line to the mouth."""

import math
from functools import lru_cache

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPolygonF

from eatgrow.rules.arena.beasts import Mood
from eatgrow.rules.geometry import clamp, distance, gap
from eatgrow.ui.field import colors
from eatgrow.ui.field.boss_parts.brush import Brush, PartDrawing, Sight
from eatgrow.ui.field.boss_parts.lines import (
    Shapes,
    angle_of,
    lane,
    towards,
)

ART = 1.65  # the picture's radius, in the star's
PITCH, MOST_POINTS = 40, 22  # of the lane
FLAMES = ((colors.FLARE, 0.75), (colors.FLARE_CORE, 0.4))  # colours and widths


class StarDrawing(PartDrawing):
    def below(self, brush: Brush, sight: Sight) -> None:
        star, aim = sight.part, angle_of(sight.boss_place - sight.place)
        if star.mood is Mood.STRIKING:
            return
        count = min(MOST_POINTS, int(gap(star, sight.boss) / PITCH))
        brush.fill(_way(count, brush.green.name()), towards(sight.place, aim, star.radius), aim)
        behind = star.radius + 70 + 22 * abs(math.sin(5 * sight.seconds))
        brush.arrow(towards(sight.place, aim, -behind), aim, 1.2)

    def above(self, brush: Brush, sight: Sight) -> None:
        star, place = sight.part, sight.place
        if star.mood is Mood.CALM:
            sway = 0.15 * math.sin(2 * sight.seconds)
            brush.swaying("part_star", place, ART * star.radius, 0, sway)
            return
        radius = star.radius * clamp(distance(star, sight.boss) / sight.boss.radius, 0.4, 1)
        way = QPointF(star.x - star.last_x, star.y - star.last_y)
        across = angle_of(way) + math.pi / 2
        for color, share in FLAMES:
            sides = [towards(place, across, side * share * radius) for side in (-1, 1)]
            brush.painter.setBrush(QColor(color))
            brush.painter.drawPolygon(QPolygonF([*sides, place - way * (10 + 20 * share)]))
        brush.picture("part_star_lit", place, ART * radius, 7 * sight.seconds)


@lru_cache(2 * MOST_POINTS)
def _way(points: int, green: str) -> Shapes:
    return lane([QPointF(PITCH * index, 0) for index in range(points)], green)
