"""The road on the menu, in its popup and on the results."""

import shutil

import pytest
from PySide6.QtCore import Qt

from eatgrow.audio.sounds import Sound
from eatgrow.rules.economy.road import MARKS
from eatgrow.rules.economy.shop import ROAD
from eatgrow.ui.input.pads import PadButton
from tests.profile.test_road import CREDIT, OLD_FILE
from tests.shortcuts import click_through, win_classic


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_results_show_the_steps_taken_once_and_wear_their_looks(game, heard, reduced_motion):
    game.set_profile(reduced_motion=reduced_motion)
    game.click("play")
    win_classic(game)
    game.wait(3, fps=5)
    shown = {"+185 XP", "Win +130   Growth +55", "New looks: Berry, Paws", "Step 3"}
    assert shown <= set(game.texts())
    game.click("wear")
    assert game.account.profile.worn == {"skin": "berry", "trail": "paws"}
    fanfares = heard.count(Sound.LEVEL_UP)
    game.click("end_round")
    assert shown <= set(game.texts()) and game.label("wear") == "In Use"
    assert heard.count(Sound.LEVEL_UP) == fanfares > 0
    game.click("menu")
    assert not any("new look" in text for text in game.texts())


def test_a_step_that_no_results_showed_is_told_on_the_menu_until_the_road_is_opened(game):
    game.set_profile(totals={"xp": MARKS[2]})
    game.wait(0.1)
    assert "You have 2 new looks!" in game.texts()
    click_through(game, "road", "close")
    assert not any("new look" in text for text in game.texts())


def test_a_returning_player_is_welcomed_once(launch, folder):
    folder.mkdir()
    shutil.copy(OLD_FILE, folder / "profile.json")
    for welcomed in (True, False):
        game = launch()
        game.click("claim")
        assert any("earned" in text for text in game.texts()) == welcomed
        game.click("road")
        assert any(f"has earned {CREDIT:,} XP" in text for text in game.texts()) == welcomed


def test_keys_pad_and_wheel_travel_the_road_and_wear_only_what_is_reached(game):
    last = len(ROAD) // 5
    game.set_profile(totals={"xp": MARKS[last]})
    game.click("road")
    for key in (Qt.Key.Key_Tab, Qt.Key.Key_Right, Qt.Key.Key_Return):
        game.key(key, then_wait=0.1)
    assert (game.focused(), game.account.profile.worn) == (ROAD[last].key, {})
    assert "wear" not in game.buttons()
    pad = game.plug_pad()
    for button in (PadButton.LEFT, PadButton.LEFT, PadButton.A):
        game.tap_pad(pad, button, then_wait=0.1)
    assert game.account.profile.worn == {"skin": ROAD[last - 2].key}
    for _ in range(6):
        game.turn_wheel(-1)
    assert "phoenix" in game.buttons()


def test_a_step_that_a_mission_brings_is_announced_during_the_round(arena):
    arena.set_profile(totals={"xp": MARKS[1] - 1})
    arena.player.tally.pieces_eaten = 2
    arena.wait(0.6, fps=5)
    arena.features.toast.tick(4)  # The mission's own message comes first.
    assert arena.screen.in_play and arena.features.toast.name.text == "New skin: Berry"
