"""The fireball of a missile or a star."""

from eatgrow.rules.beasts.bosses.weaknesses.parts import BLAST_SECONDS
from eatgrow.rules.geometry import clamp
from eatgrow.ui.field import colors
from eatgrow.ui.field.boss_parts.brush import Brush, PartDrawing, Sight
from eatgrow.ui.field.boss_parts.lines import burst

LAYERS = (("#ff5a1c", 1), (colors.FLARE, 0.78), (colors.FLARE_CORE, 0.48))  # colours and sizes


class BlastDrawing(PartDrawing):
    def above(self, brush: Brush, sight: Sight) -> None:
        painter, left = brush.painter, clamp(sight.seconds_left / BLAST_SECONDS, 0, 1)
        radius = sight.part.radius * (1.25 - 0.8 * left**4 if sight.seconds else 1)
        painter.setOpacity(min(1, 2 * left))
        for turn, (color, size) in enumerate(LAYERS, 1):
            brush.fill(burst(11, 0.62, color), sight.place, 0.82 * turn, size * radius)
