"""Thunderhead's kite: the circle to stay in, its charge, and the bolts in and out."""

import math
from functools import partial

from PySide6.QtCore import QPointF

from eatgrow.rules.arena.beasts import Mood
from eatgrow.rules.beasts.bosses.weaknesses.parts import FULL
from eatgrow.ui.field import colors
from eatgrow.ui.field.boss_parts.brush import Brush, PartDrawing, Sight
from eatgrow.ui.field.boss_parts.lines import (
    LANE,
    burst,
    round_gauge,
    round_lane,
    strokes,
    towards,
    zigzag,
)
from eatgrow.ui.render import theme

HEIGHT, SIZE = 1.75, 120  # in radii of its circle, and its own radius
TILT, SWAY = 0.3, 0.16  # radians
BOLT = (("#70ffd52a", 2.2), (colors.FLARE, 1), (colors.FLARE_CORE, 0.5))  # colours and widths
STRING = (("#3c2850", 8), (theme.WHITE, 4))
BOWS = ("#e82c5c", "#ffc400", "#38b8f8")


class KiteDrawing(PartDrawing):
    def below(self, brush: Brush, sight: Sight) -> None:
        kite, centre = sight.part, sight.place
        held = kite.mood is not Mood.CALM
        radius = round(kite.radius)
        brush.kept(
            (radius, held), centre, radius + LANE / 2 + 2, partial(_draw_circle, radius, held)
        )
        if kite.health:
            brush.fill(round_gauge(radius, kite.health), centre, -math.pi / 2)
        far = kite.radius + 60 + 22 * abs(math.sin(5 * sight.seconds))
        for quarter in () if held else range(4):
            angle = math.tau * (quarter + 0.5) / 4
            brush.arrow(towards(centre, angle, far), angle + math.pi)

    def above(self, brush: Brush, sight: Sight) -> None:
        kite, sway = sight.part, math.sin(1.9 * sight.seconds)
        top = sight.place + QPointF(40 + 26 * sway, -HEIGHT * kite.radius)
        tilt, flicker = TILT + SWAY * sway, int(18 * sight.seconds)
        foot = towards(top, tilt + math.pi / 2, 0.9 * SIZE)
        tail = [
            foot + QPointF(-21 * i, -5 * i + 2.2 * i * math.sin(0.9 * i - 6 * sight.seconds))
            for i in range(10)
        ]
        brush.fill(strokes([top, sight.place - QPointF(0, 0.55 * kite.radius)], STRING))
        brush.fill(strokes(tail, STRING))
        for place, color in zip(tail[3::3], BOWS, strict=True):
            brush.dot(place, 16, color)
        if kite.mood is Mood.WARNING:
            _bolt(brush, zigzag(top + QPointF(90, -620), top, 55, flicker), 26)
        elif kite.mood is Mood.STRIKING:
            _bolt(brush, zigzag(top, sight.boss_place, 70, flicker), 56)
        if kite.health:
            glow = SIZE * (0.7 + 0.6 * kite.health / FULL)
            for color, size in ((colors.FLARE, 1), (colors.FLARE_CORE, 0.8)):
                brush.fill(burst(9, 0.45, color), top, 0.646 * flicker, size * glow)
        brush.swaying("part_kite", top, SIZE, TILT, SWAY * sway)


def _draw_circle(radius: int, held: bool, brush: Brush) -> None:
    brush.disc(QPointF(), radius, colors.GOLD if held else brush.green, 0.28)
    brush.fill(round_lane(radius, brush.green.name()))


def _bolt(brush: Brush, line: list[QPointF], width: float) -> None:
    brush.fill(strokes(line, ((color, share * width) for color, share in BOLT)))
