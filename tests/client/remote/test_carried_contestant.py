"""Look-ahead places other cells from their samples alone."""

import pytest

from eatgrow.client.remote.clock import PlaybackClock
from eatgrow.client.remote.known_world import KnownWorld
from eatgrow.client.remote.look_ahead import LookAhead
from eatgrow.protocol.bodies import ContestantState, Identity
from eatgrow.protocol.frame import Field
from eatgrow.protocol.streaming.contestants import SentCell
from eatgrow.protocol.update import FoodChange, Update

FIELD, LEAD = Field(6000, 180, [], [], None), 10


class Guest:
    """It has the seat 0, and is told of the rival 1."""

    def __init__(self):
        self.world, self.look_ahead = KnownWorld(FIELD, [0]), LookAhead(FIELD, [0])
        self.world.set_cast(
            tuple(Identity(n, "", 0, "", "", None, not n, False, frozenset()) for n in range(2))
        )

    def hear(self, age, places, pace=0):
        cells = [SentCell(x, 500, 30, x, 500, 1, n, pace + 0j, False) for n, x in places.items()]
        rival = ContestantState(1, 0, 0, 900, cells, False, False, None)
        self.world.add(age, [rival], (), (), is_settled=False)

    def drawn(self, age):
        frame, clock = self.world.frame_at(age, for_look_ahead=True), PlaybackClock(age, 999, False)
        update = Update(frame, [], FoodChange([], []))
        frame = self.look_ahead.apply(update, self.world, clock, age + LEAD, []).frame
        return {cell.id: cell.x for cell in frame.cells()}


def test_a_rival_who_went_and_came_back_between_two_frames_is_drawn_afresh():
    guest = Guest()
    guest.hear(0, {1: 1000})
    assert guest.drawn(0) == {1: 1000}
    guest.world.add(3, (), (), [1], is_settled=True)
    guest.world.forget_the_gone(100)
    guest.hear(102, {2: 3000})
    assert guest.drawn(102) == {2: 3000}


def test_a_half_comes_out_of_the_cell_where_that_is_drawn():
    guest = Guest()
    for age in range(0, 150, 3):
        guest.hear(age, {1: 1000 + 5 * age}, pace=5)
        *_, before = (guest.drawn(age + step) for step in range(3))
    for age in (150, 153):
        guest.hear(age, {1: 1000 + 5 * age, 2: 1000 + 5 * age}, pace=5)
    assert before[1] == pytest.approx(1000 + 5 * (149 + LEAD), abs=2)
    assert guest.drawn(150)[2] == pytest.approx(before[1] + 5, abs=2)
