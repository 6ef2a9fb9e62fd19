"""A part joins a shared view by closing in on its people, and carrying them to their place."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from eatgrow.rules.geometry import Box, Point, clamp
from eatgrow.ui.field.camera import Camera
from eatgrow.ui.field.framing import mix
from eatgrow.ui.render.items import centred

PADDING = 44  # interface units round the cells, when the part has closed on them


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


def mix_rects(start: QRectF, end: QRectF, share: float) -> QRectF:
    return QRectF(
        start.topLeft() + (end.topLeft() - start.topLeft()) * share,
        start.size() + (end.size() - start.size()) * share,
    )


def iris(own: Shot, shared: Shot, people: Box, share: float) -> Shot:
    """The people and the rectangle both go in straight lines, so that they never leave it."""
    spot, part, zoom = people.centre, shared.part, shared.camera.zoom
    start, end = own.place_of(spot), shared.place_of(spot)
    # Someone who comes back from the dead far away sets out from the edge of the shared view.
    end = QPointF(
        clamp(end.x(), part.left() + PADDING, part.right() - PADDING),
        clamp(end.y(), part.top() + PADDING, part.bottom() - PADDING),
    )
    closed = centred(
        end.x(), end.y(), people.width * zoom + 2 * PADDING, people.height * zoom + 2 * PADDING
    )
    place, zoom = start + (end - start) * share, mix(own.camera.zoom, zoom, share)
    return Shot.showing(mix_rects(own.part, closed & part, share), spot, place, zoom)
