"""The player of a replay, shown as a ghost beside the player of a live round."""

from typing import NamedTuple

from eatgrow.client.replays.replay import Replay
from eatgrow.client.replays.source import ReplaySource
from eatgrow.protocol.frame import Frame
from eatgrow.protocol.replay_format import STEPS_PER_SAMPLE
from eatgrow.rules.arena.movement import MAX_PIECES
from eatgrow.rules.arena.progress import Progress
from eatgrow.rules.geometry import Circle

MAX_STEPPED = 10  # Beyond this many samples, seeking is faster than stepping.


class Lead(NamedTuple):
    amount: int  # it is negative while the ghost is ahead
    measures_progress: bool  # whether the amount counts progress towards the goal, and not size


class Ghost:
    def __init__(self, replay: Replay) -> None:
        self._source = source = ReplaySource(replay)
        self._seat = min(source.frame.players, default=0)
        self.name = source.frame.cast[self._seat].name
        self._recent = {0: source.frame}  # by the index of the sample

    def pieces(self, age: float) -> dict[int, Circle]:
        """Returns its cells by id, at a moment in steps. It has none once its run has ended."""
        index, share = divmod(age / STEPS_PER_SAMPLE, 1)
        before, after = (self._cells(int(index) + turn) for turn in (0, 1))
        if index >= self._source.length:
            return {}
        for number in before.keys() & after.keys():
            piece, later = before[number], after[number]
            piece.x += (later.x - piece.x) * share
            piece.y += (later.y - piece.y) * share
        return before

    def lead(self, age: int, size: float, progress: Progress | None) -> Lead:
        """Compares a player's progress, if it is given and differs, and otherwise their size."""
        frame = self._frame(age // STEPS_PER_SAMPLE)
        if progress and frame.progress and progress.done != frame.progress.done:
            return Lead(progress.done - frame.progress.done, measures_progress=True)
        theirs = sum(each.size for each in frame.contestants if each.id == self._seat)
        return Lead(int(size) - int(theirs), measures_progress=False)

    def _cells(self, index: int) -> dict[int, Circle]:
        own = self._frame(index).contestants[self._seat : self._seat + 1]
        return {c.id: Circle(c.x, c.y, c.radius) for each in own for c in each.cells[:MAX_PIECES]}

    def _frame(self, index: int) -> Frame:
        source = self._source
        index = min(index, source.length - 1)
        if index not in self._recent:
            if not 0 < index - source.index <= MAX_STEPPED:
                source.seek(index)
            while source.index < min(index, source.length - 1):
                source.step()
            self._recent = {n: kept for n, kept in self._recent.items() if abs(n - index) < 3}
            self._recent[index] = source.frame
        return self._recent[index]
