"""The person of a replay, to run beside the one of a round."""

import math
from typing import NamedTuple

from eatgrow.client.replays.replay import Replay
from eatgrow.protocol.blocks import Unreadable
from eatgrow.protocol.replay_format import GRAIN, RADIUS_GRAIN, STEPS_PER_SAMPLE, Sample
from eatgrow.rules.arena.bodies import Contestant
from eatgrow.rules.arena.frame import Frame
from eatgrow.rules.arena.movement import MOST_PIECES
from eatgrow.rules.geometry import Circle
from eatgrow.rules.text import without_harm


class Lead(NamedTuple):
    amount: int  # below zero where the ghost is ahead
    in_goal: bool  # otherwise in size


class Ghost:
    def __init__(self, replay: Replay) -> None:
        self._replay = replay
        self.name = without_harm(replay.setting.cast[0].name)
        self._last = replay.length - 1
        self._kept: dict[int, Sample] = {}

    def pieces(self, age: float) -> dict[int, Circle]:
        """By id, at a moment in steps. There are none once its run has ended."""
        index, share = divmod(age / STEPS_PER_SAMPLE, 1)
        before, after = (_pieces(self._sample(int(index) + turn)) for turn in (0, 1))
        if index > self._last:
            return {}
        for number in before.keys() & after.keys():
            piece, later = before[number], after[number]
            piece.x += (later.x - piece.x) * share
            piece.y += (later.y - piece.y) * share
        return before

    def lead(self, frame: Frame, player: Contestant, by_goal: bool) -> Lead:
        """Towards the goal if one of them is nearer to it, and otherwise in size."""
        sample = self._sample(frame.age // STEPS_PER_SAMPLE)
        theirs = sample.progress
        if by_goal and frame.progress and theirs and frame.progress.done != theirs[0]:
            return Lead(frame.progress.done - theirs[0], in_goal=True)
        size = math.hypot(*(piece.radius for piece in _pieces(sample).values()))
        return Lead(int(player.size) - int(size), in_goal=False)

    def _sample(self, index: int) -> Sample:
        index = min(index, self._last)
        if index not in self._kept:
            try:
                sample = self._replay.sample(index)
            except Unreadable:  # its run ends at the last sample that was sound
                self._last = max((kept for kept in self._kept if kept < index), default=0)
                return self._sample(index)
            self._kept = {n: kept for n, kept in self._kept.items() if abs(n - index) < 3}
            self._kept[index] = sample
        return self._kept[index]


def _pieces(sample: Sample) -> dict[int, Circle]:
    owners, numbers, xs, ys, radii = sample.cells
    return {
        numbers[n]: Circle(xs[n] / GRAIN, ys[n] / GRAIN, radii[n] / RADIUS_GRAIN)
        for n in range(min(owners.count(0), MOST_PIECES))  # the person's come first
    }
