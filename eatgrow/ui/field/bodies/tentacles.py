"""The shape of a tentacle. One that strikes is worked out afresh, and the idle ones are kept.

Points are complex numbers here, as a product turns them.
"""

import cmath
import math
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from eatgrow.ui.field import colors
from eatgrow.ui.field.bodies.flat_fill import fill_smoothly

TONGUED = ("frog",)  # A tongue ends in a pad, and a tentacle in a curl.
JOINTS, CURL_JOINTS, RIM = 16, 20, 8
IDLE_POSES, IDLE_RADIUS = 72, 200
CURL_ANGLE = 1.3 * math.tau
# These are in radii of the ground that is struck.
ROOT, WRIST, TIP = 1.1, 0.44, 0.1  # half widths
CURL_START = -0.1 - 0.72j
BITTEN_AT = 0.9  # from the start of the curl, towards the head
PIECE_REACH = 1.6

Joint = tuple[complex, float]  # a place on the spine, and the half width there


class Shape(NamedTuple):
    """A wider shape beneath the flesh makes the outline, at a fraction of a stroke's cost."""

    outline: QPainterPath
    flesh: QPainterPath
    suckers: QPainterPath


class Arm(NamedTuple):
    """How a striking tentacle lies."""

    line: QLineF  # from the head to the ground that is struck
    radius: float  # of that ground
    sway: float  # how far it waves, as a share of its length
    phase: float
    curl: float  # how far its end is rolled up, from 0 to 1
    bitten: bool


def draw_arm(painter: QPainter, kind: str, arm: Arm, flash: float) -> None:
    painter.save()
    painter.translate(arm.line.p1())
    painter.rotate(-arm.line.angle())
    if kind in TONGUED:
        _draw(painter, kind, _tongue(arm), flash)
    elif arm.bitten:
        spine = _shaft(arm)
        _draw(painter, kind, _shape(spine, spine[5:-1:2], cap=0.3), flash)
        _draw_cut(painter, kind, spine[-1])
    else:
        spine = _shaft(arm)
        spine += _curl(spine[-1][0] + BITTEN_AT * arm.radius, arm.radius, arm.curl)
        _draw(painter, kind, _shape(spine, spine[5:-7:2]), flash)
    painter.restore()


def draw_piece(painter: QPainter, kind: str, radius: float) -> None:
    """Draws the curl that is bitten off a tentacle which came from the left."""
    cut = (CURL_START - BITTEN_AT) * radius, WRIST * radius
    spine = [cut, *_curl(CURL_START * radius, radius, 1)]
    _draw(painter, kind, _shape(spine, spine[1:-7:2], rim=RIM * radius / 52), 0)
    _draw_cut(painter, kind, cut)


def draw_idle_tentacles(
    painter: QPainter, kind: str, radius: float, count: float, seconds: float, flash: float
) -> None:
    """Draws the tentacles that are not striking, fanned out from under a head at the origin.

    A fraction in the `count` is a tentacle that is growing or being drawn in.
    """
    spread = 220 if kind == "kraken" else 100
    for index in range(math.ceil(count)):
        share = min(1, count - index)
        pose = round((2.4 * seconds + 1.7 * index) / math.tau * IDLE_POSES) % IDLE_POSES
        painter.save()
        painter.translate(0, 0.4 * radius)
        painter.rotate(90 - spread * ((index + share / 2) / count - 0.5))
        painter.scale(share * radius / IDLE_RADIUS, share * radius / IDLE_RADIUS)
        _draw(painter, kind, _idle_shape(pose), flash)
        painter.restore()


def _shaft(arm: Arm) -> list[Joint]:
    """Returns the spine from the head to where a bite would cut it."""
    unrolled = 2.2 * (1 - arm.curl)  # A straighter end is longer, so it starts sooner.
    end = arm.line.length() + (CURL_START - BITTEN_AT - unrolled) * arm.radius
    spine = []
    for share in (index / JOINTS for index in range(JOINTS + 1)):
        wave = math.sin(math.pi * share) ** 2 * math.sin(8 * share - arm.phase)
        across = end.imag * math.sin(math.pi * share / 2) + arm.sway * end.real * wave
        width = WRIST + (ROOT - WRIST) * (1 - share)
        spine.append((complex(share * max(1, end.real), across), width * arm.radius))
    return spine


