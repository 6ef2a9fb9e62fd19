"""Keeps what one computer is sent within a budget, by sending distant contestants less often."""

from collections.abc import Sequence

from eatgrow.host.streaming.entries import REPEATS, ContestantEntry
from eatgrow.protocol.bodies import ContestantState
from eatgrow.protocol.streaming.messages import STEPS_PER_SNAPSHOT
from eatgrow.rules.tempo import ARENA

BYTES_A_SECOND = 7400
SNAPSHOT_BYTES = BYTES_A_SECOND * STEPS_PER_SNAPSHOT / ARENA.rate
NEAREST_BYTES = 40  # So much of the nearest goes in every snapshot, whatever the budget.
LONGEST_PERIOD = 4  # snapshots; a crowd that needs more goes over the budget
MEMORY = 0.9  # the share of the average that a snapshot leaves as it was


class Pacer:
    def __init__(self) -> None:
        self.is_crowded = False
        self._other_bytes = 0.0  # the average of all that is not paced
        self._paced_bytes = 0

    def due(
        self, others: list[ContestantEntry], viewers: Sequence[ContestantState], turn: int
    ) -> list[ContestantEntry]:
        """Returns those to send in this snapshot. In a crowd, the nearest come first."""
        spare = SNAPSHOT_BYTES - self._other_bytes
        self._paced_bytes = total = sum([len(each.gazing) for each in others])
        self.is_crowded = total > spare
        if not self.is_crowded:
            return others
        period = 2 if total / 2 + NEAREST_BYTES < spare else LONGEST_PERIOD
        near = max(NEAREST_BYTES, (spare - total / period) * period / (period - 1))
        due, self._paced_bytes = [], 0
        for each in _nearest_first(others, viewers):
            near -= len(each.gazing)
            if near >= 0 or (turn + each.state.id) % period == 0:
                self._paced_bytes += len(each.gazing)
                due.append(each)
            elif each.same_for < REPEATS - 1:  # A split or a lost piece cannot wait.
                due.append(each)
        return due

    def note_sent(self, size: int) -> None:
        """Takes the size of everything that was sent for this snapshot."""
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
