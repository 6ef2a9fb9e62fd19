"""Medusa's ring: a tentacle set with stingers, and arrows that lead through its gap."""

import math
from functools import lru_cache, partial

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from eatgrow.rules.arena.beasts import Mood
from eatgrow.rules.beasts.bosses.weaknesses.ring import THICKNESS, WILTING, half_gap
from eatgrow.rules.geometry import clamp
from eatgrow.ui.field.boss_parts.brush import Brush, PartDrawing, Sight
from eatgrow.ui.field.boss_parts.lines import (
    Shapes,
    arc,
    strokes,
    towards,
)
from eatgrow.ui.render import art
from eatgrow.ui.render.items import square
from eatgrow.ui.render.resampling import stretch

JOINTS, STINGERS = 60, 11
STINGER = 44  # its radius
SPIKE, SPINS = math.tau / 8, 16  # A stinger has so many pictures from one spike to the next.
SIZE_STEP = 24  # While the ring grows by this much, one shape of it is scaled.
SKIN = (("#5e1060", 1.7), ("#ff6fc0", 1.15), ("#ffd0ee", 0.3))  # colours and widths


class RingDrawing(PartDrawing):
    def above(self, brush: Brush, sight: Sight) -> None:
        ring, painter = sight.part, brush.painter
        wilted = 1 - clamp(sight.seconds_left / WILTING, 0, 1) if ring.mood is Mood.RESTING else 0
        half, radius = half_gap(ring.health), ring.radius
        painter.setOpacity(1 - wilted)
        painter.translate(sight.viewpoint.place_of(sight.boss))
        kept = SIZE_STEP * math.ceil(radius / SIZE_STEP)
        brush.fill(_tentacle(kept, ring.health), angle=ring.facing, size=radius / kept)
        gap = ring.facing + half
        places = arc(radius * (1 + 0.3 * wilted), gap, math.tau - 2 * half, STINGERS)
        turn = round((ring.facing + 2 * sight.seconds) / SPIKE * SPINS)
        for index, place in enumerate(places):
            size = STINGER * (1.4 if index in (0, STINGERS - 1) else 1)
            spin = (turn + index * SPINS // 2) % SPINS
            sprite = brush.sprite(("stinger", spin), size, partial(_draw_stinger, spin))
            stretch(painter, sprite, square(place, size))
        if ring.mood is Mood.CALM and ring.health:
            painter.rotate(math.degrees(ring.facing))
            for index in range(3):
                inwards = (index + 1.6 * sight.seconds % 1) / 3
                size = 0.3 + 1.2 * math.sin(math.pi * inwards)
                brush.arrow(QPointF(radius + 170 - 290 * inwards, 0), math.pi, size)


def _draw_stinger(spin: int, painter: QPainter) -> None:
    painter.scale(0.01, 0.01)
    painter.rotate(turn := math.degrees(SPIKE * spin / SPINS))
    art.draw_groups(painter, "part_stinger", ["spikes"])
    painter.rotate(-turn)
    art.draw_groups(painter, "part_stinger", ["ball"])


@lru_cache(32)
def _tentacle(radius: int, gap_percent: int) -> Shapes:
    """Its gap is to the right."""
    half, spine = half_gap(gap_percent), []
    for share in (index / JOINTS for index in range(JOINTS + 1)):
        wave = 0.4 * THICKNESS * math.sin(math.tau * (STINGERS - 1) * share)
        spine.append(towards(QPointF(), half + (math.tau - 2 * half) * share, radius + wave))
    return strokes(spine, ((color, share * THICKNESS) for color, share in SKIN))
