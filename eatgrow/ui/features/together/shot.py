"""What a rectangle of the window shows, and how it glides from one picture to another."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from eatgrow.rules.geometry import Point
from eatgrow.ui.field.camera import Camera
from eatgrow.ui.field.framing import mix


class Shot(NamedTuple):
    """A rectangle of the window, and a camera on its middle whose zoom is in the window's units."""

    part: QRectF
    camera: Camera

    @classmethod
    def showing(cls, part: QRectF, spot: Point, place: QPointF, zoom: float) -> "Shot":
        """Returns the shot that has a spot of the world at a place in the window."""
        shift = (part.center() - place) / zoom
        return cls(part, Camera(spot.x + shift.x(), spot.y + shift.y(), zoom))

    def place_of(self, spot: Point) -> QPointF:
        x, y, zoom = self.camera
        return self.part.center() + QPointF(spot.x - x, spot.y - y) * zoom

    def through(self, part: QRectF) -> "Shot":
        """Returns the same picture in another rectangle."""
        x, y, zoom = self.camera
        return Shot.showing(part, Point(x, y), self.part.center(), zoom)

    def towards(self, other: "Shot", share: float) -> "Shot":
        """Glides to its own slice of another picture. Everything goes in a straight line."""
        spot, zoom = Point(*other.camera[:2]), mix(self.camera.zoom, other.camera.zoom, share)
        start, end = self.place_of(spot), other.part.center()
        return Shot.showing(self.part, spot, start + (end - start) * share, zoom)
