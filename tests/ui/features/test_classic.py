import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid

from eatgrow.rules.classic import ClassicFood, FixedMine
from eatgrow.ui.field.bodies.circles import MINE_FIGURE, PLAYER_NAME
from eatgrow.ui.render.effects import FloatingText
from eatgrow.ui.render.items import descendants
from tests.looks import color_at, title
from tests.shortcuts import win_classic

CENTRE = QPointF(760, 400)


@pytest.fixture
def playing(game):
    game.click("play", then_wait=0)
    game.move(CENTRE)
    game.world.food.clear()
    return game


def test_play_clears_the_menu_and_keeps_its_background(game):
    menu = game.screen
    game.click("color")
    game.click("play", then_wait=0)
    assert game.screen.player.scenePos() == CENTRE
    game.wait(1)
    assert not isValid(menu)
    assert color_at(game, 5, 400) == (51, 51, 51)


def test_the_player_says_me_and_a_mine_its_percentage(playing):
    playing.world.mines.append(mine := FixedMine(300, 400, 20, 45))
    playing.wait()
    name, percent = PLAYER_NAME, MINE_FIGURE
    assert playing.screen.player.text == " ME "
    assert (name.face, name.size, name.bold) == ("Verdana", 15, True)
    assert playing.screen.mines.items[mine].text == "45%"
    assert (percent.face, percent.size, percent.color) == ("Verdana", 13, "#ffffff")
    assert color_at(playing, 300, 412) == (0, 0, 0)


@pytest.mark.parametrize("size", [(1024, 768), (1280, 720), (1520, 800), (1900, 800)])
def test_the_whole_field_is_fitted_and_the_player_goes_to_the_pointer(playing, size):
    playing.resize(*size)
    field, width = playing.screen.field, playing.window.units_wide
    assert field.scale() == pytest.approx(min(1, width / 1520))
    assert field.mapToScene(CENTRE).toTuple() == pytest.approx((width / 2, 400))
    playing.move(goal := QPointF(width / 2 + 60, 450))
    playing.wait(2)
    assert playing.screen.player.scenePos().toTuple() == pytest.approx(goal.toTuple(), abs=1)


def test_the_pointers_last_place_holds_when_it_leaves(playing):
    playing.move(QPointF(900, 400))
    QApplication.sendEvent(playing.window.viewport(), QEvent(QEvent.Type.Leave))
    playing.wait(1)
    assert playing.world.player.x == 840


def test_growth_is_eased(playing):
    playing.world.food.append(ClassicFood(760, 400, 20, "red"))
    playing.wait(0.05)
    assert 25 < playing.screen.player.radius < 30 < playing.world.player.radius
    playing.wait(1)
    assert playing.screen.player.radius == playing.world.player.radius
    assert playing.screen.food.items == {}


def test_a_hit_flashes_shows_its_percentage_and_disarms_the_mine(playing):
    screen = playing.screen
    screen.world.player.radius = 100
    playing.wait(1)
    screen.world.mines.append(mine := FixedMine(760, 400, 20, 60))
    playing.wait(0.05)
    assert color_at(playing, 5, 400)[2] < 220
    assert [item.text for item in descendants(screen) if isinstance(item, FloatingText)] == ["-60%"]
    assert 40 < screen.player.radius < 100
    assert screen.mines.items[mine].opacity() < 0.5
    playing.wait(2)
    assert color_at(playing, 5, 400) == (255, 255, 255)


def test_the_widget_turns_translucent_over_circles(playing):
    playing.wait(1)
    assert playing.stage.lives_widget.opacity() == 1
    playing.world.food.append(ClassicFood(300, 100, 10, "red"))
    playing.wait(1)
    assert playing.stage.lives_widget.opacity() < 0.5


def test_the_widget_pauses_the_round_until_its_popup_closes(playing):
    playing.click("lives", then_wait=30)
    assert (title(playing), playing.world.age) == ("Lives", 0)
    playing.click("close", then_wait=1)
    assert playing.world.age > 0


def test_losing_focus_pauses(playing):
    QApplication.sendEvent(playing.window, QEvent(QEvent.Type.WindowDeactivate))
    playing.wait(1)
    assert (title(playing), playing.world.age) == ("Paused", 0)
    assert playing.game.director.ticker.idle


def test_waiting_on_the_menu_or_in_pause_does_not_disturb_the_spawn_timers(game, clock):
    game.wait(60, fps=4)
    game.click("play", then_wait=0)
    world = game.world
    world.food.clear()
    game.wait(3)
    game.key(Qt.Key.Key_Escape, then_wait=100)
    clock.advance(3600)
    game.click("resume", then_wait=0.4)
    game.wait(1.9)
    assert world.food == []
    game.wait(0.1)
    assert len(world.food) == 1


def test_the_same_seed_and_inputs_give_the_same_round_at_any_frame_rate(launch):
    rounds = []
    for fps in (30, 60, 144):
        game = launch(seed=7)
        game.click("claim")
        game.click("play", then_wait=0)
        world = game.world
        for food in world.food[:5]:
            game.move(QPointF(food.x, food.y))
            game.wait(8.5, fps)
        assert world.meals > 0 and world.mines
        rounds.append(repr((world.age, world.player, world.food, world.mines)))
        game.screen.attempt.finish()  # or it would wait for the next launch
    assert rounds[0] == rounds[1] == rounds[2]


def test_winning_gives_the_life_back_and_offers_to_keep_playing(playing):
    world = playing.world
    world.player.radius = 149.9
    world.food.append(ClassicFood(760, 400, 10, "red"))
    playing.wait()
    assert (title(playing), playing.account.lives.count) == ("You Win!", 5)
    playing.click("keep_playing", then_wait=1)
    assert playing.popup is None and world.age > 1
    world.player.radius = 399.9
    world.food.append(ClassicFood(world.player.x, world.player.y, 10, "red"))
    playing.wait()
    assert {"play_again", "menu"} <= playing.buttons().keys()
    assert "You Win!" not in playing.texts()
    assert playing.account.profile.best_scores.get("classic", 0) == 400


def test_the_gauge_shows_the_winning_size_behind_the_victory(game):
    game.click("play")
    win_classic(game)
    assert (title(game), game.screen.size_gauge.value.text) == ("You Win!", "150")


def test_a_rising_best_is_saved_every_twenty_seconds_and_not_at_each_bite(game):
    game.click("play")
    world, profiles = game.world, []
    for _ in range(25):
        world.player.radius = world.peak_radius = world.peak_radius + 1
        if world.food:
            world.food[0].x, world.food[0].y = world.player.x, world.player.y
        game.wait(1, fps=4)
        profiles.append(game.account.profile.best_scores.get("classic", 0))
    assert profiles[:19] == [0] * 19 and len(set(profiles[20:])) == 1 and profiles[-1] > 45
