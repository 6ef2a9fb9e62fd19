"""An attempt settles by itself, with no screen to ask for it."""

import pytest

from eatgrow.protocol.contests import Arena


@pytest.fixture
def attempt(game):
    attempt = game.stage.rounds.begin(Arena("easy"))
    attempt.stake_life()
    return attempt


def test_the_last_step_pays_once_and_keeps_the_replay(game, attempt):
    world = attempt.source.host.world
    world.roster[attempt.seat].largest.set_mass(200**2)
    world.age = 180 * 60 - 1
    attempt.step()
    assert attempt.finished and attempt.recording
    attempt.finish()
    profile = game.account.profile
    assert (profile.totals["wins"], profile.totals["xp"], profile.lives) == (1, 50 + 25, 5)


@pytest.mark.parametrize(("shown", "lives"), [(False, 5), (True, 4)])
def test_a_fault_returns_the_life_until_the_results_are_shown(game, attempt, shown, lives):
    attempt.give_up()
    assert game.account.profile.totals["rounds"] == 1
    if shown:
        attempt.end_refunds()
    attempt.refund()
    assert game.account.lives.count == lives
