"""Rules that show only when a round is played in the whole game."""

import pytest
from PySide6.QtCore import Qt

from eatgrow.audio.sounds import Sound
from eatgrow.levels.files import campaign
from tests.looks import title
from tests.shortcuts import click_through, skip_countdown


@pytest.mark.parametrize(("biggest", "fanfares"), [(0, 1), (1, 1), (2, 0)])
def test_either_persons_win_is_heard_once_and_a_bots_is_not(game, heard, biggest, fanfares):
    game.click("together")
    for key in (Qt.Key.Key_A, Qt.Key.Key_Left, Qt.Key.Key_Return):
        game.key(key, then_wait=0.1)
    skip_countdown(game)
    world = game.world
    world.contestants[biggest].largest.set_mass(300**2)
    world.age = 60 * world.seconds - 2
    game.wait(1.5)
    assert (game.round.over, heard.count(Sound.VICTORY)) == (True, fanfares)


def test_the_results_of_being_eaten_in_lights_out_show_the_size_reached(game):
    game.set_profile(level_stars=dict.fromkeys(list(campaign())[:18], 1))
    click_through(game, "levels", "level_19", "start")
    world, player = game.world, game.player
    player.largest.set_mass(120**2)
    game.wait(0.1)
    giant = world.rivals[0]
    giant.largest.x, giant.largest.y, giant.shield, player.shield = player.x, player.y, 0, 0
    giant.largest.set_mass(300**2)
    game.wait(2)
    assert title(game) == "Not This Time" and player.tally.peak_size > 119
    assert f"{int(player.tally.peak_size)} of 170" in game.texts()


def test_quitting_and_continuing_deals_the_same_mutations(launch):
    def offer_in_a_new_run(quitting):
        game = launch(mode="evolve", seed=7)
        game.click("claim", then_wait=1)
        if quitting:
            game = launch()
            click_through(game, "claim", "continue", "resume")
        game.player.largest.set_mass(45**2)
        game.wait(1)
        offer = [card.text for card in game.popup.cards]
        game.screen.attempt.finish()
        return offer

    assert offer_in_a_new_run(quitting=True) == offer_in_a_new_run(quitting=False)
