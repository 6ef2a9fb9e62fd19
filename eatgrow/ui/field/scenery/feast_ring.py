"""The feast on the field: a pool of gold in a ring of dashes, as in `feast.svg`.

It may be larger than the window, and the SVG would take milliseconds at that size.
"""

import math
from array import array
from functools import lru_cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from eatgrow.rules.geometry import clamp
from eatgrow.ui.field.scenery.stamps import SMOOTH
from eatgrow.ui.render.fragments import draw_fragments
from eatgrow.ui.render.items import NO_PEN, centred
from eatgrow.ui.render.resampling import ANTIALIASING
from eatgrow.ui.render.sprites import SpriteCache, stretched_scale

POOL, DASH = "#33ffc400", "#f5a300"
RADIUS = 100  # The lengths below are in these units.
DASHES, DASH_LENGTH, DASH_WIDTH = 48, 9.1, 2.4
FINEST = 32  # pixels to a unit in the sprite of a dash
DASH_BOX = centred(0, 0, DASH_WIDTH + 1.6, DASH_LENGTH + DASH_WIDTH + 1.6)


def draw_feast(painter: QPainter, radius: float, sprites: SpriteCache) -> None:
    """It lies round the origin."""
    painter.scale(radius / RADIUS, radius / RADIUS)
    painter.setRenderHint(ANTIALIASING, False)  # The pool's edge is too faint to need it.
    painter.setRenderHint(SMOOTH)
    painter.setPen(NO_PEN)
    painter.setBrush(QColor(POOL))
    painter.drawEllipse(QPointF(), RADIUS, RADIUS)
    scale = stretched_scale(clamp(painter.deviceTransform().m11(), 1, FINEST))
    dash = sprites.part("dash", DASH_BOX, scale, _draw_dash)
    draw_fragments(painter, _dashes(dash.width(), dash.height()), dash)


def _draw_dash(painter: QPainter) -> None:
    painter.setPen(QPen(QColor(DASH), DASH_WIDTH, c=Qt.PenCapStyle.RoundCap))
    painter.drawLine(QPointF(0, -DASH_LENGTH / 2), QPointF(0, DASH_LENGTH / 2))


@lru_cache(maxsize=4)
def _dashes(width: int, height: int) -> "array[float]":
    """Returns the fragments that lay a sprite of this size all round the ring."""
    fragments, fit = array("d"), (DASH_BOX.width() / width, DASH_BOX.height() / height)
    for number in range(DASHES):
        angle = number * math.tau / DASHES + DASH_LENGTH / 2 / RADIUS
        x, y = RADIUS * math.cos(angle), RADIUS * math.sin(angle)
        fragments.extend((x, y, 0, 0, width, height, *fit, math.degrees(angle), 1))
    return fragments
