import pytest

from eatgrow.ui.field.stepper import Stepper
from eatgrow.ui.render.ticker import Ticker


@pytest.mark.parametrize("fps", [30, 60, 144])
def test_a_second_is_eighty_steps_at_any_frame_rate(fps):
    stepper = Stepper()
    assert sum(stepper.steps_due(1 / fps) for _ in range(fps * 60)) == 80 * 60


def test_positions_are_drawn_between_steps():
    stepper = Stepper()
    assert stepper.steps_due(1.25 / 80) == 1
    assert stepper.between(10, 14) == pytest.approx(11)


@pytest.mark.parametrize(
    ("display", "limit", "frames"),
    [(60, 0, 60), (144, 0, 144), (59.94, 0, 59.94), (144, 60, 60), (60, 120, 60), (60, 30, 30)],
)
def test_frames_keep_to_the_display_or_the_limit(qapp, clock, display, limit, frames):
    ticker = Ticker(clock.monotonic)
    ticker.set_refresh_rate(display)
    ticker.set_limit(limit)
    ticker.tick()
    for _ in range(1000):
        clock.advance(ticker.wait_ms / 1000 + 0.0002)  # a timer is always a little late
        ticker.tick()
    assert 1000 / clock.monotonic() == pytest.approx(frames, abs=0.05)


def test_the_frames_after_a_stall_are_not_hurried(qapp, clock):
    ticker = Ticker(clock.monotonic)
    clock.advance(0.2)
    ticker.tick()
    assert ticker.wait_ms == 17


def test_the_limit_in_settings_slows_the_frames(game):
    game.click("settings")
    for _ in range(3):
        game.click("frame_limit")
    game.click("close", then_wait=1)
    game.frame(0.1)
    assert (game.account.profile.frame_limit, game.game.director.ticker.wait_ms) == (30, 33)


def test_a_stall_is_not_caught_up_in_full(qapp, clock):
    frames, ticker = [], Ticker(clock.monotonic)
    ticker.frame.connect(frames.append)
    clock.advance(600)
    ticker.tick()
    assert frames == [0.25]


def test_chores_are_given_the_time_of_several_frames(qapp, clock):
    chores, ticker = [], Ticker(clock.monotonic)
    ticker.chores_due.connect(chores.append)
    for _ in range(7):
        clock.advance(0.04)
        ticker.tick()
    assert chores == pytest.approx([0.12, 0.12])
