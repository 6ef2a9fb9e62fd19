"""Through SDL's own virtual pads."""

import math
from ctypes import CFUNCTYPE, c_char_p, c_void_p

import pytest
from PySide6.QtCore import Qt

from eatgrow.ui.features.menu.screen import MenuScreen
from eatgrow.ui.input.pads import PadButton
from eatgrow.ui.input.sdl import INIT_GAMECONTROLLER, start_sdl
from tests.arenas import add_mine
from tests.looks import title
from tests.shortcuts import click_through, set_focus
from tools.virtual_pad import UNMAPPED, WHEEL

A, B, START = PadButton.A, PadButton.B, PadButton.START


@pytest.fixture
def pad(game):
    return game.plug_pad()


def choose(game, pad, *names):
    for name in names:
        for _ in range(40):
            if game.focused() != name:
                game.tap_pad(pad, PadButton.RIGHT_SHOULDER, 0.01)
        assert game.focused() == name
        game.tap_pad(pad, A, 0.9)


def test_a_pad_alone_buys_plays_pauses_and_watches_the_replay(launch):
    game = launch()
    pad = game.plug_pad()
    game.tap_pad(pad, A, 1.5)
    choose(game, pad, "shop", "melon", "take")
    game.tap_pad(pad, B)
    choose(game, pad, "arena", "hard", "start")
    pad.push(1, 0)
    game.wait(2)
    pad.push(0, 0)
    assert (game.player.skin, game.player.x > 3500) == ("melon", True)
    game.tap_pad(pad, START, 1)
    choose(game, pad, "end_round", "watch_replay")
    game.tap_pad(pad, PadButton.RIGHT_TRIGGER, 0)
    game.tap_pad(pad, PadButton.X, 0)
    assert (game.screen.speed, game.screen.playing) == (2, False)
    game.tap_pad(pad, B, 1)
    game.tap_pad(pad, B, 1)
    assert isinstance(game.screen, MenuScreen)


def test_the_stick_moves_the_ring_and_repeats_while_it_is_held(game, pad):
    choose(game, pad, "settings")
    choose(game, pad, "music_volume")
    pad.push(-0.9, 0.3)
    game.wait(0.2)
    assert game.account.profile.music_volume == 5
    game.wait(1.5)
    assert game.account.profile.music_volume == 0


def test_a_name_is_spelt_with_the_direction_pad(game, pad):
    choose(game, pad, "settings", "name")
    for name in ["RIGHT", "DOWN", "RIGHT", "RIGHT", "LEFT", "RIGHT", "DOWN", "DOWN", "DOWN", "A"]:
        game.tap_pad(pad, PadButton[name], 0.01)
    assert game.account.profile.name == "Bad"
    game.tap_pad(pad, B)
    assert game.popup is None


def test_b_calls_off_a_rebinding(game, pad):
    choose(game, pad, "settings", "keys", "split")
    game.tap_pad(pad, B)
    assert (title(game), game.button("split").value) == ("Settings", "Space")


@pytest.mark.parametrize(("travel", "speed"), [(0.22, 0), (0.585, 177), (0.95, 355)])
def test_steering_is_analogue_beyond_a_dead_zone(arena, pad, travel, speed):
    arena.world.food.feed = lambda *_: []
    arena.window.pointer = None
    pad.push(travel * 0.6, travel * 0.8)
    arena.wait(0.5)
    cell = arena.player.largest
    assert math.hypot(cell.vx, cell.vy) == pytest.approx(speed * cell.speed / 355, abs=3)
    assert cell.vy == pytest.approx(cell.vx * 4 / 3, abs=1)


def test_a_pad_steers_in_classic(game, pad):
    game.click("play")
    before = game.world.player.x
    pad.set(PadButton.LEFT, True)
    game.wait(1)
    assert game.world.player.x == pytest.approx(before - 80, abs=5)


@pytest.mark.parametrize("wanted", [True, False])
def test_a_hit_rumbles_unless_that_is_switched_off(game, pad, wanted):
    if not wanted:
        click_through(game, "settings", "gamepads", "rumble", "close")
    choose(game, pad, "arena", "start")
    player = game.player
    player.shield = 0
    add_mine(game.world, player.x, player.y)
    game.wait(0.1)
    assert pad.rumbles == pytest.approx([0.7] * wanted, abs=0.01)


def test_hints_name_the_device_in_use(arena, pad):
    hints = arena.screen.hints
    del hints.waiting[:2]
    arena.player.shield = 10**6
    arena.tap_pad(pad, PadButton.Y, 7)
    assert hints.text.startswith("Press X to shoot")
    arena.key(Qt.Key.Key_Left, then_wait=0.1)
    assert hints.text.startswith("Press W or right click to shoot")


