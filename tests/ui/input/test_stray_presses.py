import pytest
from PySide6.QtCore import QPointF, Qt

from eatgrow.levels.files import campaign
from eatgrow.ui.text.notices import (
    Message,
)
from tests.looks import color_at, title
from tests.shortcuts import be_eaten, put_rival, set_focus, win_classic

Key = Qt.Key
OUTSIDE, ON_REJOIN, ON_RESULTS = QPointF(100, 500), QPointF(760, 545), QPointF(760, 662)


def pause(game):
    game.click("play")
    game.key(Key.Key_Escape)


def eaten(game):
    game.click("arena")
    game.click("start")
    be_eaten(game)


def victory(game):
    game.click("play")
    win_classic(game)


def results(game):
    pause(game)
    game.click("end_round")


def level_results(game):
    for name in ("levels", "level_1", "start"):
        game.click(name)
    game.key(Key.Key_Escape)
    game.click("end_round")


def reset(game):
    game.click("settings")
    game.click("reset_progress")


def notice(game):
    game.stage.tell(Message("Title", "Text"))
    game.wait(1)


@pytest.mark.parametrize("reach", [pause, eaten, victory, results, level_results, reset, notice])
def test_a_popup_that_decides_ignores_a_click_outside_but_not_its_cross(game, reach):
    reach(game)
    popup = game.popup
    game.click(OUTSIDE)
    assert popup and game.popup is popup
    game.click("close")
    assert game.popup is not popup


def test_so_do_the_popups_that_flags_bring(launch):
    game = launch(mode="arena")
    game.click(OUTSIDE)
    assert title(game) == "Daily Bonus"
    game = launch(level=next(iter(campaign().values())))
    game.click(OUTSIDE)
    game.click(OUTSIDE)
    assert title(game) == "Your Level"


@pytest.mark.parametrize("press", [OUTSIDE, ON_REJOIN, ON_RESULTS, Key.Key_Space, Key.Key_Return])
def test_a_burst_from_the_round_presses_nothing_until_it_rests(arena, press):
    put_rival(arena, 0, 200)
    for _ in range(20):
        (arena.click if isinstance(press, QPointF) else arena.key)(press, then_wait=0.15)
    assert "rejoin" in arena.buttons() and arena.account.lives.count == 4
    arena.wait(0.3)
    arena.click("rejoin")
    assert arena.screen.in_play


def test_another_key_is_heard_during_a_burst(arena):
    put_rival(arena, 0, 200)
    for _ in range(12):
        arena.key(Key.Key_Space, then_wait=0.15)
    arena.key(Key.Key_Return)
    assert arena.screen.in_play


def test_a_double_press_of_escape_does_not_pass_through_two_popups(arena):
    be_eaten(arena)
    arena.wait(1)
    arena.key(Key.Key_Escape, then_wait=0.1)
    arena.key(Key.Key_Escape)
    assert "play_again" in arena.buttons()


@pytest.mark.parametrize("focus_first", [True, False])
@pytest.mark.parametrize("place", [OUTSIDE, "resume", "end_round", "restart"])
def test_the_click_that_brings_the_focus_back_presses_nothing(arena, focus_first, place):
    set_focus(arena, False)
    arena.wait(2)
    popup = arena.popup
    set_focus(arena, focus_first)
    arena.press(place)
    set_focus(arena, True)
    arena.release(place)
    arena.wait()
    assert arena.popup is popup
    arena.click("resume")
    assert arena.screen.in_play


def test_closing_the_lives_popup_on_coming_back_leaves_classic_paused(game):
    game.click("play")
    game.click("lives")
    set_focus(game, False)
    game.wait()
    set_focus(game, True)
    game.click(OUTSIDE)
    assert title(game) == "Paused"


def test_restart_costs_a_life_and_keeps_the_records(arena, giant):
    first = arena.screen
    arena.wait(0.1)
    arena.key(Key.Key_Escape)
    arena.click("restart")
    assert arena.screen is not first and arena.screen.in_play
    assert (
        arena.account.lives.count,
        arena.account.profile.best_scores.get("arena.easy", 0) >= 199,
    ) == (3, True)


def test_restart_without_a_life_keeps_the_round(arena):
    first = arena.screen
    arena.account.gain_lives(-5)
    arena.key(Key.Key_Escape)
    arena.click("restart")
    assert title(arena) == "Lives"
    arena.click("close")
    assert (title(arena), arena.screen) == ("Paused", first)


@pytest.mark.parametrize("doors", [["play"], ["arena", "start"]])
def test_settings_from_a_pause_apply_to_the_round(game, doors):
    for name in doors:
        game.click(name)
    game.key(Key.Key_Escape)
    age = game.world.age
    game.click("settings")
    assert "reset_progress" not in game.buttons()
    game.click("light_background")
    game.click("close")
    assert (title(game), game.world.age) == ("Paused", age)
    game.click("resume")
    assert (255, 240, 192) in {color_at(game, x, 450) for x in (13, 47, 131)}
