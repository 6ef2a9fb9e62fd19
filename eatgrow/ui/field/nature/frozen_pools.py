"""The shapes of a frozen pool: its bank, and the plates into which its ice has cracked."""

import math
from collections.abc import Iterable
from functools import lru_cache
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QPolygonF, QTransform

from eatgrow.rules.evolve.nature.scatter import Patch
from eatgrow.rules.geometry import Point
from eatgrow.ui.field.nature.canvas import point_of, polar, spot_of

PLATES, CORNERS = 6, 48  # round the shore
BANK, BANK_SHADOW = 12, QPointF(3, 7)  # its width, and how far the light shifts it
# The offset, half length and half width of each gleam, in radii.
GLEAMS = ((-0.62, 0.3, 0.045), (-0.5, 0.2, 0.016))


class PoolShapes(NamedTuple):
    bank: QPainterPath
    plates: tuple[QPainterPath, ...]  # the odd and the even ones round the shore, and the middle
    gleams: QPainterPath
    cracks: QPainterPath
    frozen_in: Point  # where its picture of bubbles lies


@lru_cache(maxsize=64)
def shapes_of(pool: Patch) -> PoolShapes:
    centre, angles = point_of(pool), [n * math.tau / CORNERS + pool.angle for n in range(CORNERS)]
    reaches = [
        pool.radius * (1 + 0.025 * math.sin(3 * a + pool.angle) + 0.02 * math.sin(7 * a))
        for a in angles
    ]

    shore = [centre + polar(a, reach) for a, reach in zip(angles, reaches, strict=True)]
    ice = [centre + BANK_SHADOW + (each - centre) * (1 - BANK / pool.radius) for each in shore]
    plates, cracks = _crack(pool, ice)
    frozen_in = spot_of(centre + polar(pool.angle, 0.3 * pool.radius))
    return PoolShapes(_path([shore]), plates, _gleams(pool), cracks, frozen_in)


def _crack(pool: Patch, shore: list[QPointF]) -> tuple[tuple[QPainterPath, ...], QPainterPath]:
    """Breaks the ice into a middle plate and a ring of others. Returns them, and the cracks."""
    rng, centre, step = Random(pool.angle), point_of(pool), CORNERS // PLATES
    ends = [n * step + rng.randrange(step - 3) for n in range(PLATES)]
    rays, cracks = [], QPainterPath()
    for tip in (shore[end] for end in ends):
        root = centre + (tip - centre) * rng.uniform(0.3, 0.62)
        bends = (
            root + (tip - root) * share + polar(rng.uniform(0, 7), 17) for share in (0.35, 0.7)
        )
        rays.append(ray := [root, *bends, tip])
        cracks.addPolygon(QPolygonF(ray))
        cracks.moveTo(ray[1])
        cracks.lineTo(ray[1] + polar(rng.uniform(0, 7), 38))
    middle = [ray[0] for ray in rays]
    cracks.addPolygon(QPolygonF([*middle, middle[0]]))
    ring = []
    for n in range(PLATES):
        start, end = ends[n - 1] - (0 if n else CORNERS), ends[n]
        ring.append([*rays[n - 1], *(shore[each] for each in range(start, end)), *rays[n][::-1]])
    return (_path(ring[::2]), _path(ring[1::2]), _path([middle])), cracks


def _gleams(pool: Patch) -> QPainterPath:
    gleams = QPainterPath()
    for offset, half, width in GLEAMS:
        gleams.addRoundedRect(QRectF(-half, offset - width, 2 * half, 2 * width), width, width)
    slanted = QTransform().translate(pool.x, pool.y).rotate(-45).scale(pool.radius, pool.radius)
    return _path(each.toList() for each in slanted.map(gleams).toSubpathPolygons())


def _path(polygons: Iterable[list[QPointF]]) -> QPainterPath:
    path = QPainterPath()
    for corners in polygons:
        path.addPolygon(QPolygonF(corners))
        path.closeSubpath()
    return path
