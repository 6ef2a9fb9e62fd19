"""What an autopilot does about a ring, a kite or whatever else a boss has laid on the field.

It goes by what is drawn of each, and by the line of advice on the boss's bar.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

from eatgrow.rules.arena.beasts import Beast, Mood
from eatgrow.rules.arena.bodies import speed_of
from eatgrow.rules.beasts.bosses.weaknesses.dive import DIVE, holes_of, is_last_breath
from eatgrow.rules.beasts.bosses.weaknesses.kite import KITE
from eatgrow.rules.beasts.bosses.weaknesses.missile import MISSILE
from eatgrow.rules.beasts.bosses.weaknesses.ring import RING, half_gap, nearest_on_ring, turn_rate
from eatgrow.rules.beasts.bosses.weaknesses.silk import SILK
from eatgrow.rules.beasts.bosses.weaknesses.star import STAR
from eatgrow.rules.geometry import (
    Circle,
    HasRadius,
    Point,
    bearing,
    clamp,
    distance,
    gap,
    passing_distance,
    point_from,
)
from tools.autopilots.arena import REACTION, View

BERTH = 95  # the gap at which it goes round a body
ARC = 0.5  # radians; how far round it looks


class Plan(NamedTuple):
    goal: Point
    is_bold: bool = False  # it then swims at the boss, though that and its ring are red


def plan_for(view: View, bosses: list[Beast], parts: list[Beast]) -> Plan | None:
    """Returns the plan for the nearest part of the nearest boss."""
    for boss in sorted(bosses, key=lambda each: gap(view.me, each)):
        usable = [each for each in parts if each.parent == boss.id and each.kind in PLANS]
        if part := min(usable, key=lambda each: gap(view.me, each), default=None):
            return PLANS[part.kind](view.me, boss, part)
    return None


def ring_risk(parts: list[Beast], *places: Circle) -> float:
    rings = [each for each in parts if each.kind == RING and each.mood is not Mood.RESTING]
    return 4 * sum(
        max(0, place.radius + 25 - distance(place, nearest_on_ring(ring, ring.health, place)))
        for ring in rings
        for place in places
    )


def _slip_through(me: Circle, boss: Beast, ring: Beast) -> Plan:
    """It aims for where the gap will be when it gets there."""
    speed = speed_of(me.radius)
    seconds = REACTION + clamp(distance(me, ring) - ring.radius, 0, 2 * BERTH) / speed
    turning = turn_rate(boss, ring, speed)
    opening = ring.facing + turning * seconds
    off = _turn(bearing(boss, me), opening)
    if ring.mood is Mood.CALM and abs(off) < 0.6 * half_gap(ring.health):
        return Plan(point_from(boss, opening, boss.radius), is_bold=True)
    if off * turning > 0 and abs(off) > 2 * ARC:  # It is quicker to meet the gap than to chase it.
        off = -off
    return Plan(_round(me, ring, off, 0.7 * BERTH))


def _shelter(me: Circle, boss: Beast, kite: Beast) -> Plan:
    return Plan(_past(me, boss, Point(kite.x + kite.vx / 2, kite.y + kite.vy / 2)))


def _push(me: Circle, boss: Beast, star: Beast) -> Plan:
    behind = bearing(boss, star)
    off = _turn(bearing(star, me), behind)
    if abs(off) < ARC:
        return Plan(point_from(star, behind, star.radius / 2))
    return Plan(_past(me, boss, _round(me, star, off, BERTH / 2)))


def _wind(me: Circle, boss: Beast, thread: Beast) -> Plan:
    return Plan(_round(me, boss, math.copysign(ARC, thread.facing), BERTH))


def _lie_in_wait(me: Circle, boss: Beast, dive: Beast) -> Plan:
    """It waits in the middle until his last breath, and then guesses from where he is heading."""
    if not is_last_breath(dive, dive.health):
        return Plan(Point(dive.x, dive.y))
    hole = min(holes_of(dive), key=lambda each: abs(_turn(boss.facing, bearing(boss, each))))
    return Plan(Point(hole.x, hole.y))


def _lead(me: Circle, boss: Beast, missile: Beast) -> Plan:
    """It puts the boss between itself and the missile."""
    return Plan(_round(me, boss, _turn(bearing(boss, me), bearing(missile, boss)), BERTH))


def _turn(start: float, end: float) -> float:
    return math.remainder(end - start, math.tau)


def _round(me: Circle, body: HasRadius, turn: float, berth: float) -> Point:
    """Returns a place a little further round a body."""
    angle = bearing(body, me) + clamp(turn, -ARC, ARC)
    return point_from(body, angle, body.radius + me.radius + berth)


def _past(me: Circle, boss: Beast, goal: Point) -> Point:
    """Returns the goal, or the way round the boss if that is in between."""
    nearest = passing_distance(me.x - boss.x, me.y - boss.y, goal.x - boss.x, goal.y - boss.y)
    if nearest > boss.radius + me.radius / 2 or gap(me, boss) > 3 * BERTH:
        return goal
    return _round(me, boss, _turn(bearing(boss, me), bearing(boss, goal)), BERTH)


PLANS: dict[str, Callable[[Circle, Beast, Beast], Plan]] = {
    RING: _slip_through,
    KITE: _shelter,
    STAR: _push,
    SILK: _wind,
    DIVE: _lie_in_wait,
    MISSILE: _lead,
}
