"""The shaped edge of a band, kept as a thin picture and repeated along a wall.

Filling a long antialiased shape in every frame would cost ten times as much.
"""

import math

from PySide6.QtGui import QColor, QPainter, QPixmap, QTransform

from eatgrow.ui.field.scenery.edges import BUMPS, ribbon
from eatgrow.ui.field.scenery.layers import Band, Side
from eatgrow.ui.render.sprites import blank

STRETCH_SLACK = 0.06  # While the zoom changes, a picture is stretched by up to this much.
SHORTEST = 560  # units in a picture, as a few long copies cost less than many short ones
OVERLAP = 2  # pixels by which a fringe lies over its band


class Fringe:
    """One band's edge on one side of the field."""

    def __init__(self, band: Band, color: QColor) -> None:
        self._band, self._color = band, color
        self._repeats = math.ceil(SHORTEST / (BUMPS * band.length))
        self._period = self._repeats * BUMPS * band.length
        # A see-through band has nothing but its fringe, which goes on under the wall.
        self._back = max(0, band.swell - band.depth) if band.depth < 0 else 0
        self._picture = QPixmap()
        self._length = 0  # pixels of one period in the picture
        self._front = 0  # pixels of the picture that lie nearer to the field than the band

    def misfit(self, scale: float) -> float:
        """Returns by what share the picture is too long or too short."""
        return abs(self._length / math.ceil(self._period * scale) - 1)

    def renew(self, side: Side, scale: float) -> None:
        band = self._band
        self._length, self._front = math.ceil(self._period * scale), math.ceil(band.height * scale)
        back = math.ceil(self._back * scale) + OVERLAP
        # Qt fills an upright shape much faster than a level one, so it is turned afterwards.
        picture = blank(self._front + back, self._length)
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            along, line = self._length / self._period, self._front if side.outwards > 0 else back
            painter.setTransform(QTransform(0, along, side.outwards * scale, 0, line, 0))
            painter.fillPath(ribbon(band, (back + 1) / scale, self._repeats), self._color)
        self._picture = picture if side.upright else picture.transformed(QTransform().rotate(90))

    def draw(
        self, painter: QPainter, device: QTransform, side: Side, depth: float, seconds: float
    ) -> None:
        """It runs on past the corners, where the next side's bands cover it."""
        scale, period, picture = device.m11(), self._period, self._picture
        shift, lift = int(device.dx()), int(device.dy())
        if side.upright:
            shift, lift = lift, shift
        thickness = picture.width() if side.upright else picture.height()
        across = round((side.wall + side.outwards * depth) * scale) + lift
        across -= self._front if side.outwards > 0 else thickness - self._front
        reach = max(depth, 0)
        start, end = max(side.first, side.start - reach), min(side.last, side.end + reach)
        start -= (start - self._band.drift * seconds) % period
        while start < end:
            at = math.floor(start * scale)
            start += period
            length = math.floor(start * scale) - at
            x, y, width, height = at + shift, across, length, thickness
            if side.upright:
                x, y, width, height = y, x, height, width
            if 0 <= self._length - length <= 1:
                painter.drawPixmap(x, y, picture, 0, 0, width, height)
            else:
                painter.drawPixmap(x, y, width, height, picture)