def _curl(start: complex, radius: float, curl: float) -> list[Joint]:
    spine, place, turn = [], start, CURL_ANGLE / CURL_JOINTS
    for index in range(CURL_JOINTS + 1):
        left = 1 - index / CURL_JOINTS
        spine.append((place, (TIP + (WRIST - 0.03 - TIP) * left) * radius))
        place += cmath.rect((0.16 + 0.8 * left) * radius * turn, curl * turn * (index + 0.5))
    return spine


def _tongue(arm: Arm) -> Shape:
    length, spine = max(arm.line.length(), 3 * arm.radius), []
    stalk = length - 2 * arm.radius
    for share in (index / JOINTS for index in range(JOINTS)):
        wave = math.sin(math.pi * share) ** 2 * math.sin(8 * share - arm.phase)
        spine.append((complex(share, arm.sway * wave) * stalk, (0.8 - 0.36 * share) * arm.radius))
    for back, width in ((2, 0.45), (1.5, 0.52), (1, 0.7), (0.6, 0.86), (0.3, 0.94), (0, 0.95)):
        spine.append((complex(length - back * arm.radius), width * arm.radius))
    return _shape(spine, spine[-2:-1])


@cache
def _idle_shape(pose: int) -> Shape:
    spine = []
    for share in (index / JOINTS for index in range(JOINTS + 1)):
        wave = 0.24 * share * math.sin(6.5 * share - math.tau * pose / IDLE_POSES)
        width = 0.26 - 0.215 * share
        spine.append((complex(1.75 * share, wave) * IDLE_RADIUS, width * IDLE_RADIUS))
    return _shape(spine[3:], spine[6:-1:3])  # The head hides the first joints.


@cache
def _colors(kind: str, whiteness: float) -> list[QColor]:
    """Returns the colours of the flesh, the outline and the suckers."""
    plain = map(QColor, colors.LIMBS.get(kind, colors.LIMBS["kraken"]))
    parts = ((each.redF(), each.greenF(), each.blueF()) for each in plain)
    return [QColor.fromRgbF(*(part + (1 - part) * whiteness for part in rgb)) for rgb in parts]


def _draw(painter: QPainter, kind: str, shape: Shape, flash: float) -> None:
    flesh, outline, spots = _colors(kind, round(flash, 1))
    fill_smoothly(painter, shape.outline, outline)
    fill_smoothly(painter, shape.flesh, flesh)
    painter.fillPath(shape.suckers, spots)


def _draw_cut(painter: QPainter, kind: str, joint: Joint) -> None:
    (flesh, outline, pale), (place, width) = _colors(kind, 0), joint
    painter.setPen(Qt.PenStyle.NoPen)
    for color, size in ((outline, 1.2), (pale, 0.92), (flesh, 0.36)):
        painter.setBrush(color)
        painter.drawEllipse(_point(place), 0.55 * size * width, size * width)


def _shape(spine: list[Joint], suckers: list[Joint], cap: float = 1, rim: float = RIM) -> Shape:
    places = [place for place, _ in spine]
    neighbours = zip([places[0], *places[:-1]], [*places[1:], places[-1]], strict=True)
    ways = [cmath.rect(1, cmath.phase(after - before)) for before, after in neighbours]

    def skin(wider: float) -> QPainterPath:
        ribs = [1j * way * (width + wider) for way, (_, width) in zip(ways, spine, strict=True)]
        left = [place - rib for place, rib in zip(places, ribs, strict=True)]
        right = [place + rib for place, rib in zip(places, ribs, strict=True)]
        turns = (math.pi * index / 8 for index in range(1, 8))
        end = [places[-1] - ribs[-1] * complex(math.cos(t), cap * math.sin(t)) for t in turns]
        path = QPainterPath()
        path.setFillRule(Qt.FillRule.WindingFill)
        path.addPolygon(QPolygonF([QPointF(z.real, z.imag) for z in (*left, *end, *right[::-1])]))
        return path

    discs = QPainterPath()
    for place, width in suckers:
        discs.addEllipse(_point(place + 0.2j * width), 0.36 * width, 0.36 * width)
    return Shape(skin(rim / 2), skin(-rim / 2), discs)


def _point(place: complex) -> QPointF:
    return QPointF(place.real, place.imag)
