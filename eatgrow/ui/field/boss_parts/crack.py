"""Old Tusk's thin ice: the line to follow, the crack so far, and the hole at the end."""

import math
from functools import lru_cache

from msgspec import structs
from PySide6.QtCore import QPointF

from eatgrow.protocol.bodies import BeastState
from eatgrow.rules.arena.beasts import Mood
from eatgrow.rules.beasts.bosses.weaknesses.crack import along_crack
from eatgrow.rules.beasts.bosses.weaknesses.parts import FULL
from eatgrow.ui.field.boss_parts.brush import Brush, PartDrawing, Sight
from eatgrow.ui.field.boss_parts.lines import (
    Shapes,
    angle_of,
    lane,
    strokes,
    towards,
    zigzag,
)
from eatgrow.ui.render import theme

OPEN = ((theme.WHITE, 46), ("#1c5c94", 34), ("#2c8cdc", 16))  # colours and widths
JOINT = 2  # percent of the way
HOLE = 1.75  # the pictures' radius, in the boss's


class CrackDrawing(PartDrawing):
    def below(self, brush: Brush, sight: Sight) -> None:
        crack, end = sight.part, QPointF(*along_crack(sight.part, FULL))
        brush.fill(_shapes(structs.replace(crack, until=0), brush.green.name()))
        if crack.health < FULL:
            brush.picture("star", end, 52)
            self._point_the_way(brush, sight)
        elif sight.boss.mood is Mood.RESTING:
            brush.fill(strokes(zigzag(end, sight.boss_place, 34, crack.id, joints=13), OPEN))
            brush.picture("part_hole", sight.boss_place, HOLE * sight.boss.radius)

    def above(self, brush: Brush, sight: Sight) -> None:
        if sight.part.health == FULL and sight.boss.mood is Mood.RESTING:
            bob = QPointF(0, 4 * math.sin(5 * sight.seconds))
            brush.picture("part_floes", sight.boss_place + bob, HOLE * sight.boss.radius)

    def _point_the_way(self, brush: Brush, sight: Sight) -> None:
        crack, throb = sight.part, abs(math.sin(5 * sight.seconds))
        tip, next_ = (QPointF(*along_crack(crack, crack.health + ahead)) for ahead in (0, 1))
        brush.disc(tip, 80 + 14 * throb, brush.green, 0.35)
        brush.arrow(tip, angle_of(next_ - tip), 1.35 + 0.2 * throb)


@lru_cache(4)
def _shapes(crack: BeastState, green: str) -> Shapes:
    """Returns the lane that is still to be followed, and the jagged crack behind."""
    line = [QPointF(*along_crack(crack, percent)) for percent in range(0, FULL + 1, JOINT)]
    done = crack.health // JOINT
    jagged = [towards(each, 2.4 * index, 9) for index, each in enumerate(line[: done + 1])]
    return lane(line[done:][::-1], green) + strokes(jagged, OPEN)
