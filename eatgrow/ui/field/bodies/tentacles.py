"""The shape of a tentacle. One that strikes is worked out afresh, and the idle ones are kept."""

import math
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from eatgrow.ui.field import colors

JOINTS, RIM = 18, 8
IDLE_POSES, IDLE_RADIUS = 72, 200


class Shape(NamedTuple):
    """A wider polygon beneath the flesh makes the outline, at a fraction of a stroke's cost."""

    outline: QPolygonF
    flesh: QPolygonF
    suckers: list[tuple[QPointF, float]]


def draw_striking_tentacle(
    painter: QPainter, kind: str, line: QLineF, width: float, sway: float, phase: float
) -> None:
    """It ends in a club, whose radius is `width`. It waves by `sway` of its length."""
    length = line.length()

    def joint(share: float) -> tuple[QPointF, float]:
        wave = sway * length * math.sin(math.pi * share) * math.sin(9 * share - phase)
        return QPointF(share * length, wave), width * (1.15 - 0.55 * share)

    painter.save()
    painter.translate(line.p1())
    painter.rotate(-line.angle())
    _draw(painter, kind, _shape(joint, suckers_every=2))
    painter.restore()
    painter.save()
    painter.translate(line.p2())
    draw_club(painter, kind, width)
    painter.restore()


def draw_club(painter: QPainter, kind: str, radius: float) -> None:
    flesh, outline, spots = _colors(kind)
    discs = [
        (outline, 0, 0, 1),
        (flesh.darker(118), 0, 0, 0.85),
        (flesh, -0.05, -0.08, 0.75),
        *((spots, x, y, 0.2) for x, y in ((-0.32, -0.26), (0.28, -0.2), (-0.06, 0.3))),
    ]
    painter.setPen(Qt.PenStyle.NoPen)
    for color, x, y, size in discs:
        painter.setBrush(color)
        painter.drawEllipse(QPointF(x, y) * radius, size * radius, size * radius)


def draw_idle_tentacles(
    painter: QPainter, kind: str, head: QPointF, radius: float, count: float, seconds: float
) -> None:
    """Draws the tentacles that are not striking, fanned out from under the head.

    A fraction in the `count` is a tentacle that is growing or being drawn in.
    """
    spread = 220 if kind == "kraken" else 100
    for index in range(math.ceil(count)):
        share = min(1, count - index)
        pose = round((2.4 * seconds + 1.7 * index) / math.tau * IDLE_POSES) % IDLE_POSES
        painter.save()
        painter.translate(head + QPointF(0, 0.4 * radius))
        painter.rotate(90 - spread * ((index + share / 2) / count - 0.5))
        painter.scale(share * radius / IDLE_RADIUS, share * radius / IDLE_RADIUS)
        _draw(painter, kind, _idle_shape(pose))
        painter.restore()


@cache
def _idle_shape(pose: int) -> Shape:
    def joint(share: float) -> tuple[QPointF, float]:
        wave = 0.24 * share * math.sin(6.5 * share - math.tau * pose / IDLE_POSES)
        return QPointF(1.75 * share, wave) * IDLE_RADIUS, (0.27 - 0.22 * share) * IDLE_RADIUS

    return _shape(joint, suckers_every=3)


@cache
def _colors(kind: str) -> tuple[QColor, ...]:
    return tuple(map(QColor, colors.LIMBS.get(kind, colors.LIMBS["kraken"])))


def _draw(painter: QPainter, kind: str, shape: Shape) -> None:
    flesh, outline, spots = _colors(kind)
    painter.setPen(Qt.PenStyle.NoPen)
    for color, polygon in ((outline, shape.outline), (flesh, shape.flesh)):
        painter.setBrush(color)
        painter.drawPolygon(polygon)
    painter.setBrush(spots)
    for place, radius in shape.suckers:
        painter.drawEllipse(place, radius, radius)


def _shape(joint: Callable[[float], tuple[QPointF, float]], suckers_every: int) -> Shape:
    """`joint` gives the place and the half width at a share of the length."""
    spine = [joint(index / JOINTS) for index in range(JOINTS + 1)]
    suckers = [
        (place + QPointF(0, 0.25 * width), 0.36 * width)
        for place, width in spine[6:-1:suckers_every]
    ]
    return Shape(_skin(spine, RIM / 2), _skin(spine, -RIM / 2), suckers)


def _skin(spine: list[tuple[QPointF, float]], wider: float) -> QPolygonF:
    end, tip = spine[-1]
    left, right = (
        [place + QPointF(0, side * (width + wider)) for place, width in spine] for side in (-1, 1)
    )
    cap = [end + QPointF(math.sin(t), -math.cos(t)) * (tip + wider) for t in (0.6, 1.2, 1.9, 2.5)]
    return QPolygonF([*left, *cap, *reversed(right)])
