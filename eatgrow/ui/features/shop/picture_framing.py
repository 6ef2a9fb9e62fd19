"""Which circle of a picture is worn, and the cutting of that circle."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter

from eatgrow.profile.data import Profile
from eatgrow.rules.geometry import clamp
from eatgrow.ui.render.items import centred

CLOSEST = 8  # how many times the picture can be enlarged
SMALLEST_HALVED = 256  # pixels
PIXEL_ART = 64  # A picture with no longer side than this is enlarged with sharp pixels.


class Framing(NamedTuple):
    x: float = 0.5  # the middle of the circle, as shares of the width and the height
    y: float = 0.5
    zoom: float = 0.0  # from the largest circle that fits, at 0, to the closest, at 1

    @classmethod
    def of(cls, profile: Profile) -> "Framing":
        return cls(profile.picture_x, profile.picture_y, profile.picture_zoom)


class Photo:
    def __init__(self, image: QImage) -> None:
        self._width, self._height = image.width(), image.height()
        # A painter looks at only four pixels when it scales, so each size is half of the last.
        self._sizes = [image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)]
        while min((last := self._sizes[-1]).width(), last.height()) >= 2 * SMALLEST_HALVED:
            smoothly = Qt.TransformationMode.SmoothTransformation
            self._sizes.append(last.scaledToWidth(last.width() // 2, smoothly))

    def fitted(self, framing: Framing) -> Framing:
        """Returns the nearest framing whose circle lies wholly inside the picture."""
        zoom = clamp(framing.zoom, 0, 1)
        across, down = (self._diameter(zoom) / side / 2 for side in (self._width, self._height))
        return Framing(clamp(framing.x, across, 1 - across), clamp(framing.y, down, 1 - down), zoom)

    def moved(self, framing: Framing, by: QPointF) -> Framing:
        """Slides the picture under the circle. `by` is in diameters."""
        by = by * self._diameter(framing.zoom)
        x, y = framing.x - by.x() / self._width, framing.y - by.y() / self._height
        return self.fitted(Framing(x, y, framing.zoom))

    def draw(self, painter: QPainter, framing: Framing, box: QRectF, diameter: float) -> None:
        """Fills as much of a square as it can, with the circle in the middle at this diameter."""
        x, y, zoom = self.fitted(framing)
        wanted = self._width / self._diameter(zoom) * diameter * painter.deviceTransform().m11()
        image = next((i for i in reversed(self._sizes) if i.width() >= wanted), self._sizes[0])
        scale = diameter / self._diameter(zoom) * self._width / image.width()
        side = box.width() / scale
        view = centred(x * image.width(), y * image.height(), side, side)
        source = view.intersected(QRectF(image.rect()))
        corner = box.topLeft() + (source.topLeft() - view.topLeft()) * scale
        smooth = max(self._width, self._height) > PIXEL_ART
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, smooth)
        painter.drawImage(QRectF(corner, QSizeF(source.size() * scale)), image, source)

    def disc(self, framing: Framing, pixels: int) -> QImage:
        square = QImage(pixels, pixels, QImage.Format.Format_ARGB32_Premultiplied)
        square.fill(Qt.GlobalColor.transparent)
        disc, box = square.copy(), QRectF(square.rect())
        with QPainter(square) as painter:
            self.draw(painter, framing, box, pixels)
        with QPainter(disc) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(square)
            painter.drawEllipse(box)
        return disc

    def _diameter(self, zoom: float) -> float:
        return min(self._width, self._height) / float(CLOSEST**zoom)
