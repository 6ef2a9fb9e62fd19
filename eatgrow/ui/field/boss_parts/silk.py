"""Lady Lace's silk: the way round her, the thread to a player, and her cocoon."""

import math
from functools import cache

from PySide6.QtCore import QPointF

from eatgrow.client.attackers import nearest_person
from eatgrow.rules.arena.beasts import Mood
from eatgrow.rules.beasts.bosses.weaknesses.parts import FULL
from eatgrow.rules.geometry import clamp
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.field.boss_parts.brush import Brush, PartDrawing, Sight
from eatgrow.ui.field.boss_parts.lines import (
    Shapes,
    angle_of,
    round_gauge,
    round_lane,
    strokes,
    towards,
)
from eatgrow.ui.render import theme

BERTH = 90  # the way round lies this far from her edge, besides the cell's radius
THREAD = (("#5c4890", 16), (theme.WHITE, 9))
BAND = (("#5c4890", 0.19), (theme.WHITE, 0.14))  # colours, and widths in radii
# The height and the slant of each turn of the cocoon, in the order of winding. Her eyes stay free.
TURNS = ((0.72, 0.16), (-0.62, -0.2), (0.5, -0.22), (-0.86, 0.14), (0.88, -0.08), (-0.45, 0.16))
JOINTS = 8  # of a turn
STARTED = 0.15  # radians; until then, either way round will do
DIMMED, DIMMING = 0.65, ARENA.steps(0.2)  # The way round fades so far, so soon, under a web.


class SilkDrawing(PartDrawing):
    def below(self, brush: Brush, sight: Sight) -> None:
        thread, centre = sight.part, sight.viewpoint.place_of(sight.boss)
        place, owner = _holder(sight)
        if sight.boss.mood is Mood.RESTING or owner not in sight.viewpoint.own:
            return
        radius, here = sight.boss.radius + thread.radius + BERTH, angle_of(place - centre)
        way, start = math.copysign(1, thread.facing), here - thread.facing
        brush.painter.setOpacity(1 - DIMMED * _web_presence(sight))
        brush.fill(round_lane(round(radius), brush.green.name()), centre, start)
        if thread.health:
            brush.fill(round_gauge(round(radius), thread.health), centre, min(start, here))
        ahead = (thread.radius + 75 + 20 * abs(math.sin(5 * sight.seconds))) / radius
        for side in (way,) if abs(thread.facing) > STARTED else (-1, 1):
            angle = here + side * ahead
            brush.arrow(towards(centre, angle, radius), angle + side * math.pi / 2, 1.2)
        if abs(thread.facing) > STARTED:
            brush.picture("star", towards(centre, start, radius), 52)

    def above(self, brush: Brush, sight: Sight) -> None:
        thread, centre, radius = sight.part, sight.boss_place, sight.boss_radius
        for turn in range(math.ceil(wound := len(TURNS) * thread.health / FULL)):
            brush.fill(_band(turn, math.ceil(JOINTS * min(1, wound - turn))), centre, size=radius)
        if sight.boss.mood is not Mood.RESTING and thread.mood is not Mood.RESTING:
            place, _ = _holder(sight)
            angle = angle_of(place - centre)
            start = towards(centre, angle - clamp(2 * thread.facing, -1.1, 1.1), 0.95 * radius)
            end = towards(place, angle_of(start - place), 0.85 * thread.radius)
            brush.fill(strokes([start, end], THREAD))
            brush.dot(end, 14, theme.WHITE)


def _web_presence(sight: Sight) -> float:
    age, hazards = sight.viewpoint.age, sight.viewpoint.frame.hazards
    steps = (min(age - each.announced, each.ends - age) for each in hazards if each.kind == "silk")
    return clamp(max(steps, default=0) / DIMMING, 0, 1)


def _holder(sight: Sight) -> tuple[QPointF, int | None]:
    """Returns where the thread's cell is drawn, which online is ahead of the thread, and whose."""
    viewpoint = sight.viewpoint
    owner = nearest_person(viewpoint.frame, sight.part)
    if owner is None:
        return sight.place, None
    return viewpoint.place_of(viewpoint.frame.contestants[owner].largest), owner


@cache
def _band(turn: int, joints: int) -> Shapes:
    """Returns so many joints of a band that sags across a body of radius 1."""
    height, slant = TURNS[turn]
    half, across = math.sqrt(1.22 - height**2), (2 * i / JOINTS - 1 for i in range(joints + 1))
    line = [QPointF(half * x, height + slant * x + 0.16 * (0.5 - x * x)) for x in across]
    return strokes(line, BAND)
