"""Confetti, fired from the two lower corners of a box."""

import math
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QTransform
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.ui.render.items import PaintedItem

COLORS = ("#ff4d5e", "#ffd21f", "#3ddc6e", "#38c4ff", "#ff7ad9", "#ffffff")
SLIP = QRectF(-7, -4, 14, 8)
AREA_PER_SLIP = 2400
DRAG = 3.2  # The air takes this share of a slip's speed each second.
SECONDS = 5  # By then the slowest slip has left the box.
STILL_AT = 1.1  # the moment that is shown when motion is reduced


class Slip(NamedTuple):
    side: int  # -1 for the left corner, and 1 for the right
    across: float  # how far the shot carries it, as shares of the box
    up: float
    sinking: float  # boxes a second
    spin: float  # radians a second
    delay: float
    color: QColor


class Confetti(PaintedItem):
    """Each slip's place follows from the time alone, so the frame rate does not change it."""

    def __init__(self, parent: QGraphicsItem, box: QRectF, still: bool) -> None:
        super().__init__(parent, box, cached=still)
        self.time = STILL_AT if still else 0.0
        self._still = still
        chance = Random(1)
        self._slips = [
            Slip(
                side=(-1, 1)[index % 2],
                across=chance.uniform(0.02, 0.6),
                up=chance.uniform(0.6, 1.35),
                sinking=chance.uniform(0.3, 0.42),
                spin=chance.uniform(4, 11),
                delay=chance.uniform(0, 0.35),
                color=QColor(chance.choice(COLORS)),
            )
            for index in range(round(box.width() * box.height() / AREA_PER_SLIP))
        ]

    def show_at(self, time: float) -> None:
        """`time` counts from the shot."""
        if not self._still and min(time, SECONDS) != self.time:
            self.time = min(time, SECONDS)
            self.update()

    def draw(self, painter: QPainter) -> None:
        painter.setClipRect(self.box)
        middle, foot = self.box.center().x(), self.box.bottom() + SLIP.width()
        width, height, upright = self.box.width(), self.box.height(), painter.transform()
        for slip in self._slips:
            if (age := self.time - slip.delay) > 0:
                flown, turn = 1 - math.exp(-DRAG * age), slip.spin * age
                x = (
                    middle
                    + slip.side * width * (0.5 - slip.across * flown)
                    + 9 * math.sin(turn / 2)
                )
                y = foot + height * (slip.sinking * age - slip.up * flown)
                tumbled = QTransform().translate(x, y).rotateRadians(slip.side * turn / 3)
                painter.setTransform(tumbled.scale(1, 0.65 + 0.35 * math.cos(turn)) * upright)
                painter.fillRect(SLIP, slip.color)
