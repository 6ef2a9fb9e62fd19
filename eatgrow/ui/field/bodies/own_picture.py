"""The player's own picture, cut into a disc that lies on a cell."""

import math
from typing import ClassVar

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPixmap

from eatgrow.ui.render.items import centred

RADIUS = 89  # on a body of 100, which leaves a ring of the player's or the team's colour
BOX = centred(0, 0, 2 * RADIUS, 2 * RADIUS)
SMALLEST = 24  # pixels across


class OwnPicture:
    worn: ClassVar[dict[str, "OwnPicture"]] = {}  # the one picture of this computer, by its skin

    def __init__(self, disc: QImage, has_face: bool) -> None:
        """Without a face it has no eyes, and a mouth only for a big bite."""
        self.has_face = has_face
        # A painter looks at only four pixels when it scales, so each size is half of the last.
        self._sizes = [QPixmap.fromImage(disc)]
        while (half := self._sizes[-1].width() // 2) >= SMALLEST:
            smoothly = Qt.TransformationMode.SmoothTransformation
            self._sizes.append(self._sizes[-1].scaledToWidth(half, smoothly))

    def draw(self, painter: QPainter) -> None:
        device = painter.deviceTransform()
        across = BOX.width() * math.hypot(device.m11(), device.m12())
        disc = next((p for p in reversed(self._sizes) if p.width() >= across), self._sizes[0])
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # Its edge is soft already.
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawPixmap(BOX, disc, QRectF(disc.rect()))
        painter.restore()
