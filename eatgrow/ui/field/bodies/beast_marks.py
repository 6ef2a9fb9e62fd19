"""The shapes of attacks and of their marks. A lane runs from the origin rightwards."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainterPath, QPolygonF, QTransform

from eatgrow.rules.geometry import clamp
from eatgrow.ui.field import colors
from eatgrow.ui.field.bodies.flat_fill import path_of, widened
from eatgrow.ui.render.items import rounded
from eatgrow.ui.render.shapes import spikes

CHEVRON = QPolygonF(
    [QPointF(x, y) for x, y in ((0.5, 0), (-0.3, 1), (-0.9, 1), (-0.1, 0), (-0.9, -1), (-0.3, -1))]
)
CHEVRON_PITCH = 4.5  # times its size
BARBS = 20
BOLT = (  # in radii, from where it lands
    (0, 0), (-0.1, -1.5), (-0.6, -1.5), (-0.1, -3.4), (-0.6, -3.4), (0.3, -6), (1, -6),
    (0.3, -4), (0.9, -4), (0.2, -2.1), (0.7, -2.1),
)  # fmt: skip
BOLT_EDGE = 12


def _warning() -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(QRectF(-0.2, -0.95, 0.4, 1.25), 0.2, 0.2)
    path.addEllipse(QPointF(0, 0.74), 0.23, 0.23)
    return path


def _gust() -> QPainterPath:
    """Returns a comma, whose tail is on the unit circle and whose head is further in."""
    path = QPainterPath(QPointF(1, 0))
    path.quadTo(0.92, 0.1, 0.77, 0.125)
    path.cubicTo(0.74, 0.128, 0.737, 0.094, 0.765, 0.092)
    path.quadTo(0.9, 0.08, 1, 0)
    corners = QPainterPath()  # Qt would work the curves out afresh for each gust.
    corners.addPolygon(QPolygonF([path.pointAtPercent(index / 48) for index in range(49)]))
    return corners


def _barbs(size: float) -> QPainterPath:
    barb = QTransform(0.16 * size, 0, 0, 0.05 * size, 1, 0).map(spikes(2, 1, 1))
    return path_of(QTransform().rotate(index * 360 / BARBS).map(barb) for index in range(BARBS))


WARNING, GUST = _warning(), _gust()
STINGS = ((_barbs(1), QColor(colors.FLARE)), (_barbs(0.6), QColor(colors.FLARE_CORE)))


def capsule(length: float, radius: float) -> QPainterPath:
    return rounded(QRectF(-radius, -radius, length + 2 * radius, 2 * radius), radius)


@lru_cache(32)
def rim(length: float, radius: float, width: float) -> QPainterPath:
    path = capsule(length, radius + width / 2)
    path.addPath(capsule(length, radius - width / 2))
    return path


@lru_cache(32)
def sign(length: float, radius: float) -> QPainterPath:
    """Returns the chevrons of a lane, or the warning of a round mark."""
    size = clamp(0.55 * radius, 1, 70)
    places = (length / size - i * CHEVRON_PITCH for i in range(int(length / size / CHEVRON_PITCH)))
    path = path_of(CHEVRON.translated(x, 0) for x in places) if length else WARNING
    return QTransform.fromScale(size, size).map(path)


@lru_cache(4)
def lightning(radius: float) -> list[tuple[QPainterPath, QPainterPath]]:
    """Returns the flash on the ground and the bolt that makes it, each with its edge."""
    scale, bolt = QTransform.fromScale(radius, radius), QPolygonF([QPointF(*xy) for xy in BOLT])
    shapes = (path_of([scale.map(each)]) for each in (spikes(7, 0.35, 0.85), bolt))
    return [(shape, widened(shape, BOLT_EDGE).simplified()) for shape in shapes]
