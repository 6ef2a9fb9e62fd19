"""A press that was meant for the round, just after something has stopped it."""

import pytest
from PySide6.QtCore import QPointF, Qt

from eatgrow.ui.input.pads import PadButton
from tests.shortcuts import click_through, put_rival

Key = Qt.Key


def until_stopped(game):
    for _ in range(100):
        if game.screen.in_play or game.screen.awaits_results:
            game.wait(0.05)
    assert game.popup
    return game.popup


def cards(game):
    click_through(game, "evolve", "start")
    game.player.shield = 10**6
    game.player.largest.set_mass(45**2)


def eaten(game):
    click_through(game, "arena", "start")
    put_rival(game, 0, 200)


def results(game):
    click_through(game, "arena", "start")
    game.player.shield = 10**6
    game.world.age = 180 * 60 - 2


def victory(game):
    game.click("play")
    world = game.world
    world.player.radius = world.peak_radius = 149.9
    world.food[0].x, world.food[0].y = world.player.x, world.player.y


def press_everything(game, pad, clicks):
    place = game.popup.default_button.scene_box().center()
    for key in (Key.Key_Right, Key.Key_Space, Key.Key_Escape, Key.Key_1):
        game.tap(key)
    for button in (PadButton.RIGHT, PadButton.A, PadButton.B, PadButton.START):
        game.tap_pad(pad, button, 0)
    if clicks:
        game.click(place, then_wait=0)


@pytest.mark.parametrize("stop", [cards, eaten, results, victory])
def test_the_rounds_controls_do_nothing_at_first(game, stop):
    game.set_profile(keys={"eject": int(Key.Key_1)})
    pad = game.plug_pad()
    stop(game)
    popup = until_stopped(game)
    for _ in range(2):
        game.wait(0.55)
        press_everything(game, pad, clicks=stop is not victory)
        assert game.popup is popup and not game.game.director.keyboard.ring.isVisible()
    assert popup.default_button.opacity() < 1
    game.wait(0.45)
    assert popup.default_button.opacity() == 1
    game.tap_pad(pad, PadButton.A, 0)
    assert game.popup is not popup


def test_a_finger_that_was_steering_presses_nothing(game):
    victory(game)
    popup = until_stopped(game)
    game.wait(0.6)
    for target in ("end_round", None):
        game.touch(target)
    assert game.popup is popup


@pytest.mark.parametrize("key", [Key.Key_2, Key.Key_Return])
def test_a_key_that_the_round_does_not_use_is_heard_at_once(game, key):
    cards(game)
    until_stopped(game)
    game.wait(0.55)
    game.tap(key)
    assert game.player.mutations


def test_when_one_pauses_a_match_the_others_presses_do_not_end_it(game):
    first, second = game.plug_pad(), game.plug_pad()
    game.click("together")
    for pad in (first, second):
        game.tap_pad(pad, PadButton.A, 0.1)
    click_through(game, "join_3", "start")
    game.tap_pad(first, PadButton.START, 0.6)
    popup = game.popup
    game.tap_pad(second, PadButton.A, 0)
    game.click(QPointF(760, 662), then_wait=0)
    assert game.popup is popup
    game.tap_pad(first, PadButton.A, 0.6)
    assert game.screen.in_play


def test_a_press_between_the_end_and_the_results_answers_no_popup(game):
    results(game)
    for _ in range(10):
        if not game.screen.attempt.finished:
            game.frame(1 / 60)
    assert game.screen.awaits_results and not game.popup
    for key in (Key.Key_Escape, Key.Key_Space, Key.Key_Return):
        game.tap(key)
    game.frame(1 / 30)
    assert "play_again" in game.buttons() and game.game.director.keyboard.grace.active


def test_a_click_on_the_lives_just_after_end_round_does_not_come_before_the_results(game):
    click_through(game, "arena", "start")
    game.key(Key.Key_Escape)
    heart = game.stage.lives_widget.scene_box().center()
    for place in (game.place_of("end_round"), heart):
        game.move(place)
        game.press(place)
        game.release(place)
    game.wait()
    assert "play_again" in game.buttons()


def test_the_ring_goes_from_end_round_to_the_results(game):
    game.click("play")
    game.key(Key.Key_Escape)
    for _ in range(10):
        if game.focused() != "end_round":
            game.key(Key.Key_Tab)
    game.key(Key.Key_Return, then_wait=1)
    assert game.focused() == "play_again"
