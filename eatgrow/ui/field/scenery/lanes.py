"""The lines along which foam travels. Where one current turns into the next, they go round."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise, starmap
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF

from eatgrow.rules.arena.bodies import Current
from eatgrow.rules.geometry import Point, distance
from eatgrow.ui.field.scenery.meanders import INNER_BEND, OUTER_BEND, rounded

SHORTEST = 40  # A shorter lane has no room for foam.
SLACK = 60  # Currents that miss each other's ends by this many units still make a bend.


class Lane(NamedTuple):
    line: list[Point]
    closed: bool
    width: float
    currents: list[int]  # those that it passes through, by their index


def lanes_of(currents: Sequence[Current], spacing: float) -> Iterator[Lane]:
    for route, closed in _routes(currents):
        legs = [currents[index] for index in route]
        width = min(map(_width, legs))
        count = max(1, round(width / spacing))
        for number in range(count):
            side = (2 * number + 1) / count - 1
            line = _line_through(legs, side, closed)
            if sum(starmap(distance, pairwise(line))) > SHORTEST:
                yield Lane(line, closed, width / count, route)


def speed_of(current: Current) -> float:
    return math.hypot(current.vx, current.vy)


def _routes(currents: Sequence[Current]) -> Iterator[tuple[list[int], bool]]:
    """Yields each chain of currents that lead into each other, and whether it is a ring."""
    left = [index for index, current in enumerate(currents) if speed_of(current)]
    following: dict[int, int] = {}
    for index in left:
        for other in left:
            if other not in following.values() and _turns_into(currents[index], currents[other]):
                following[index] = other
                break
    left.sort(key=lambda index: index in following.values())  # Sources come before rings.
    while left:
        route = [left.pop(0)]
        while (after := following.get(route[-1], -1)) in left:
            left.remove(after)
            route.append(after)
        yield route, after == route[0] and len(route) > 2


def _turns_into(first: Current, second: Current) -> bool:
    before, after = _crossing(first, 0), _crossing(second, 0)
    is_turn = 45 < before.angleTo(after) % 180 < 135
    if not is_turn or not 0.6 < speed_of(first) / speed_of(second) < 1.6:
        return False
    bend = _meeting(before, after)
    return (
        distance(bend, _point(before.p2())) < _width(second) / 2 + SLACK
        and distance(bend, _point(after.p1())) < _width(first) / 2 + SLACK
    )


def _line_through(legs: list[Current], side: float, closed: bool) -> list[Point]:
    lines = [_crossing(leg, side) for leg in legs]
    corners, radii = [], []
    for index in range(0 if closed else 1, len(lines)):
        before, after = lines[index - 1], lines[index]
        outwards = side if before.angleTo(after) < 180 else -side
        corners.append(_meeting(before, after))
        radii.append(INNER_BEND + (OUTER_BEND - INNER_BEND) * (1 + outwards) / 2)
    if not closed:
        corners, radii = [_point(lines[0].p1()), *corners, _point(lines[-1].p2())], [0, *radii, 0]
    return rounded(corners, radii, closed)


def _width(current: Current) -> float:
    box, vx, vy = current
    return (box.width * abs(vy) + box.height * abs(vx)) / speed_of(current)


def _crossing(current: Current, side: float) -> QLineF:
    """Returns a line through the box, with the flow. `side` is -1 at the left bank, to 1."""
    (left, top, right, bottom), vx, vy = current
    aside = side * _width(current) / 2 / speed_of(current)
    x, y = (left + right) / 2 - vy * aside, (top + bottom) / 2 + vx * aside
    spans = [
        sorted(((low - at) / speed, (high - at) / speed))
        for at, speed, low, high in ((x, vx, left, right), (y, vy, top, bottom))
        if speed
    ]
    enters, leaves = max(span[0] for span in spans), min(span[1] for span in spans)
    return QLineF(x + vx * enters, y + vy * enters, x + vx * leaves, y + vy * leaves)


def _meeting(first: QLineF, second: QLineF) -> Point:
    return _point(first.intersects(second)[1])


def _point(point: QPointF) -> Point:
    return Point(point.x(), point.y())
