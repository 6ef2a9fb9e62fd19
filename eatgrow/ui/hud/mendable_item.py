"""An item with a picture of its own, which it can mend in places, and stretch while it pops.

Qt's caches do neither. Mending one leaves seams at a display scale such as 150%, and a change of
scale has it drawn again.
"""

import math

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap, QRegion, QTransform
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from eatgrow.ui.render.items import PaintedItem
from eatgrow.ui.render.sprites import blank, use_pixels

CacheMode = QGraphicsItem.CacheMode


class MendableItem(PaintedItem):
    """Qt still caches it while it rests, so that most frames make no call into Python."""

    _pop = 1.0
    _picture: QPixmap | None = None
    _drawn_for = QRectF(), 0.0  # the box, and the pixels to a unit
    _stale: tuple[QRectF, ...] = ()

    def set_pop(self, scale: float) -> None:
        """Scales it for a moment. It is sharp again at 1."""
        if scale != self._pop:
            if 1 in (scale, self._pop):
                resting = scale == 1
                self.setCacheMode(CacheMode.DeviceCoordinateCache if resting else CacheMode.NoCache)
            self._pop = scale
            self.setScale(scale)

    def update(self, place: QRectF | None = None) -> None:  # type: ignore[override]
        if place is None:
            self._picture = None
        elif place not in self._stale:
            self._stale += (place,)
        super().update()

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        picture = self._mended(round(painter.deviceTransform().m11() / self._pop, 4))
        box, pixels = self._drawn_for
        if self._pop == 1:
            corner = use_pixels(painter).map(box.topLeft())
            painter.drawPixmap(corner.toPoint(), picture)
        else:
            whole = QRectF(picture.rect())
            painter.drawPixmap(QRectF(box.topLeft(), whole.size() / pixels), picture, whole)

    def _mended(self, pixels: float) -> QPixmap:
        box, picture, stale, self._stale = self.box, self._picture, self._stale, ()
        if picture is None or self._drawn_for != (box, pixels):
            picture = blank(*(max(1, math.ceil(side * pixels)) for side in box.size().toTuple()))
            self._picture, self._drawn_for, stale = picture, (box, pixels), (box,)
        if stale:
            to_picture = QTransform.fromScale(pixels, pixels).translate(-box.x(), -box.y())
            places = (QRegion(to_picture.mapRect(place).toAlignedRect()) for place in stale)
            with QPainter(picture) as painter:
                painter.setClipRegion(sum(places, QRegion()))
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
                painter.fillRect(picture.rect(), Qt.GlobalColor.transparent)
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                painter.setTransform(to_picture)
                self.draw(painter)
        return picture
