"""The part of a world that is in view. It needs no Qt, so that the autopilots can have one too.

The aim is worked out from the camera, so the camera moves in steps and never by a frame's time.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple, Protocol

from eatgrow.rules.geometry import Box, Circle, HasPosition, HasRadius, Point, clamp, distance
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.field.framing import (
    BEATEN_ROOM,
    BOSS_ROOM,
    BOSS_ZOOM,
    Size,
    Subject,
    boss_shot,
    corner_zoom,
    kept_in_field,
    mix,
    smooth,
    spread_of,
    usual_zoom,
)

# These are the shares of the way that the place, the zoom and the lead catch up in a step.
FOLLOW, ZOOM_FOLLOW, LEAD_FOLLOW, BOSS_FOLLOW = 0.17, 0.04, 0.028, 0.07
LEAD = 0.14  # of the view's shorter side
FULL_LEAD_SPEED = 1.5  # world units in a step
FULL_LEAD_POINTER = 300  # interface units
CLOSING_IN = ARENA.steps(1.3)  # A beaten boss takes about this long to become a mouthful.
CLOSE_UP = 72  # the radius on screen of whoever swallows it
MOUTHFUL_REACH = 2.2  # times that radius
ZOOM_NOTCH, MAX_USER_ZOOM = 1.2, 2.5


class Boss(HasRadius, Protocol):
    @property
    def health(self) -> int: ...


class Surroundings(Protocol):
    """A frame or a live world."""

    @property
    def bounds(self) -> Box: ...

    def bosses(self) -> Sequence[Boss]: ...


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
        """Returns the plain view, with the subject in its middle."""
        return cls(subject.x, subject.y, usual_zoom(subject))

    def eased_to(self, place: HasPosition, zoom: float) -> "Camera":
        """Returns the camera one step later."""
        return Camera(
            mix(self.x, place.x, FOLLOW),
            mix(self.y, place.y, FOLLOW),
            mix(self.zoom, zoom, ZOOM_FOLLOW),
        )

    def way_to(self, pointer: Point, subject: HasPosition) -> Point:
        """Returns the way from a subject to what is under a pointer, given from the middle."""
        x, y, zoom = self
        return Point(x + pointer.x / zoom - subject.x, y + pointer.y / zoom - subject.y)

    def mixed_with(self, other: "Camera", share: float) -> "Camera":
        return Camera(*(mix(mine, its, share) for mine, its in zip(self, other, strict=True)))


class CameraRig:
    """Follows a contestant: ahead of it, back from the walls, and with any boss in view."""

    def __init__(self, subject: Subject, surroundings: Surroundings, size: Size) -> None:
        self.size = size
        self.leads = True  # Reduced motion has neither the lead nor the close-up.
        self.user_zoom = 1.0  # times the zoom that every contestant has
        self.cut_to(subject, surroundings)

    def cut_to(self, subject: Subject, surroundings: Surroundings) -> None:
        self._offset = Point(0, 0)  # from the subject to where the view would be without walls
        self._pointer: Point | None = None  # in this step, if a pointer steers
        self._since_win = 0  # steps since the last boss was beaten
        self._own = Camera.on(subject)
        if boss := _boss_to_frame(subject, surroundings):
            _, zoom = self._boss_shot(subject, boss, self._own.zoom)
            self._offset, _ = self._boss_shot(subject, boss, zoom)
            self._own = self._own._replace(zoom=zoom)
        zoom = corner_zoom(subject, self._own.zoom, self._seen, surroundings.bounds)
        self._own = Camera(*self._place(subject, zoom, surroundings.bounds), zoom)
        self.now = self.before = self._own  # at the last two steps

    def follow(self, subject: Subject, surroundings: Surroundings, steps: int = 1) -> None:
        self.before, boss = self.now, _boss_to_frame(subject, surroundings)
        for _ in range(steps):
            self._since_win = self._since_win + 1 if boss and not boss.health else 0
            self._step(subject, boss, surroundings.bounds)
        self.now, self._pointer = self._own, None

    @property
    def closes_in(self) -> bool:
        """Whether it is bringing the eater of a beaten boss to the middle."""
        return self.leads and self._since_win > 0

    def zoom_by(self, notches: float) -> None:
        """Changes the player's zoom, but never out beyond the view that every contestant has."""
        self.user_zoom = clamp(self.user_zoom * ZOOM_NOTCH**notches, 1, MAX_USER_ZOOM)

    def point(self, subject: Subject, pointer: Point) -> Point:
        """Takes this step's pointer, from the middle of the view, and returns the way to it."""
        self._pointer = pointer
        x, y, zoom = self.now
        return Camera(x, y, zoom * self.user_zoom).way_to(pointer, subject)

    @property
    def _seen(self) -> Size:
        """The size of a view that would show as much without the player's own zoom."""
        if self.user_zoom == 1:
            return self.size
        return Size(self.size.width / self.user_zoom, self.size.height / self.user_zoom)

    def _step(self, subject: Subject, boss: Boss | None, field: Box) -> None:
        own = self._own
        if boss:
            (offset, zoom), pace = self._boss_shot(subject, boss, own.zoom), BOSS_FOLLOW
        else:
            offset, zoom, pace = self._lead(subject, field), usual_zoom(subject), LEAD_FOLLOW
        zoom = corner_zoom(subject, zoom, self._seen, field) if subject.cells else own.zoom
        x, y = self._offset
        self._offset = Point(mix(x, offset.x, pace), mix(y, offset.y, pace))
        self._own = own.eased_to(self._place(subject, own.zoom, field), zoom)

    def _boss_shot(self, subject: Subject, boss: Boss, zoom: float) -> tuple[Point, float]:
        """A beaten boss is drawn shrinking towards the mouth, and the view closes in with it."""
        closest, share = min(usual_zoom(subject), BOSS_ZOOM), smooth(self._since_win / CLOSING_IN)
        if self.leads:
            close_up = CLOSE_UP / spread_of(subject) / self.user_zoom
            closest = mix(closest, max(closest, close_up), share)
        shown = Circle(
            mix(boss.x, subject.x, share),
            mix(boss.y, subject.y, share),
            mix(boss.radius, MOUTHFUL_REACH * subject.size, share),
        )
        room = BOSS_ROOM if boss.health else BEATEN_ROOM
        (x, y), zoom = boss_shot(subject, shown, zoom, closest, self.size, room)
        return Point(x / self.user_zoom, y / self.user_zoom), zoom

    def _place(self, subject: Subject, zoom: float, field: Box) -> Point:
        ahead = Point(subject.x + self._offset.x, subject.y + self._offset.y)
        kept = kept_in_field(ahead, zoom, self._seen, field)
        if not self.closes_in:
            return kept
        share = smooth(2 * self._since_win / CLOSING_IN)  # The walls hold it no longer.
        return Point(mix(kept.x, ahead.x, share), mix(kept.y, ahead.y, share))

    def _lead(self, subject: Subject, field: Box) -> Point:
        """Returns how far ahead of the subject to look."""
        if not (self.leads and subject.cells):
            return Point(0, 0)
        cell, zoom = max(subject.cells, key=lambda cell: cell.radius), self._own.zoom
        dx, dy = cell.x - cell.last_x, cell.y - cell.last_y
        speed = max(FULL_LEAD_SPEED, math.hypot(dx, dy))
        dx, dy, reach = dx / speed, dy / speed, LEAD * min(self._seen) / zoom
        if pointer := self._pointer:
            # A lead moves the cell away from the pointer, which would speed it up and so feed
            # itself. The pointer is therefore measured from where the cell would be without one.
            rest = kept_in_field(subject, zoom, self._seen, field)
            zoom *= self.user_zoom
            x, y = pointer.x + (rest.x - subject.x) * zoom, pointer.y + (rest.y - subject.y) * zoom
            reach *= clamp((x * dx + y * dy) / FULL_LEAD_POINTER, 0, 1)
        return Point(dx * reach, dy * reach)


def _boss_to_frame(subject: Subject, surroundings: Surroundings) -> Boss | None:
    if len(bosses := surroundings.bosses()) < 2:
        return bosses[0] if bosses else None
    return min(bosses, key=lambda boss: (not boss.health, distance(subject, boss)))
