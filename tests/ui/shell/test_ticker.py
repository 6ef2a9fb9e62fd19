import pytest

from eatgrow.ui.shell.ticker import Ticker
from eatgrow.ui.world.stepper import Stepper


@pytest.mark.parametrize("fps", [30, 60, 144])
def test_a_second_is_eighty_steps_at_any_frame_rate(fps):
    stepper = Stepper()
    assert sum(stepper.steps_due(1 / fps) for _ in range(fps * 60)) == 80 * 60


def test_positions_are_drawn_between_steps():
    stepper = Stepper()
    assert stepper.steps_due(1.25 / 80) == 1
    assert stepper.between(10, 14) == pytest.approx(11)


def test_a_stall_is_not_caught_up_in_full(qapp, clock):
    frames, ticker = [], Ticker(clock.monotonic)
    ticker.frame.connect(frames.append)
    clock.advance(600)
    ticker.tick()
    assert frames == [0.25]
