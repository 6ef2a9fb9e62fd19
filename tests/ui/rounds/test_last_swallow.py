"""A win counts from the last bite, however the player leaves while it is being swallowed."""

import pytest
from PySide6.QtCore import Qt

from eatgrow.levels.files import campaign
from eatgrow.profile.progress.road import total_xp
from eatgrow.rules.beasts.bestiary import spawn_beast
from eatgrow.rules.beasts.bosses.catalogue import BOSSES
from eatgrow.rules.evolve.scales import SCALES
from eatgrow.rules.geometry import Circle
from tests.shortcuts import click_through
from tools.tour.rounds import serve_bees


def beat_boss(game):
    boss = game.world.bosses()[0]
    while boss.health:
        BOSSES[boss.kind].bitten(game.world, boss, game.player.largest)


def leave(game, button):
    attempt = game.screen.attempt
    game.wait(0.2, 20)
    assert not attempt.finished
    game.key(Qt.Key.Key_Escape)
    game.click(button)
    return attempt


@pytest.mark.parametrize(("number", "button"), [(1, "restart"), (6, "end_round")])
def test_leaving_a_level_after_the_last_bite_wins_it(game, number, button):
    game.set_profile(level_stars=dict.fromkeys(list(campaign())[: number - 1], 3))
    xp, lives = total_xp(game.account.profile), game.account.lives.count
    click_through(game, "levels", f"level_{number}", "start")
    if game.world.bosses():
        beat_boss(game)
    else:
        game.player.largest.set_mass(90**2)
        serve_bees(game)
    attempt = leave(game, button)
    assert attempt.outcome().won and len(game.account.profile.level_stars) == number
    assert total_xp(game.account.profile) == xp + attempt.ledger.xp.total() > xp
    assert game.account.lives.count == lives - (button == "restart")


@pytest.mark.parametrize("before", [0, len(SCALES) - 1])
def test_leaving_evolve_after_the_last_bite_counts_the_guardian(game, before):
    click_through(game, "evolve", "start")
    journey = game.world.journey
    journey.guardians, journey.guarded_from = before, 0
    spawn_beast(game.world, SCALES[before][0].guardian, Circle(900, 900, 150))
    beat_boss(game)
    outcome = leave(game, "end_round").outcome()
    assert (outcome.stats["guardians"], outcome.won) == (before + 1, before > 0)
