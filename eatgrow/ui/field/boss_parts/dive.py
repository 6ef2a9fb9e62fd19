"""Old Tusk's dive: his breathing holes, and the breaths that he has left."""

import math

from PySide6.QtCore import QPointF

from eatgrow.rules.arena.beasts import Mood
from eatgrow.rules.beasts.bosses.weaknesses.dive import BOILING, FREEZING, holes_of, is_last_breath
from eatgrow.rules.beasts.bosses.weaknesses.parts import PATIENCE
from eatgrow.rules.geometry import Circle, clamp, distance
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.field.boss_parts.brush import Brush, PartDrawing, Sight
from eatgrow.ui.field.boss_parts.lines import towards

ART, STUCK = 1.55, 1.75  # the pictures' radius: in a hole's, and in his when he fills it
OPENING = 0.35  # seconds
FIZZ = 7  # bubbles
BREATH = 46  # the radius of its bubble


class DiveDrawing(PartDrawing):
    def below(self, brush: Brush, sight: Sight) -> None:
        for hole in holes_of(sight.part):
            place = QPointF(hole.x, hole.y)
            if sight.part.mood is Mood.RESTING and distance(sight.boss, hole) < hole.radius:
                brush.picture("part_hole", place, STUCK * sight.boss.radius)
            else:
                brush.picture("part_hole", place, ART * hole.radius * _openness(sight))

    def above(self, brush: Brush, sight: Sight) -> None:
        dive, boss = sight.part, sight.boss
        if dive.mood is Mood.RESTING:
            bob = QPointF(0, 4 * math.sin(5 * sight.seconds))
            brush.picture("part_floes", sight.boss_place + bob, STUCK * boss.radius)
        elif boss.mood is Mood.HIDING:
            is_last = is_last_breath(dive, dive.health)
            self._draw_breaths(brush, sight, is_last)
            if is_last and boss.until - sight.viewpoint.age < ARENA.steps(BOILING):
                self._boil(brush, sight, min(holes_of(dive), key=lambda at: distance(boss, at)))

    def _draw_breaths(self, brush: Brush, sight: Sight, is_last: bool) -> None:
        count = sight.part.health
        size = BREATH * (1.2 + 0.15 * math.sin(14 * sight.seconds) if is_last else 1)
        for index in range(count):
            angle = -math.pi / 2 + 0.5 * (index - (count - 1) / 2)
            far = sight.boss_radius + 6 * math.sin(4 * sight.seconds + index)
            place = towards(sight.boss_place, angle, far)
            if is_last:
                brush.disc(place, 1.25 * size, brush.green, 0.9)
            brush.picture("part_breath", place, size)

    def _boil(self, brush: Brush, sight: Sight, hole: Circle) -> None:
        for index in range(FIZZ):
            old = (2.2 * sight.seconds + index / FIZZ) % 1
            place = towards(QPointF(hole.x, hole.y), 2.4 * index, hole.radius * (0.25 + 0.5 * old))
            brush.picture("part_breath", place, 16 if old < 0.4 else 28)


def _openness(sight: Sight) -> float:
    if sight.part.mood is Mood.WARNING:
        return clamp((PATIENCE - sight.seconds_left) / OPENING, 0.05, 1)
    return clamp(sight.seconds_left / FREEZING, 0.05, 1)