@pytest.mark.parametrize("in_use", [True, False])
def test_unplugging_pauses_only_if_the_pad_was_in_use(arena, pad, in_use):
    if in_use:
        arena.tap_pad(pad, A)
    pad.unplug()
    arena.wait(1)
    assert ("Your gamepad was unplugged" in arena.texts(), arena.screen.in_play) == (
        in_use,
        not in_use,
    )


def test_a_pad_does_nothing_while_another_window_has_the_focus(game, pad):
    set_focus(game, False)
    game.tap_pad(pad, A)
    assert game.focused() is None


def test_mashing_split_as_the_round_ends_starts_no_other(arena, pad):
    screen = arena.screen
    arena.world.age = 179 * 60
    for _ in range(15):
        arena.tap_pad(pad, A, 0.2)
    assert arena.screen is screen and arena.popup


def test_a_fifth_pad_waits_for_a_free_slot(game):
    pads = [game.plug_pad() for _ in range(5)]
    assert len(game.stage.pads.connected) == 4
    pads[1].unplug()
    game.wait(0.1)
    game.tap_pad(pads[4], PadButton.Y)
    assert game.stage.pads.in_use.slot == "pad2"


def test_without_sdl_the_game_plays_on_and_settings_says_why(game, monkeypatch, tmp_path):
    monkeypatch.setattr("eatgrow.ui.input.sdl.library_path", lambda: tmp_path / "libSDL2.so")
    game.stage.pads.load()
    click_through(game, "settings", "gamepads")
    assert any(text.startswith("No gamepads: SDL did not start (") for text in game.texts())
    click_through(game, "close", "play")
    assert game.screen.in_play


def test_a_pad_that_sdl_does_not_know_is_named_once_and_plays(game, launch):
    pad = game.plug_pad("Odd, <b>pad</b>", UNMAPPED)
    game.wait(1)
    assert title(game) == "Unknown Gamepad" and "Odd, <b>pad</b>" in game.popup.message.text
    game.tap_pad(pad, A, 1)
    game = launch()
    game.click("claim")
    pad = game.plug_pad("Odd, <b>pad</b>", UNMAPPED)
    game.wait(1)
    assert game.popup is None
    game.click("play")
    before = game.world.player.x
    pad.push(-1, 0)
    game.wait(1)
    assert game.world.player.x == pytest.approx(before - 80, abs=5)


def test_a_wheel_is_named_after_the_round_and_takes_no_slot(arena):
    arena.plug_pad("Racer", WHEEL)
    arena.wait(0.2)
    assert arena.screen.in_play and not arena.stage.pads.connected
    arena.key(Qt.Key.Key_Escape)
    arena.click("resume", then_wait=1)
    assert "not a gamepad" in arena.popup.message.text


@pytest.mark.parametrize("wanted", [True, False])
def test_a_playstation_pad_changes_its_mode_only_for_a_rumble(arena, monkeypatch, wanted):
    sdl, values = start_sdl(), []
    sdl.SDL_QuitSubSystem(INIT_GAMECONTROLLER)
    monkeypatch.setattr("eatgrow.ui.input.pads.PLAYSTATION_TYPES", range(20))
    hint = b"SDL_JOYSTICK_HIDAPI_PS4_RUMBLE"
    watch = CFUNCTYPE(None, c_void_p, *[c_char_p] * 3)(lambda *change: values.append(change[-1]))
    arena.set_profile(rumble=wanted)
    arena.tap_pad(arena.plug_pad(), PadButton.Y, 0.1)
    sdl.SDL_AddHintCallback(hint, watch, None)
    before = list(values)
    player = arena.player
    player.shield = 0
    add_mine(arena.world, player.x, player.y)
    arena.wait(0.1)
    sdl.SDL_DelHintCallback(hint, watch, None)
    assert b"1" not in before and (b"1" in values) == wanted


def test_sdl_keeps_joy_cons_apart_and_has_no_say_over_the_screen_saver(game):
    sdl, video = start_sdl(), 0x20
    combined = sdl.SDL_GetHintBoolean(b"SDL_JOYSTICK_HIDAPI_COMBINE_JOY_CONS", True)
    with_video = sdl.SDL_WasInit(video)  # which would hold the screen saver off all the time
    sdl.SDL_QuitSubSystem(INIT_GAMECONTROLLER)
    assert not combined and not with_video
