"""Ground that is one picture, repeated. The picture is opaque, so it is only copied."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QColor, QPainter, QPixmap, QTransform

from eatgrow.ui.field.colors import Scenery
from eatgrow.ui.field.scenery.stamps import Stamper
from eatgrow.ui.render import art

# Each is `floor_NAME.svg`, and so faint on gray.
TEXTURES = {"caustics": 0.5, "snow": 0.32, "soil": 0.25}
PERIOD = 720  # units, across and down
MASTER = 900  # pixels across; every size is stretched from the master
SMALL_MASTER = 360  # This does for a view in a popup, and takes a quarter of the time.
SLACK = 2.5  # pixels by which a picture may misfit, so that a slow zoom seldom remakes it


class Texture:
    def __init__(self, scenery: Scenery) -> None:
        self._scenery = scenery
        self._master, self._picture = QPixmap(), QPixmap()

    def draw(self, stamper: Stamper, area: QRectF, sway: QPointF) -> None:
        """It is one fill, which is true at the area's middle and a few pixels out at its sides."""
        painter, period = stamper.painter, PERIOD * stamper.scale
        picture = self._master_for(period) if stamper.stretches else self._fitted(period)
        side = round(period) if stamper.stretches else picture.width()
        seen = stamper.device.mapRect(area).toAlignedRect()
        x, y = seen.center().x(), seen.center().y()
        across = (x - stamper.dx - math.floor(sway.x() * stamper.scale)) / period % 1
        down = (y - stamper.dy - math.floor(sway.y() * stamper.scale)) / period % 1
        stretch, brush = side / picture.width(), QBrush(picture)
        corner = x - round(across * side), y - round(down * side)
        brush.setTransform(QTransform(stretch, 0, 0, stretch, *corner))
        painter.fillRect(seen, brush)

    def _fitted(self, period: float) -> QPixmap:
        if self._picture.isNull() or abs(self._picture.width() - period) > SLACK:
            self._picture = self._master_for(period).scaled(math.ceil(period), math.ceil(period))
        return self._picture

    def _master_for(self, period: float) -> QPixmap:
        side = SMALL_MASTER if period <= SMALL_MASTER else MASTER
        if self._master.width() < side:
            self._master = self._draw_master(side)
        return self._master

    def _draw_master(self, side: int) -> QPixmap:
        scenery, master = self._scenery, QPixmap(side, side)
        master.fill(ground := QColor(scenery.ground))
        with QPainter(master) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            art.vector(f"floor_{scenery.pattern}").render(painter, QRectF(master.rect()))
            if scenery.dusk:
                ground.setAlphaF(1 - TEXTURES[scenery.pattern])
                painter.fillRect(master.rect(), ground)
        return master
