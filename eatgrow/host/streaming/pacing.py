"""Keeps what one computer is sent within a budget, by sending distant contestants less often."""

from collections.abc import Sequence

from eatgrow.host.streaming.entries import ContestantEntry
from eatgrow.protocol.bodies import ContestantState
from eatgrow.protocol.streaming.messages import STEPS_PER_SNAPSHOT
from eatgrow.rules.tempo import ARENA

BYTES_A_SECOND = 7000  # This leaves room under 8 kB for bursts, and for the framing.
NEAREST_BYTES = 40  # So much of the nearest goes in every snapshot, whatever the budget.
LONGEST_PERIOD = 4  # snapshots; a crowd that needs more goes over the budget
MEMORY = 0.9  # the share of the average that a snapshot leaves as it was


class Pacer:
    def __init__(self) -> None:
        self._turns: list[list[int]] = [[]]  # the ids to send in each snapshot of a period
        self._paced_bytes = 0.0  # in an average snapshot
        self._other_bytes = 0.0

    @property
    def is_crowded(self) -> bool:
        return len(self._turns) > 1

    def due(self, snapshot_number: int) -> list[int]:
        return self._turns[snapshot_number % len(self._turns)]

    def plan(
        self, others: list[ContestantEntry], viewers: Sequence[ContestantState], steps: int
    ) -> None:
        """The nearest are in every snapshot, as far as the budget goes, and the rest take turns."""
        spare = BYTES_A_SECOND * max(steps, STEPS_PER_SNAPSHOT) / ARENA.rate - self._other_bytes
        self._paced_bytes = total = sum([len(each.gazing) for each in others])
        if total <= spare:
            self._turns = [[each.id for each in others]]
            return
        period = 2 if total / 2 + NEAREST_BYTES < spare else LONGEST_PERIOD
        room = max(NEAREST_BYTES, (spare - total / period) * period / (period - 1))
        self._turns, self._paced_bytes = [[] for _ in range(period)], 0
        for each in _nearest_first(others, viewers):
            room -= len(each.gazing)
            for turn in self._turns if room >= 0 else (self._turns[each.id % period],):
                turn.append(each.id)
                self._paced_bytes += len(each.gazing) / period

    def note_sent(self, size: int) -> None:
        """Takes the size of everything that was sent for a snapshot."""
        self._other_bytes += (size - self._paced_bytes - self._other_bytes) * (1 - MEMORY)


def _nearest_first(
    others: list[ContestantEntry], viewers: Sequence[ContestantState]
) -> list[ContestantEntry]:
    """It goes by their nearest edges, as a giant matters before its centre is near."""
    each_viewer = [
        [max(e.left - x, x - e.right, e.top - y, y - e.bottom) for e in others]
        for x, y in [(viewer.x, viewer.y) for viewer in viewers]
    ]
    gaps = list(map(min, *each_viewer)) if each_viewer[1:] else each_viewer[0]
    return [others[n] for n in sorted(range(len(others)), key=gaps.__getitem__)]
