"""The part of a world that is in view. It needs no Qt, so that the autopilots can have one too."""

from typing import NamedTuple

from eatgrow.rules.arena.bodies import START_RADIUS, Contestant
from eatgrow.rules.arena.frame import Frame
from eatgrow.rules.arena.sight import zoom_for
from eatgrow.rules.geometry import Point

WIDEST_SPREAD = 370  # the most interface units that a contestant's pieces reach from the centre
LEAST_ZOOM = 0.02
BOSS_ZOOM = 0.6  # or less, so that a boss and its attacks fit in
FOLLOW = 0.17  # the share of the way that it catches up in a step
ZOOM_FOLLOW = 0.04


class Magnification(NamedTuple):
    """What one unit of the world comes to on screen."""

    units: float  # of the interface
    pixels: float
    pixel_ratio: float  # the screen's own


class Camera(NamedTuple):
    x: float
    y: float
    zoom: float  # interface units to a world unit

    @classmethod
    def on(cls, contestant: Contestant) -> "Camera":
        return cls(contestant.x, contestant.y, _zoom_on(contestant))

    def following(self, contestant: Contestant, frame: Frame) -> "Camera":
        """One step later."""
        zoom = _zoom_on(contestant) if contestant.cells else self.zoom
        if any(beast.full_health for beast in frame.beasts):
            zoom = min(zoom, BOSS_ZOOM)
        return Camera(
            self.x + (contestant.x - self.x) * FOLLOW,
            self.y + (contestant.y - self.y) * FOLLOW,
            self.zoom + (zoom - self.zoom) * ZOOM_FOLLOW,
        )

    def aim(self, contestant: Contestant, pointer: Point) -> Point:
        """From the contestant to a pointer, which is measured from the middle of the view."""
        return Point(
            self.x + pointer.x / self.zoom - contestant.x,
            self.y + pointer.y / self.zoom - contestant.y,
        )


def _zoom_on(contestant: Contestant) -> float:
    x, y = contestant.x, contestant.y
    reaches = [max(abs(cell.x - x), abs(cell.y - y)) + cell.radius for cell in contestant.cells]
    zoom = zoom_for(max(contestant.size, START_RADIUS))
    return max(LEAST_ZOOM, min(zoom, WIDEST_SPREAD / max(reaches, default=1)))
