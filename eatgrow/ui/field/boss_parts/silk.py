"""Lady Lace's silk: the way round her, the thread to a player, and her cocoon."""

import math

from PySide6.QtCore import QPointF

from eatgrow.client.attackers import nearest_person
from eatgrow.rules.arena.beasts import Mood
from eatgrow.rules.beasts.bosses.weaknesses.parts import FULL
from eatgrow.rules.geometry import clamp
from eatgrow.ui.field.boss_parts.brush import (
    GAUGE,
    Brush,
    PartDrawing,
    Sight,
    angle_of,
    arc,
    towards,
)
from eatgrow.ui.render import theme

BERTH, JOINTS = 90, 56  # the way round lies this far from her edge, besides the cell's radius
THREAD = (("#5c4890", 16), (theme.WHITE, 9))
BAND = (("#5c4890", 0.19), (theme.WHITE, 0.14), ("#d9cdf2", 0.03))  # colours, and widths in radii
# The height and the slant of each turn of the cocoon, in the order of winding. Her eyes stay free.
TURNS = ((0.72, 0.16), (-0.62, -0.2), (0.5, -0.22), (-0.86, 0.14), (0.88, -0.08), (-0.45, 0.16))
STARTED = 0.15  # radians; until then, either way round will do


class SilkDrawing(PartDrawing):
    def below(self, brush: Brush, sight: Sight) -> None:
        thread, centre = sight.part, sight.viewpoint.place_of(sight.boss)
        place, owner = _holder(sight)
        if sight.boss.mood is Mood.RESTING or owner not in sight.viewpoint.own:
            return
        radius, here = sight.boss.radius + thread.radius + BERTH, angle_of(place - centre)
        way, wound = math.copysign(1, thread.facing), abs(thread.facing) / math.tau
        lap = arc(centre, radius, here - thread.facing, way * math.tau, JOINTS + 1)
        done = min(JOINTS, int(JOINTS * wound))
        brush.track(lap[done:][::-1])
        brush.line([*lap[: done + 1], towards(centre, here, radius)], *GAUGE)
        ahead = (thread.radius + 75 + 20 * abs(math.sin(5 * sight.seconds))) / radius
        for side in (way,) if abs(thread.facing) > STARTED else (-1, 1):
            angle = here + side * ahead
            brush.arrow(towards(centre, angle, radius), angle + side * math.pi / 2, 1.2)
        if abs(thread.facing) > STARTED:
            brush.picture("star", lap[0], 52)

    def above(self, brush: Brush, sight: Sight) -> None:
        thread, centre, radius = sight.part, sight.boss_place, sight.boss_radius
        for index, (height, slant) in enumerate(TURNS):
            if (share := min(1, len(TURNS) * thread.health / FULL - index)) > 0:
                strokes = ((color, width * radius) for color, width in BAND)
                brush.line(
                    [centre + each * radius for each in _turn(height, slant, share)], *strokes
                )
        if sight.boss.mood is not Mood.RESTING and thread.mood is not Mood.RESTING:
            place, _ = _holder(sight)
            angle = angle_of(place - centre)
            start = towards(centre, angle - clamp(2 * thread.facing, -1.1, 1.1), 0.95 * radius)
            end = towards(place, angle_of(start - place), 0.85 * thread.radius)
            brush.line([start, end], *THREAD)
            brush.dot(end, 14, theme.WHITE)


def _holder(sight: Sight) -> tuple[QPointF, int | None]:
    """Returns where the thread's cell is drawn, which online is ahead of the thread, and whose."""
    viewpoint = sight.viewpoint
    owner = nearest_person(viewpoint.frame, sight.part)
    if owner is None:
        return sight.place, None
    return viewpoint.place_of(viewpoint.frame.contestants[owner].largest), owner


def _turn(height: float, slant: float, share: float) -> list[QPointF]:
    """Returns a share of a band that sags across a body of radius 1."""
    half = math.sqrt(1.22 - height**2)
    across = (2 * share * index / 8 - 1 for index in range(9))
    return [QPointF(half * x, height + slant * x + 0.16 * (0.5 - x * x)) for x in across]
