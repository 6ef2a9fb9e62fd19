"""The flecks of foam and the ripples that ride along a lane of a current."""

import math
from collections.abc import Callable, Iterator
from functools import cache
from itertools import accumulate
from random import Random

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath, QPolygonF, QTransform

from eatgrow.rules.geometry import Box, Point, distance
from eatgrow.ui.field.scenery.lanes import Lane
from eatgrow.ui.field.scenery.meanders import evenly, meander

SPACING = 320  # units between the flecks of a lane
REACH = 125  # No fleck reaches further than this from its middle.
STEP = 45  # units between the kept points of a lane
ORDER = 1, 2, 0, 1, 3, 0, 2  # of the shapes; the ripples show the way, even while they stand still
SWELL_RATE = 1.3  # radians a second


Fleck = tuple[int, QTransform]


def _ripple(x: float, y: float, height: float) -> QPolygonF:
    """Returns a crescent that bulges downstream, which is to the right."""
    shares = [step / 4 - 1 for step in range(9)]
    front = [QPointF(x + height * 0.62 * (1 - n * n), y + height * n) for n in shares]
    back = [QPointF(x + height * 0.28 * (1 - n * n), y + height * n) for n in shares[-2::-1]]
    return QPolygonF(front + back)


def _streak(x: float, y: float, length: float, width: float) -> QPolygonF:
    """Returns a long wave, which comes to a point at each end."""
    shares = [step / 4 - 1 for step in range(9)]
    spine = [(x + length * n / 2, y + 0.035 * length * math.sin(3 * n), n) for n in shares]
    upper, lower = (
        [QPointF(x, y + side * width * (1 - n * n)) for x, y, n in spine] for side in (-0.5, 0.5)
    )
    return QPolygonF(upper + lower[-2::-1])


def _bubble(x: float, y: float, radius: float) -> QPolygonF:
    turns = (math.tau * step / 8 for step in range(9))
    return QPolygonF([QPointF(x + radius * math.cos(t), y + radius * math.sin(t)) for t in turns])


@cache
def shapes() -> list[QPainterPath]:
    """The first is a pale swell under the surface, and the others are foam."""
    paths = []
    for parts in (
        [_streak(0, 0, 220, 26)],
        [_ripple(14, -10, 40), _ripple(-24, 18, 26)],
        [_streak(6, -8, 170, 13), _streak(-20, 15, 100, 8)],
        [_streak(-8, -4, 140, 12), _bubble(44, 17, 6.5), _bubble(22, 21, 4)],
    ):
        paths.append(path := QPainterPath())
        for part in parts:
            path.addPolygon(part)
    return paths


def _tapered(sizes: list[float], slope: float) -> list[float]:
    """Makes a fleck grow from nothing where its water starts, and dwindle before that ends."""
    for _ in range(2):
        sizes = list(accumulate(sizes[::-1], lambda last, size: min(size, last + slope)))
    return sizes


class Foam:
    def __init__(
        self,
        lane: Lane,
        speed: float,
        breadth: float,
        size: float,
        is_open: Callable[[Point], bool],
    ) -> None:
        """Foam shows only where the water `is_open`."""
        line = evenly(lane.line, STEP)
        step = distance(line[0], line[1]) or 1
        self._points = [meander(point, breadth) for point in line]
        rooms = [size * is_open(point) for point in self._points]
        if not lane.closed:
            rooms[0] = rooms[-1] = 0
        self._rooms = _tapered(rooms, step / (1.3 * REACH))
        self._steps = steps = len(line) - 1
        self._pace = speed / step  # points a second
        self._turns = []
        for index in range(steps + 1):
            before, after = max(0, index - 1), min(steps, index + 1)
            if lane.closed:
                before, after = (index - 1) % steps, (index + 1) % steps
            start, end = self._points[before], self._points[after]
            length = distance(start, end) or 1
            self._turns.append(((end.x - start.x) / length, (end.y - start.y) / length))
        rng, count = (
            Random(round(sum(line[0]))),
            max(1, round(steps * step / SPACING / max(0.4, size))),
        )
        shift, first = rng.uniform(0.3, 0.7), rng.randrange(len(ORDER)) if count > 2 else 0
        self._flecks = [  # where each starts, its shape, how far aside it is, and its phase
            (
                (number + shift + rng.uniform(-0.14, 0.14)) * steps / count,
                ORDER[(first + number) % len(ORDER)],
                rng.uniform(-14, 14),
                rng.uniform(0, math.tau),
            )
            for number in range(count)
        ]

    def flecks(self, area: Box, seconds: float) -> Iterator[Fleck]:
        """Yields the shape and the placing of each whose middle is in the area."""
        left, top, right, bottom = area
        points, steps, travelled = self._points, self._steps, self._pace * seconds
        for start, shape, aside, phase in self._flecks:
            at = (start + travelled) % steps
            x, y = points[index := min(steps - 1, math.trunc(at))]
            if not (left < x < right and top < y < bottom):
                continue
            share, (next_x, next_y) = at - index, points[index + 1]
            room, next_room = self._rooms[index : index + 2]
            size = room + (next_room - room) * share
            size *= 0.88 + 0.14 * math.sin(SWELL_RATE * seconds + phase)
            if size > 0.08:
                (cos, sin), (next_cos, next_sin) = self._turns[index : index + 2]
                cos = (cos + (next_cos - cos) * share) * size
                sin = (sin + (next_sin - sin) * share) * size
                x += (next_x - x) * share - sin * aside
                y += (next_y - y) * share + cos * aside
                yield shape, QTransform(cos, sin, -sin, cos, x, y)
