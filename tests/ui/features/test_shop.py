from collections import Counter

import pytest
from PySide6.QtCore import Qt

from eatgrow.rules.economy.shop import CATALOGUE
from tests.looks import color_at


def test_a_double_click_on_buy_charges_once_and_the_skin_is_kept(game, launch):
    game.click("shop")
    game.click("melon")
    assert game.label("take") == "Buy for 5"
    place = game.place_of("take")
    game.click(place, then_wait=0)
    game.click(place)
    assert game.label("take") == "In Use"
    profile = launch().account.profile
    assert (profile.coins, profile.owned, profile.worn) == (19_231, ["melon"], {"skin": "melon"})


def test_a_locked_ware_says_what_it_needs_and_cannot_be_bought(game):
    game.click("shop")
    game.click("monarch")
    assert {"0 of 60 stars", "0 of 30 days played", "You need 999B more coins"} <= set(game.texts())
    assert "take" not in game.buttons()


def test_every_ware_changes_the_preview(game):
    game.click("shop")
    pictures = []
    for ware in sorted(CATALOGUE, key=lambda ware: ware.kind):
        game.click(ware.kind, then_wait=0)
        game.click(ware.key, then_wait=0.3)
        preview = game.popup.preview
        assert bool(preview.trail and preview.trail.puffs) == (ware.kind == "trail")
        assert preview.cell.look.skin == (ware.key if ware.kind == "skin" else "plain")
        game.picture()  # missing art would be a Qt warning, which fails the test
        pictures.append(preview.costume)
    assert len(set(pictures)) == 24


@pytest.mark.parametrize(("skin", "dressed"), [("plain", False), ("cat", True)])
def test_classic_keeps_its_look_unless_a_skin_is_picked(game, skin, dressed):
    worn = {"skin": skin, "trail": "hearts", "world": "space"}
    game.set_profile(owned=["cat", "hearts", "space"], worn=worn)
    game.click("play")
    assert game.screen.player.isVisible() != dressed
    assert bool(game.screen.costume) == dressed
    assert game.window.backgroundBrush().color().name() == "#ffffff"


def test_an_outfit_changes_how_arena_looks_and_nothing_else(launch):
    rounds = []
    for worn in ({}, {"skin": "cat", "trail": "hearts", "world": "space"}):
        game = launch(mode="arena")
        game.set_profile(owned=list(worn.values()), worn=worn)
        game.click("claim", then_wait=3)
        game.key(Qt.Key.Key_Space)
        cells = [(cell.x, cell.y, cell.mass) for cell in game.world.cells()]
        rounds.append(
            (
                cells,
                Counter(color_at(game, x, 300) for x in range(300, 345, 5)).most_common(1)[0][0],
            )
        )
        game.screen.attempt.finish()  # or it would wait for the next launch
    assert rounds[0][0] == rounds[1][0]
    for (_, ground), usual in zip(rounds, [(230, 247, 241), (20, 26, 51)], strict=True):
        assert ground == pytest.approx(usual, abs=10)  # The ground is softly mottled.
