"""Counts what a player would see go wrong in their frames: their cell jumps, or others freeze."""

from collections import deque

from eatgrow.protocol.bodies import CellState
from eatgrow.protocol.frame import Frame
from eatgrow.rules.geometry import depth_in, gap
from eatgrow.rules.tempo import ARENA

JUMP = 0.25  # of the radius; the rules' sharpest turn changes the smallest cell's stride by 0.1
STILL = 0.05  # world units in a step
LONGEST_STILL = ARENA.steps(0.15)
LAST_MOMENT = ARENA.steps(0.2)  # This long before it is eaten, a cell is drawn back to its eater.
MINUTE = ARENA.steps(60)


class Smoothness:
    """Takes each frame that one seat is shown."""

    def __init__(self, seat: int) -> None:
        self.jumps = self.freezes = 0
        self.steps_alive = self.steps_in_company = 0
        self._seat = seat
        self._places: dict[tuple[int, int], complex] = {}  # in the frame before
        self._strides: dict[tuple[int, int], complex] = {}
        self._still_for = 0
        self._jumped: deque[set[tuple[int, int]]] = deque()  # the cells, in each recent frame

    def see(self, frame: Frame) -> None:
        places = {cell.key: complex(cell.x, cell.y) for cell in frame.cells()}
        strides = {key: at - self._places[key] for key, at in places.items() if key in self._places}
        self._look_for_jump(frame, strides)
        self._look_for_freeze([abs(way) for key, way in strides.items() if key[0] != self._seat])
        self._places, self._strides = places, strides

    def _look_for_jump(self, frame: Frame, strides: dict[tuple[int, int], complex]) -> None:
        """A jump is a stride that differs from the one before, so its end counts as another."""
        own = frame.contestants[self._seat].cells
        self.steps_alive += bool(own)
        before = self._strides
        moved = [cell for cell in own if cell.key in before]
        jumped = [c for c in moved if abs(strides[c.key] - before[c.key]) > JUMP * c.radius]
        self._jumped.append({cell.key for cell in jumped if not _collides(cell, own, frame)})
        if len(self._jumped) > LAST_MOMENT:
            self.jumps += bool(self._jumped.popleft() & strides.keys())

    def _look_for_freeze(self, strides: list[float]) -> None:
        self.steps_in_company += bool(strides)
        self._still_for = self._still_for + 1 if strides and max(strides) < STILL else 0
        self.freezes += self._still_for == LONGEST_STILL + 1


def _collides(cell: CellState, own: list[CellState], frame: Frame) -> bool:
    at_wall = depth_in(cell, frame.bounds) < cell.radius
    return at_wall or any(gap(cell, other) < 0 for other in own if other is not cell)
