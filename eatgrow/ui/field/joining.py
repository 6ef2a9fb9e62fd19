"""Decides when the parts of a split screen join into one view, and what that view shows."""

from collections.abc import Sequence

from eatgrow.protocol.bodies import ContestantState
from eatgrow.protocol.frame import Frame
from eatgrow.rules.geometry import Box, Circle, HasRadius
from eatgrow.rules.modes.arena_mode import FINALE
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.field.camera import Camera
from eatgrow.ui.field.framing import (
    BOSS_ZOOM,
    Size,
    box_around,
    corner_zoom,
    kept_in_field,
    moved_to_show,
    resting_zoom,
    smooth,
    spread_of,
    usual_zoom,
    zoom_to_fit,
)

# Nearness is the zoom at which everybody fits, as a share of the widest zoom of their own parts.
# The gap between these two keeps the view from flickering.
JOINS_AT, PARTS_AT = 1.0, 0.62
FINALE_JOINS_AT, FINALE_PARTS_AT = 0.62, 0.42  # The last fight is best seen as one.
PATIENCE = ARENA.steps(1)  # how long they must be near before the parts join
REST = ARENA.steps(3)  # the least time for which parts stay apart
SLIDE = ARENA.steps(0.8)
MARGINS = Box(170, 150, 170, 130)  # interface units, in which each sees what is coming
FIELD_MARGINS = Box(70, 70, 70, 70)  # The view is never wider than the field and these.
PAN = 0.1  # the share of the way that the view catches up in a step


class Joining:
    """It moves in steps, as the aim of whoever has the mouse depends on it."""

    def __init__(self, seats: Sequence[int], part_scale: float) -> None:
        """`part_scale` is the size at which a part draws the world, beside a whole window."""
        self._seats = seats
        self._part_scale = part_scale
        self.joined = False  # or on the way there
        self.camera = Camera(0, 0, 1)  # for the whole window
        self.before = self.share = 0.0  # how far they had joined at the last two steps, up to 1
        self._slid = 0  # steps
        self._near_for = 0
        self._apart_for = 0

    def follow(self, frame: Frame, window: Size) -> None:
        everybody = [frame.contestants[seat] for seat in self._seats]
        # Someone who has been eaten is nowhere until they come back, unless they are a spook.
        people = [each for each in everybody if each.cells or frame.spook_of(each.id)]
        if people and len(everybody) > 1:
            widest = min(map(usual_zoom, people))
            bodies = [Circle(each.x, each.y, spread_of(each)) for each in people]
            nearness = zoom_to_fit(box_around(bodies), window, MARGINS) / widest / self._part_scale
            self._decide(nearness, frame, all_here=len(people) == len(everybody))
            if self.joined:  # While they part, the view does not chase whoever is leaving.
                self._move_camera(self._shot(people, bodies, widest, frame, window))
        self._slid = min(SLIDE, self._slid + 1) if self.joined else max(0, self._slid - 1)
        self.before, self.share = self.share, smooth(self._slid / SLIDE)

    def _decide(self, nearness: float, frame: Frame, all_here: bool) -> None:
        late = frame.steps_left <= FINALE
        self._near_for += 1
        if nearness < (FINALE_JOINS_AT if late else JOINS_AT):
            self._near_for = 0
        if self.joined:
            self.joined, self._apart_for = nearness > (FINALE_PARTS_AT if late else PARTS_AT), 0
        else:
            self._apart_for += 1
            self.joined = all_here and self._near_for >= PATIENCE and self._apart_for >= REST

    def _shot(
        self,
        people: list[ContestantState],
        bodies: Sequence[HasRadius],
        closest: float,
        frame: Frame,
        window: Size,
    ) -> Camera:
        theirs = box = box_around(bodies)
        if bosses := [boss for boss in frame.bosses() if boss.health]:
            closest, wider = min(closest, BOSS_ZOOM), box_around((*bodies, *bosses))
            if zoom_to_fit(wider, window, MARGINS) > PARTS_AT * closest:
                box = wider
        closest = max(corner_zoom(each, closest, window, frame.bounds) for each in people)
        zoom = resting_zoom(self.camera.zoom, zoom_to_fit(box, window, MARGINS), closest)
        field = Circle(*frame.bounds.centre, frame.bounds.width / 2)
        zoom = max(zoom, zoom_to_fit(box_around((field, *bodies)), window, FIELD_MARGINS))
        now = self.camera.zoom if self._slid else zoom
        middle = moved_to_show(box.centre, theirs, now, window, MARGINS)
        return Camera(*kept_in_field(middle, now, window, frame.bounds), zoom)

    def _move_camera(self, goal: Camera) -> None:
        self.camera = self.camera.mixed_with(goal, PAN) if self._slid else goal
