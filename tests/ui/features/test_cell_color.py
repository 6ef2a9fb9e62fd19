import math

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import Qt

from eatgrow.host.lineup import line_up
from eatgrow.profile.party import PARTY_HUES
from eatgrow.protocol.contests import Arena
from eatgrow.protocol.spec import Person, RoundSpec
from eatgrow.protocol.stored_spec import restore_spec, store_spec
from eatgrow.rules.modes.teams import TEAM_HUES
from eatgrow.rules.random_streams import RandomStreams
from eatgrow.rules.ranges import HUES
from eatgrow.ui.field import colors
from eatgrow.ui.field.colors import Palette
from eatgrow.ui.input.pads import PadButton
from eatgrow.ui.text.color_names import color_name
from tests.shortcuts import click_through


def swatches(game):
    return {name: each for name, each in game.buttons().items() if name.startswith("hue_")}


def test_a_color_is_free_is_saved_and_is_worn_in_a_round(game, launch):
    coins = game.account.profile.coins
    click_through(game, "shop", "hue_9")
    assert len(swatches(game)) == HUES and "Your color: Purple" in game.texts()
    assert game.popup.preview.cell.look.color == colors.HUES[9]
    game = launch()
    click_through(game, "claim", "arena", "start")
    assert (game.player.hue, game.account.profile.coins) == (9, coins)


def test_teams_keeps_the_teams_color(game):
    game.set_profile(hue=9)
    click_through(game, "arena", "teams", "start")
    assert game.player.hue == TEAM_HUES[game.player.team]


def test_choosing_a_color_under_a_skin_shows_the_plain_cell_without_taking_the_skin_off(game):
    game.set_profile(owned=["cat"], worn={"skin": "cat"})
    game.click("shop")
    assert "Colors are for the Plain skin" in game.texts()
    game.click("hue_2")
    assert (game.popup.preview.costume.skin, game.label("take")) == ("plain", "Use")
    assert game.account.profile.worn == {"skin": "cat"}


def test_the_color_blind_palette_offers_six_colors_and_keys_choose_one(game):
    game.set_profile(color_blind=True)
    game.click("shop")
    assert len(swatches(game)) == 6
    for key in (Qt.Key.Key_Tab, Qt.Key.Key_Right, Qt.Key.Key_Right, Qt.Key.Key_Return):
        game.key(key, then_wait=0.1)
    assert game.account.profile.hue == 4 and "Your color: Green" in game.texts()


@pytest.mark.parametrize(("hue", "name"), [(1, "Orange"), (2, "Yellow"), (6, "Sky Blue")])
def test_the_color_blind_palette_keeps_a_color_that_it_has(hue, name):
    assert color_name(hue, color_blind=True) == color_name(hue, color_blind=False) == name


def test_safe_colors_are_near_their_hues_and_keep_teams_and_parties_apart():
    fill = Palette(color_blind=True).fill
    for color in colors.HUES:
        assert abs(math.remainder(fill(color).hue() - Palette().fill(color).hue(), 360)) < 80
    for hues in (TEAM_HUES, PARTY_HUES, range(0, HUES, 2)):
        assert len({fill(colors.HUES[hue]).name() for hue in hues}) == len(hues)


def test_reduced_motion_keeps_the_preview_still(game):
    game.set_profile(reduced_motion=True)
    game.click("shop")
    place = game.popup.preview.cell.pos()
    game.wait(0.5, 4)
    assert game.popup.preview.cell.pos() == place


@given(st.integers(0, HUES - 1), st.integers(0, 2**32))
def test_no_rival_looks_like_the_player_in_either_palette(hue, seed):
    people = (Person(hue=hue),)
    player, *rivals = line_up(Arena("easy").setup(people), people, RandomStreams(seed))
    fill = Palette(color_blind=True).fill
    assert player.hue == hue
    for rival in rivals:
        assert (rival.hue - hue) % HUES not in (0, 1, HUES - 1)
        assert fill(colors.HUES[rival.hue]) != fill(colors.HUES[hue])


@pytest.mark.parametrize("hue", [None, 0, 9])
def test_a_stored_round_keeps_the_color(hue):
    spec = RoundSpec(Arena("easy"), 1, (Person(hue=hue),))
    assert restore_spec(store_spec(spec)) == spec


def test_a_pad_reaches_the_swatches_and_chooses_one(game):
    pad = game.plug_pad()
    game.click("shop")
    for button in (PadButton.DOWN, PadButton.DOWN, PadButton.LEFT, PadButton.LEFT, PadButton.UP):
        if not (game.focused() or "").startswith("hue_"):
            game.tap_pad(pad, button, 0.1)
    game.tap_pad(pad, PadButton.LEFT, 0.1)
    name, before = game.focused(), game.account.profile.hue
    game.tap_pad(pad, PadButton.A, 0.1)
    assert f"hue_{game.account.profile.hue}" == name != f"hue_{before}"
