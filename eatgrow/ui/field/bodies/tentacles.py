"""Tentacles: drawn afresh when they strike, as they reach anywhere, and copied while they idle."""

import math
from functools import lru_cache, partial

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPixmap, QPolygonF

from eatgrow.ui.field import colors
from eatgrow.ui.render.sprites import picture_of

JOINTS, RIM = 21, 8
IDLE_POSES, IDLE_RADIUS, MAX_PIXELS = 48, 200, 200
IDLE_BOX = QRectF(0, -70, 370, 140)
TENTACLED = ("kraken", "jelly")


def draw_tentacle(
    painter: QPainter,
    kind: str,
    line: QLineF,
    widths: tuple[float, float],
    sway: float,
    phase: float,
) -> None:
    """`widths` are its radii at the root and the tip. It waves by `sway` of its length."""
    flesh, outline, spots = colors.LIMBS.get(kind, colors.LIMBS["kraken"])
    edge, body, suckers = _shapes(line.length(), *widths, sway, phase)
    painter.save()
    painter.translate(line.p1())
    painter.rotate(-line.angle())
    painter.setPen(Qt.PenStyle.NoPen)
    # A wider shape beneath costs a fraction of what a stroke would.
    for color, polygon in ((outline, edge), (flesh, body)):
        painter.setBrush(QColor(color))
        painter.drawPolygon(polygon)
    painter.fillPath(suckers, QColor(spots))
    painter.restore()


def _shapes(
    length: float, root: float, tip: float, sway: float, phase: float
) -> tuple[QPolygonF, QPolygonF, QPainterPath]:
    spine = []
    for joint in range(JOINTS + 1):
        share = joint / JOINTS
        hold = math.sin(math.pi * share) if tip > root / 2 else share  # a thick tip stays put
        place = QPointF(share * length, sway * length * hold * math.sin(6.5 * share - phase))
        spine.append((place, root + (tip - root) * share))
    suckers = QPainterPath()
    for place, width in spine[6::3]:
        suckers.addEllipse(place + QPointF(0, 0.25 * width), 0.38 * width, 0.38 * width)
    return _skin(spine, RIM / 2), _skin(spine, -RIM / 2), suckers


def _skin(spine: list[tuple[QPointF, float]], wider: float) -> QPolygonF:
    end, tip = spine[-1]
    left, right = (
        [place + QPointF(0, side * (width + wider)) for place, width in spine] for side in (-1, 1)
    )
    cap = [end + QPointF(math.sin(t), -math.cos(t)) * (tip + wider) for t in (0.6, 1.2, 1.9, 2.5)]
    return QPolygonF([*left, *cap, *reversed(right)])


def draw_idle_tentacles(
    painter: QPainter, kind: str, head: QPointF, radius: float, count: int, seconds: float
) -> None:
    """Draws the tentacles that are not striking, fanned out from under the head."""
    spread = 220 if kind == "kraken" else 100
    pixels = min(MAX_PIXELS, 50 * math.ceil(radius * painter.deviceTransform().m11() / 50))
    for index in range(count):
        pose = round((2.4 * seconds + 1.7 * index) / math.tau * IDLE_POSES) % IDLE_POSES
        picture = _idle_tentacle(kind, pose, pixels)
        painter.save()
        painter.translate(head + QPointF(0, 0.4 * radius))
        painter.rotate(90 - spread * ((index + 0.5) / count - 0.5))
        painter.scale(radius / IDLE_RADIUS, radius / IDLE_RADIUS)
        painter.drawPixmap(IDLE_BOX, picture, QRectF(picture.rect()))
        painter.restore()


@lru_cache(maxsize=IDLE_POSES)
def _idle_tentacle(kind: str, pose: int, pixels: int) -> QPixmap:
    """`pixels` is the radius of the head that the tentacle belongs to."""
    scale = pixels / IDLE_RADIUS
    line, widths = QLineF(0, 0, 1.75 * IDLE_RADIUS, 0), (0.27 * IDLE_RADIUS, 0.05 * IDLE_RADIUS)
    phase, size = math.tau * pose / IDLE_POSES, (IDLE_BOX.size() * scale).toSize()
    draw = partial(draw_tentacle, kind=kind, line=line, widths=widths, sway=0.14, phase=phase)
    return picture_of(IDLE_BOX, size, (scale, scale), draw)
