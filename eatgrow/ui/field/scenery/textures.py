"""Ground that is one picture, repeated. The picture is opaque, so it is only copied."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPixmap, QTransform

from eatgrow.ui.field.colors import Scenery
from eatgrow.ui.render import art

# Each is `floor_NAME.svg`, and so faint on gray.
TEXTURES = {"caustics": 0.5, "snow": 0.32, "soil": 0.25}
PERIOD = 720  # units, across and down
MASTER = 900  # pixels across; every size is stretched from the master
SLACK = 4  # pixels by which a picture may be too large, so that a slow zoom seldom remakes it


class Texture:
    def __init__(self, scenery: Scenery) -> None:
        self._scenery = scenery
        self._master: QPixmap | None = None
        self._picture = QPixmap()

    def draw(self, painter: QPainter, device: QTransform, area: QRectF, sway: QPointF) -> None:
        """The painter is in pixels, to which `device` maps the world."""
        scale, dx, dy = device.m11(), int(device.dx()), int(device.dy())
        picture, seen = (
            self._fitted(math.ceil(PERIOD * scale)),
            device.mapRect(area).toAlignedRect(),
        )
        area = area.translated(-sway)
        for row in range(int(area.top() // PERIOD), int(area.bottom() // PERIOD) + 1):
            for column in range(int(area.left() // PERIOD), int(area.right() // PERIOD) + 1):
                x = math.floor((column * PERIOD + sway.x()) * scale) + dx
                y = math.floor((row * PERIOD + sway.y()) * scale) + dy
                part = picture.rect() & seen.translated(-x, -y)
                if not part.isEmpty():
                    painter.drawPixmap(part.translated(x, y).topLeft(), picture, part)

    def _fitted(self, pixels: int) -> QPixmap:
        if not 0 <= self._picture.width() - pixels <= SLACK:
            self._master = self._master or self._draw_master()
            self._picture = self._master.scaled(pixels + SLACK // 2, pixels + SLACK // 2)
        return self._picture

    def _draw_master(self) -> QPixmap:
        scenery, master = self._scenery, QPixmap(MASTER, MASTER)
        master.fill(ground := QColor(scenery.ground))
        with QPainter(master) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            art.vector(f"floor_{scenery.pattern}").render(painter, QRectF(master.rect()))
            if scenery.dusk:
                ground.setAlphaF(1 - TEXTURES[scenery.pattern])
                painter.fillRect(master.rect(), ground)
        return master
