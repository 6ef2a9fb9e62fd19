"""How much of the field a contestant may see. The host decides it, whatever the client's window.

It is a little more than any camera of `ui/field/camera.py` can show, and a test holds that.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from eatgrow.protocol.bodies import ContestantState
from eatgrow.protocol.frame import Frame
from eatgrow.protocol.streaming.messages import MOST_STEPS_PER_SNAPSHOT
from eatgrow.rules.arena.bodies import START_RADIUS, START_SPEED, speed_of
from eatgrow.rules.arena.eating import EAT_RATIO
from eatgrow.rules.arena.sight import zoom_for
from eatgrow.rules.geometry import Box, Circle, overlaps_box
from eatgrow.rules.modes.spooks import SPOOK_SPEED
from eatgrow.rules.tempo import ARENA

# These are in interface units.
ACROSS, DOWN = 956, 400  # from the middle of a 21:9 window to its edges
NARROW_ACROSS = 533  # and to the side of a 4:3 window
SPLIT_SCREEN_DOWN = 500  # Half of a split screen is drawn smaller, and so shows more.
LEAD = 0.28  # of the way down: how far a camera looks ahead
WIDEST_SPREAD = 370
ARROW_RANGE = 260  # An arrow warns of a threat that is this far beyond the view.

FROM_SIDE, FROM_END = 1.76, 1.88  # how far a view reaches from a wall, in halves of itself
BOSS_ZOOM = 0.4
AHEAD_SECONDS = 0.3  # A client predicts its own cells about this far ahead of the rest.
SURVEY_EVERY = 4  # snapshots; in darkness, what is in sight is worked out for every one
SURVEY_SECONDS = (SURVEY_EVERY - 1) * MOST_STEPS_PER_SNAPSHOT * ARENA.step_seconds
# The shares of the way that are left after a step. A camera closes in faster than this.
ZOOM_LAG, LEAD_LAG, EDGE_LAG = 0.965, 0.975, 0.86


class Sight(NamedTuple):
    view: Box  # whatever its camera could show
    warned: Box  # and wherever an arrow could point to a threat
    smallest: float  # Only a cell with a greater radius is a threat.
    light: Circle | None  # in darkness, the only part of the field that is drawn
    surely_in_view: Box  # No arrow points to a threat in here, so darkness hides it.

    def shows(self, x: float, y: float, reach: float, is_threat: bool = False) -> bool:
        if light := self.light:
            if math.hypot(x - light.x, y - light.y) < light.radius + reach:
                return True
            if not is_threat or overlaps_box(Circle(x, y, reach), self.surely_in_view):
                return False
        left, top, right, bottom = self.warned if is_threat else self.view
        return left - reach < x < right + reach and top - reach < y < bottom + reach


class Lookout:
    """Follows one contestant. Its sight widens at once, and narrows more slowly than a camera."""

    def __init__(self, down: float) -> None:
        self._down = down
        self._age = 0
        self._zoom, self._lead = 1.0, (0.0, 0.0)
        self._view: Box | None = None
        self._was_alive = False

    def sight(self, subject: ContestantState, frame: Frame, has_boss: bool) -> Sight:
        steps = frame.age - self._age
        if steps > SURVEY_EVERY * MOST_STEPS_PER_SNAPSHOT or (
            subject.cells and not self._was_alive
        ):
            self._view = None  # The camera cuts.
        self._age, self._was_alive = frame.age, bool(subject.cells)
        size, smallest = subject.size, math.inf
        if subject.cells:  # A camera keeps its zoom while it has no cell to follow.
            zoom, smallest = _zoom_of(subject), min([cell.radius for cell in subject.cells])
            self._zoom = min(zoom, zoom + (self._zoom - zoom) * ZOOM_LAG**steps)
        if has_boss:
            self._zoom = min(self._zoom, BOSS_ZOOM)
        speed = speed_of(smallest) if subject.cells else SPOOK_SPEED
        slack = AHEAD_SECONDS * speed + SURVEY_SECONDS * (speed + START_SPEED)
        self._view = view = self._trailed(self._box(subject, frame, has_boss, slack, steps), steps)
        reach, sight = ARROW_RANGE / self._zoom, frame.field.sight
        warned = Box(view.left - reach, view.top - reach, view.right + reach, view.bottom + reach)
        light = (
            None
            if sight is None
            else Circle(subject.x, subject.y, sight + size + AHEAD_SECONDS * speed)
        )
        if light:  # Nobody comes out of the dark for being nearly a threat.
            smallest *= EAT_RATIO
        x, y = subject.x, subject.y
        across, down = NARROW_ACROSS / self._zoom, (1 - LEAD) * DOWN / self._zoom
        return Sight(view, warned, smallest, light, Box(x - across, y - down, x + across, y + down))

    def _box(
        self, subject: ContestantState, frame: Frame, has_boss: bool, slack: float, steps: int
    ) -> Box:
        across, down = ACROSS / self._zoom, self._down / self._zoom
        # To frame a boss, a camera may leave its subject at the very edge.
        x, y = (across, down) if has_boss else (LEAD * down, LEAD * down)
        lag, (last_x, last_y) = LEAD_LAG**steps, self._lead
        self._lead = x, y = max(x, x + (last_x - x) * lag), max(y, y + (last_y - y) * lag)
        left, top, right, bottom = frame.bounds
        return Box(
            min(subject.x - across - x - slack, right - FROM_SIDE * across),
            min(subject.y - down - y - slack, bottom - FROM_END * down),
            max(subject.x + across + x + slack, left + FROM_SIDE * across),
            max(subject.y + down + y + slack, top + FROM_END * down),
        )

    def _trailed(self, box: Box, steps: int) -> Box:
        """A camera takes a moment to follow when the centre jumps, as when a piece is eaten."""
        if not (last := self._view):
            return box
        lag, (left, top, right, bottom) = EDGE_LAG**steps, box
        return Box(
            min(left, left + (last.left - left) * lag),
            min(top, top + (last.top - top) * lag),
            max(right, right + (last.right - right) * lag),
            max(bottom, bottom + (last.bottom - bottom) * lag),
        )


class Lookouts:
    """They outlive a feed, as a client's camera outlives a reconnection."""

    def __init__(self) -> None:
        self._each: dict[tuple[int, float], Lookout] = {}

    def sights(self, viewers: Sequence[int], frame: Frame, has_boss: bool) -> list[Sight]:
        down, sights = SPLIT_SCREEN_DOWN if len(viewers) > 1 else DOWN, []
        for who in viewers:
            if (who, down) not in self._each:
                self._each[who, down] = Lookout(down)
            sights.append(self._each[who, down].sight(frame.contestants[who], frame, has_boss))
        return sights


def _zoom_of(subject: ContestantState) -> float:
    x, y = subject.x, subject.y
    spread = max([max(abs(c.x - x), abs(c.y - y)) + c.radius for c in subject.cells])
    return min(zoom_for(max(subject.size, START_RADIUS)), WIDEST_SPREAD / spread)
