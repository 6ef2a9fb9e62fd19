from collections import Counter

import pytest
from PySide6.QtCore import Qt

from eatgrow.rules.economy.shop import CATALOGUE, KINDS, ROAD
from tests.looks import color_at
from tests.shortcuts import click_through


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


@pytest.mark.parametrize(
    ("page", "key", "needs"),
    [
        ("skin", "monarch", "You need 1T more coins"),
        ("next_page", "cookie", "300 XP to go"),
        ("trophy", "fang", "Eat Fang 3 times"),
    ],
)
def test_a_look_that_cannot_be_had_says_why(game, page, key, needs):
    click_through(game, "shop", page, key)
    assert needs in game.texts()
    assert "take" not in game.buttons()


def test_every_look_is_on_a_shelf_and_changes_the_preview(game):
    game.click("shop")
    costumes = {}
    for kind in KINDS:
        game.click(kind, then_wait=0.05)
        for _ in range(game.popup.pager.count):
            game.picture()  # missing art would be a Qt warning, which fails the test
            for tile in game.popup.tiles:
                tile.press()
                game.popup.refresh(0)
                costumes[tile.item] = game.popup.preview.costume
            game.turn_wheel(-1)
    assert len({costumes[item] for item in (*CATALOGUE, *ROAD)}) == len(CATALOGUE) + len(ROAD)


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
