"""The part of a world that is in view. It needs no Qt, so that the autopilots can have one too."""

from collections.abc import Sequence, Sized
from typing import NamedTuple, Protocol

from eatgrow.rules.arena.bodies import START_RADIUS
from eatgrow.rules.arena.sight import zoom_for
from eatgrow.rules.geometry import HasPosition, HasRadius, Point, clamp

WIDEST_SPREAD = 370  # the most interface units that a contestant's pieces reach from the centre
MIN_ZOOM = 0.02
BOSS_ZOOM = 0.6  # The zoom is at most this in a boss fight, so that the attacks fit in.
FOLLOW = 0.17  # the share of the way that it catches up in a step
ZOOM_FOLLOW = 0.04
ZOOM_NOTCH, MAX_USER_ZOOM = 1.2, 2.5


class Subject(HasPosition, Protocol):
    """A contestant, in a frame or in a live world."""

    @property
    def size(self) -> float: ...

    @property
    def cells(self) -> Sequence[HasRadius]: ...


class Surroundings(Protocol):
    """A frame or a live world."""

    def bosses(self) -> Sized: ...


class ScreenScale(NamedTuple):
    """What one unit of the world comes to on screen."""

    units: float  # of the interface
    pixels: float
    pixel_ratio: float  # the screen's device pixel ratio


class Camera(NamedTuple):
    x: float
    y: float
    zoom: float  # interface units to a world unit

    @classmethod
    def on(cls, subject: Subject) -> "Camera":
        return cls(subject.x, subject.y, _zoom_on(subject))

    def following(self, subject: Subject, surroundings: Surroundings) -> "Camera":
        """Returns the camera one step later."""
        zoom = _zoom_on(subject) if subject.cells else self.zoom
        if surroundings.bosses():
            zoom = min(zoom, BOSS_ZOOM)
        return Camera(
            self.x + (subject.x - self.x) * FOLLOW,
            self.y + (subject.y - self.y) * FOLLOW,
            self.zoom + (zoom - self.zoom) * ZOOM_FOLLOW,
        )

    def aim(self, subject: Subject, pointer: Point) -> Point:
        """Returns the way from the subject to a pointer, given from the middle of the view."""
        return Point(
            self.x + pointer.x / self.zoom - subject.x, self.y + pointer.y / self.zoom - subject.y
        )


class CameraRig:
    """The camera at the last two steps, and how far the player has zoomed in."""

    def __init__(self, subject: Subject) -> None:
        self.user_zoom = 1.0  # times the zoom that every contestant has
        self.cut_to(subject)

    def cut_to(self, subject: Subject) -> None:
        self.now = self.before = Camera.on(subject)

    def follow(self, subject: Subject, surroundings: Surroundings, steps: int) -> None:
        self.before = self.now
        for _ in range(steps):
            self.now = self.now.following(subject, surroundings)

    def zoom_by(self, notches: float) -> None:
        """Changes the player's zoom, but never out beyond the view that every contestant has."""
        self.user_zoom = clamp(self.user_zoom * ZOOM_NOTCH**notches, 1, MAX_USER_ZOOM)

    def aim(self, subject: Subject, pointer: Point) -> Point:
        """Returns the aim by the last step's camera, so that the frame rate changes no round."""
        return self.now._replace(zoom=self.now.zoom * self.user_zoom).aim(subject, pointer)


def _zoom_on(subject: Subject) -> float:
    x, y = subject.x, subject.y
    reaches = [max(abs(cell.x - x), abs(cell.y - y)) + cell.radius for cell in subject.cells]
    zoom = zoom_for(max(subject.size, START_RADIUS))
    return max(MIN_ZOOM, min(zoom, WIDEST_SPREAD / max(reaches, default=1)))
