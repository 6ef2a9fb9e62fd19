"""Spreads slow drawing over frames: one queue of jobs, with one budget of time for each frame."""

from collections.abc import Callable, Iterator
from weakref import WeakSet

from shiboken6 import isValid

BUDGET = 0.005  # seconds of a frame
BUDGET_IN_PLAY = 0.0015  # A moving world needs most of the frame for itself.

# A job is a generator that draws a little in each step. It yields the minimum cost of the step in
# seconds, which limits the steps of a frame even on a clock that stands still.
Job = Iterator[float]


class DrawQueue:
    """Jobs take turns, a step each. An owner has one job at most, which ends if Qt deletes it."""

    def __init__(self, monotonic: Callable[[], float]) -> None:
        self._monotonic = monotonic
        self._jobs: dict[object, Job] = {}  # by owner, in the order of their turns
        self._urgent: WeakSet[Job] = WeakSet()  # No other job gets a turn until these end.
        self._budget_spent = False

    def __contains__(self, owner: object) -> bool:
        return owner in self._jobs

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    def add(self, owner: object, job: Job, urgent: bool = False) -> None:
        """The job replaces any that the owner had. It is `urgent` if the player waits for it."""
        self._jobs[owner] = job
        if urgent:
            self._urgent.add(job)

    def cancel(self, owner: object) -> None:
        self._jobs.pop(owner, None)

    def skip_frame_budget(self) -> None:
        """Give the coming frame's time to other slow work, such as building a popup."""
        self._budget_spent = True

    def work(self, budget: float) -> None:
        """Take steps until the frame's budget is overdrawn, and so one step at least."""
        left, self._budget_spent = 0 if self._budget_spent else budget, False
        while self._jobs and left >= 0:
            left -= self._take_step()

    def finish_urgent(self) -> None:
        """Finish all that the player is waiting for, however long that takes."""
        while any(job in self._urgent for job in self._jobs.values()):
            self._take_step()

    def _take_step(self) -> float:
        """Return the seconds that it is charged."""
        owner = max(self._jobs, key=lambda each: self._jobs[each] in self._urgent)
        job = self._jobs[owner] = self._jobs.pop(owner)  # It goes to the back of the line.
        began = self._monotonic()
        cost = next(job, None) if isValid(owner) else None
        if cost is None and self._jobs.get(owner) is job:
            del self._jobs[owner]
        return max(cost or 0, self._monotonic() - began)
