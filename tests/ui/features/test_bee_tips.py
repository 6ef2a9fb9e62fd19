import pytest

from eatgrow.rules.beasts.bestiary import spawn_beast
from eatgrow.rules.geometry import Circle
from eatgrow.ui.features.levels.bee_tips import BeeTips
from tests.shortcuts import click_through


@pytest.mark.parametrize(("size", "ready"), [(40, False), (90, True)])
def test_a_player_is_big_enough_only_for_the_biggest_bee(game, size, ready):
    click_through(game, "levels", "level_1", "start")
    spawn_beast(game.world, "bumblebee", Circle(1800, 1800, 20))
    game.player.largest.set_mass(size**2)
    game.wait(0.2, 10)
    attempt = game.screen.attempt
    big_enough = BeeTips(attempt).hints()[0]
    assert big_enough.due(attempt.frame.contestants[attempt.seat]) == ready
