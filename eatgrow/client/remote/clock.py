"""Decides which moment of the host's round is drawn. It tells time only by counting steps."""

from collections import deque

from eatgrow.protocol.streaming.messages import STEPS_PER_SNAPSHOT
from eatgrow.rules.geometry import clamp
from eatgrow.rules.tempo import ARENA

WINDOW = 40  # The delay follows the timing of this many snapshots.
SPARE = 0.5  # steps
LOSS_MEMORY = ARENA.steps(5)  # For this long after a loss, a watcher waits a snapshot more.
MOST_AHEAD = ARENA.steps(0.2)  # of the newest that has come; there it waits
MOST_BEHIND = ARENA.steps(0.5)  # From further behind, it jumps.
BUNCH = 4  # So many snapshots with no step between them mean that this computer has stalled.
EASING, SLOWEST, FASTEST = 0.04, 0.5, 1.25


class PlaybackClock:
    """It stays just far enough behind the snapshots that the next has nearly always come."""

    def __init__(self, time: float, time_limit: int, is_watcher: bool) -> None:
        """A player needs news soon, and is shown the cells by `LookAhead`, which bridges a loss."""
        self._time_limit, self._is_watcher = time_limit, is_watcher
        self.time = time  # in steps; it never goes back
        self.newest = age = int(time)  # the latest age of which anything has come
        self.end: int | None = None
        self._steps = 0
        self._leads: deque[int] = deque(maxlen=WINDOW)  # each snapshot's age, less `_steps` then
        self._lead: float | None = None  # what `time` should be, less `_steps`
        self._last_snapshot = age
        self._bunched = 0
        self._lost_at = -LOSS_MEMORY

    def note(self, age: int) -> None:
        self.newest = max(self.newest, age)

    def note_snapshot(self, age: int, steps_since_last: int) -> None:
        """Only datagrams tell the time, as a reliable message may have been sent again."""
        lead, leads = age - self._steps, self._leads
        self._bunched += 1
        if self._bunched >= BUNCH or (leads and lead - min(leads) > MOST_BEHIND):
            leads.clear()
        if age - self._last_snapshot > steps_since_last and leads:
            self._lost_at = self._steps
        self._last_snapshot = max(self._last_snapshot, age)
        leads.append(lead)
        late = sorted(leads)[len(leads) // 20]  # A rare straggler is not waited for.
        waits_for = 2 if self._is_watcher and self._steps - self._lost_at < LOSS_MEMORY else 1
        self._lead = late - waits_for * max(steps_since_last, STEPS_PER_SNAPSHOT) - SPARE

    def step(self) -> None:
        self._steps, self._bunched = self._steps + 1, 0
        time = self.time + 1
        if self._lead is not None:
            behind = self._steps + self._lead - time
            if behind > MOST_BEHIND:
                time += behind
            elif abs(behind) > SPARE:
                time += clamp(behind * EASING, SLOWEST - 1, FASTEST - 1)
        if self.newest - time > 2 * MOST_BEHIND:
            time = self.newest
        self.time = max(self.time, min(time, self._furthest))

    @property
    def _furthest(self) -> int:
        if self.end is not None:
            return self.end
        if self._lead is None:  # The round has not begun.
            return self.newest
        return max(self.newest, min(self.newest + MOST_AHEAD, self._time_limit))
