"""A worn stick, which rests away from its centre."""

import pytest
from PySide6.QtCore import QPointF, Qt

from eatgrow.ui.input.pads import PadButton
from tests.shortcuts import click_through, skip_countdown

Key = Qt.Key


def plug_resting(game, x, y=0):
    pad = game.plug_pad(then_wait=None)
    pad.push(x, y)
    game.wait(0.1)
    return pad


def travel(game, player, seconds=0.4):
    game.wait(0.3)
    x, y = player.x, player.y
    game.wait(seconds)
    return round((player.x - x) / 5), round((player.y - y) / 5)


@pytest.mark.parametrize("rest", [0.22, 0.4, 0.75])
def test_the_device_last_moved_steers(game, rest):
    pad = game.plug_pad()
    game.click("play")
    player = game.world.player
    pad.push(rest, 0)
    game.wait(0.1)
    game.move(QPointF(100, player.y))
    for tremble in (0.02, -0.03, 0.03):
        pad.push(rest + tremble, 0)
        assert travel(game, player, 0.25) == (-4, 0)
    pad.push(0, 1)
    assert travel(game, player, 0.25) == (0, 4)
    pad.push(rest, 0)
    game.wait(0.1)
    game.hold(Key.Key_Up)
    assert travel(game, player, 0.25) == (0, -4)
    game.hold(Key.Key_Up, False)
    assert travel(game, player) == (0, 0)
    pad.unplug()
    game.wait(0.1)
    assert game.screen.in_play


def test_one_pads_resting_stick_does_not_take_over_from_another(game):
    worn, good = game.plug_pad(), game.plug_pad()
    game.click("play")
    worn.push(0.4, 0)
    game.wait(0.1)
    good.push(0, -1)
    assert travel(game, game.world.player, 0.25) == (0, -4)


@pytest.mark.parametrize("rest", [0.45, 0.7, 1])
def test_a_stick_that_was_never_touched_moves_and_joins_nothing(game, rest):
    plug_resting(game, 0, rest)
    game.wait(1)
    assert not game.game.director.keyboard.ring.isVisible() and not game.stage.pads.in_use
    game.click("together")
    assert not game.screen.cards


def test_a_stick_that_rests_far_out_lets_go_of_a_slider(game):
    pad = plug_resting(game, -0.45)
    click_through(game, "settings")
    game.key(Key.Key_Tab)
    game.game.director.keyboard.ring.current = game.button("music_volume")
    for _ in range(2):
        pad.push(-1, 0)
        game.wait(0.1)
        pad.push(-0.45, 0)
        game.wait(1)
    assert game.account.profile.music_volume == 4


def test_the_mouse_stops_a_stuck_stick_from_moving_the_ring(game):
    game.plug_pad().push(0, 0.9)
    game.wait(0.1)
    ring = game.game.director.keyboard.ring
    before = ring.current
    game.move(QPointF(20, 400))
    game.wait(1)
    assert ring.current is before


@pytest.mark.parametrize("from_the_start", [True, False])
def test_in_a_match_a_resting_stick_stands_still_and_others_keys_do_not_stop_a_held_one(
    game, from_the_start
):
    pad = plug_resting(game, 0.4 * from_the_start)
    pad.push(0.4, 0)
    game.click("together", then_wait=1.2)
    game.tap_pad(pad, PadButton.A)
    game.tap_pad(pad, PadButton.START)
    skip_countdown(game)
    player = game.world.players[0]
    player.shield = 10**6
    assert travel(game, player) == (0, 0)
    pad.push(-1, 0)
    game.wait(0.1)
    game.tap(Key.Key_Up)
    game.move(QPointF(20, 400))
    assert travel(game, player)[0] < -10


def test_a_stick_held_while_it_is_plugged_in_loses_no_direction(game):
    pad = plug_resting(game, 1)
    pad.push(0, 0)
    game.click("play", then_wait=1.2)
    pad.push(1, 0)
    assert travel(game, game.world.player, 0.25) == (4, 0)


def test_a_stuck_trigger_ejects_nothing(arena, giant):
    arena.plug_pad(then_wait=None).set(PadButton.LEFT_TRIGGER, True)
    arena.wait()
    assert not any(food.source_id == giant.id for food in arena.world.food.flying)


def test_the_dead_zone_is_a_setting(game):
    pad = game.plug_pad()
    click_through(game, "settings", "gamepads")
    row = game.button("dead_zone")
    assert row.text == "Dead zone 25%"
    game.click(row.mapToScene(QPointF(row.x_of(9), row.track().center().y())))
    assert game.account.profile.dead_zone == 50 and row.text == "Dead zone 50%"
    click_through(game, "close", "play")
    game.window.pointer, player = None, game.world.player
    pad.push(0.48, 0)
    assert travel(game, player) == (0, 0)
    pad.push(0.71, 0)
    assert travel(game, player, 0.5) == (4, 0)


@pytest.mark.parametrize("known", [False, True])
def test_a_stick_that_comes_in_mid_round_held_right_still_steers_right(game, known):
    pad = game.plug_pad() if known else None
    game.click("play")
    if pad:
        pad.unplug()
        game.wait(0.1)
    pad = plug_resting(game, 1)
    for x in () if known else (-1, 1):
        pad.push(x, 0)
        game.wait(0.1)
    assert travel(game, game.world.player, 0.25) == (4, 0)
