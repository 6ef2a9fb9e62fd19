"""Medusa's ring: a tentacle set with stingers, and arrows that lead through its gap."""

import math
from functools import lru_cache

from PySide6.QtCore import QPointF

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
from eatgrow.ui.render.resampling import art_for

JOINTS, STINGERS = 60, 11
STINGER = 44  # its radius
SIZE_STEP = 24  # While the ring grows by this much, one shape of it is scaled.
SKIN = (("#5e1060", 1.7), ("#ff6fc0", 1.15), ("#ffd0ee", 0.3))  # colours and widths


class RingDrawing(PartDrawing):
    def above(self, brush: Brush, sight: Sight) -> None:
        ring, painter = sight.part, brush.painter
        wilted = 1 - clamp(sight.seconds_left / WILTING, 0, 1) if ring.mood is Mood.RESTING else 0
        half, radius = half_gap(ring.health), ring.radius
        painter.setOpacity(1 - wilted)
        painter.translate(sight.viewpoint.place_of(sight.boss))
        painter.rotate(math.degrees(ring.facing))
        kept = SIZE_STEP * math.ceil(radius / SIZE_STEP)
        brush.fill(_tentacle(kept, ring.health), size=radius / kept)
        stinger = art_for(painter, "part_stinger", 1.2 * STINGER)
        places = arc(radius * (1 + 0.3 * wilted), half, math.tau - 2 * half, STINGERS)
        for index, place in enumerate(places):
            size = 1.4 if index in (0, STINGERS - 1) else 1
            brush.sprite(stinger, place, size * STINGER, 2 * sight.seconds + index)
        if ring.mood is Mood.CALM and ring.health:
            for index in range(3):
                inwards = (index + 1.6 * sight.seconds % 1) / 3
                size = 0.3 + 1.2 * math.sin(math.pi * inwards)
                brush.arrow(QPointF(radius + 170 - 290 * inwards, 0), math.pi, size)


@lru_cache(32)
def _tentacle(radius: int, gap_percent: int) -> Shapes:
    """Its gap is to the right."""
    half, spine = half_gap(gap_percent), []
    for share in (index / JOINTS for index in range(JOINTS + 1)):
        wave = 0.4 * THICKNESS * math.sin(math.tau * (STINGERS - 1) * share)
        spine.append(towards(QPointF(), half + (math.tau - 2 * half) * share, radius + wave))
    return strokes(spine, ((color, share * THICKNESS) for color, share in SKIN))
