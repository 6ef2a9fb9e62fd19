"""Keeps a picture already turned and scaled, as a plain copy costs a fraction of resampling."""

from collections.abc import Callable, Hashable

from PySide6.QtCore import QPoint, QRectF
from PySide6.QtGui import QPainter, QPixmap, QTransform

from eatgrow.ui.render.sprites import blank, use_pixels

TOLERANCE = 2  # pixels by which the rim of a kept picture may be out of place
STEADY = TOLERANCE / 2.5  # If it moves by more in a frame, no picture would last long enough.
LARGEST = 700  # pixels from the centre

Axes = tuple[complex, complex]  # the pixels that a step right and a step down come to


class Stamp:
    def __init__(self) -> None:
        self._key: Hashable = None
        self._picture: QPixmap | None = None
        self._corner = QPoint()
        self._kept_axes: Axes = 0, 0
        self._last_axes: Axes = 0, 0

    def draw(
        self, painter: QPainter, key: Hashable, ink: QRectF, draw: Callable[[QPainter], bool]
    ) -> None:
        """`draw` stays within `ink`, and returns whether its picture is final for this key."""
        device, reach = painter.deviceTransform(), max(ink.width(), ink.height()) / 2
        axes = complex(device.m11(), device.m12()), complex(device.m21(), device.m22())
        last, self._last_axes = self._last_axes, axes
        if key != self._key or reach * _apart(axes, self._kept_axes) > TOLERANCE:
            self._picture = None
        picture = self._picture
        if picture is None:
            if reach * _apart(axes, last) > STEADY or reach * abs(axes[0]) > LARGEST:
                draw(painter)
                return
            picture = self._make(key, axes, ink, draw)
        painter.save()
        use_pixels(painter)
        painter.drawPixmap(QPoint(round(device.dx()), round(device.dy())) + self._corner, picture)
        painter.restore()

    def _make(
        self, key: Hashable, axes: Axes, ink: QRectF, draw: Callable[[QPainter], bool]
    ) -> QPixmap:
        right, down = axes
        turn = QTransform(right.real, right.imag, down.real, down.imag, 0, 0)
        box = turn.mapRect(ink).toAlignedRect()
        picture = blank(box.width(), box.height())
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setTransform(turn * QTransform.fromTranslate(-box.x(), -box.y()))
            self._picture = picture if draw(painter) else None
        self._key, self._kept_axes, self._corner = key, axes, box.topLeft()
        return picture


def _apart(a: Axes, b: Axes) -> float:
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))
