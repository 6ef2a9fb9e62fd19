from itertools import combinations, pairwise

import pytest
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage

from eatgrow.audio.sounds import Sound
from eatgrow.rules.arena.bodies import Food
from eatgrow.ui.widgets.tables import Table
from tests.arenas import add_mine
from tests.looks import color_at


@pytest.fixture
def arena(launch):
    game = launch(mode="arena")
    game.click("claim", then_wait=1)
    game.move(QPointF(760, 400))
    game.wait()
    return game


def test_coins_fly_to_the_wallet_after_claim(launch, heard):
    game = launch()
    wallet = game.screen.wallet
    assert (wallet.amount.text, game.account.profile.coins) == ("0", 19_236)
    game.click("claim", then_wait=0.5)
    assert any(coin.isVisible() for coin in wallet.flying)
    game.wait(1)
    assert not any(coin.isVisible() for coin in wallet.flying)
    assert wallet.amount.text == "19.2K"
    assert heard == [Sound.POPUP, Sound.BUTTON, *[Sound.COIN] * 10]


def test_both_hearts_beat_when_a_life_returns(game, heard, clock):
    game.click("lives")
    game.click("use_life")
    clock.jump(20)
    game.wait(0.15)
    assert game.stage.lives_widget.swell > 1.05 and game.popup.heart.scale() > 1.05
    game.wait(1)
    assert game.stage.lives_widget.swell == game.popup.heart.scale() == 1
    assert heard.count(Sound.LIFE) == 1


def test_screens_cross_fade(game):
    game.click("play", then_wait=0.12)
    red, green, _ = color_at(game, 700, 470)  # where Exit was
    assert red > 250 and 40 < green < 220
    game.wait()
    assert not game.game.director.cross_fade.isVisible()


def test_the_players_own_deeds_are_heard(arena, heard):
    arena.player.largest.set_mass(80**2)
    arena.key(Qt.Key.Key_W)
    arena.key(Qt.Key.Key_Space)
    assert {Sound.EAT, Sound.EJECT, Sound.SPLIT} <= set(heard)


def test_a_hail_of_mines_flashes_under_three_times_a_second(arena):
    world, opacities = arena.world, []
    for _ in range(120):
        world.players[0].shield = 0
        add_mine(world, world.players[0].x, world.players[0].y)
        arena.frame(1 / 60)
        glow = arena.screen.view.wound_glow
        opacities.append(glow.opacity() * glow.isVisible())
    assert 2 <= sum(after > before for before, after in pairwise([0, *opacities])) <= 6


@pytest.mark.parametrize("background", ["white", "gray"])
def test_food_mines_prey_equals_and_threats_differ_in_greyscale(launch, background):
    game = launch(mode="arena", background=background)
    game.click("claim", then_wait=1)
    world, pictures = game.world, []
    player, rival = world.contestants[:2]
    spot = QPointF(player.x + 300, player.y)

    def look():
        game.wait(0.05)
        view = game.screen.view.field_view
        for item in view.cells.items.values():
            item.look.time = 1
        box = view.mapRectToScene(QRectF(spot - QPointF(40, 40), spot + QPointF(40, 40)))
        picture = game.picture().copy(box.toRect()).scaled(48, 48)
        pictures.append(bytes(picture.convertToFormat(QImage.Format.Format_Grayscale8).bits()))

    game.move(QPointF(760, 400))
    del game.round.bots[rival]
    rival.haste = player.shield = rival.shield = 0
    cell = rival.largest
    for size in (40, 30, 24):  # the same rival as prey, equal and threat
        player.largest.set_mass(size**2)
        cell.set_mass(30**2)
        cell.x, cell.y, cell.vx, cell.vy = spot.x(), spot.y(), 0, 0
        game.wait(0.5)
        look()
    cell.y += 500
    world.food.add(Food(spot.x(), spot.y(), 6, hue=rival.hue))
    look()
    add_mine(world, spot.x(), spot.y())
    game.wait(0.5)
    look()
    for a, b in combinations(pictures, 2):
        assert sum(abs(x - y) > 40 for x, y in zip(a, b, strict=True)) > 100


def test_a_popup_is_drawn_once_and_only_copied_as_it_slides(launch, monkeypatch):
    game = launch((1920, 1080))
    game.click("claim", then_wait=2)
    drawn, draw = [], Table.draw
    monkeypatch.setattr(Table, "draw", lambda table, painter: drawn.append(draw(table, painter)))
    game.click("records", then_wait=1e-6)  # the frame in which it is prepared
    assert len(drawn) == 2
    for frame in range(60):
        if frame == 30:
            game.tap(Qt.Key.Key_Escape)
        game.wait(1 / 60)
        game.process_events()
    assert len(drawn) == 2


def test_a_button_held_while_its_popup_closes_does_nothing(game):
    game.click("lives")
    game.press(place := game.place_of("use_life"))
    game.tap(Qt.Key.Key_Escape)
    game.release(place)
    assert game.account.lives.count == 5
