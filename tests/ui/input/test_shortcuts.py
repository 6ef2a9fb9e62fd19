import re
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QKeySequence

import eatgrow
from eatgrow.ui.widgets.key_stroke import ALT, ALTGR, CONTROL, META, PLAIN, SHIFT, KeyStroke
from eatgrow.ui.widgets.shortcuts import Shortcuts, Standard
from tests.client.recordings import short_replay
from tests.keyboards import key_event, send, tap
from tests.looks import name_field, title
from tests.shortcuts import click_through

Key, KEYPAD = Qt.Key, Qt.KeyboardModifier.KeypadModifier
NAMES = ("[", "]", "+", "-", "1", "6", "G", "Del", "Return", "Ctrl+D")
TABLE = {name: name for name in NAMES}
TABLE |= {each: each.name for each in (Standard.Save, Standard.Undo, Standard.Redo)}


def pretend(monkeypatch, platform):
    for module in ("eatgrow.ui.widgets.key_stroke", "tests.keyboards"):
        monkeypatch.setattr(f"{module}.sys", type("System", (), {"platform": platform}))


@pytest.mark.parametrize("platform", ["linux", "win32", "darwin"])
@pytest.mark.parametrize(
    ("press", "meaning"),
    [
        (("Ъ", "]"), "]"),  # Russian
        (("\N{CYRILLIC CAPITAL LETTER VE}", "D", CONTROL), "Ctrl+D"),
        (("Ы", "S", CONTROL), "Save"),
        (("Я", "Z", CONTROL), "Undo"),
        (("Я", "Z", CONTROL | SHIFT), "Redo"),
        (("Ы", "S"), None),
        (("&", "1"), "1"),  # AZERTY
        (("1", "1", SHIFT), "1"),
        (("-", "6"), "-"),
        (("Z", "W", CONTROL), "Undo"),
        (("W", "Z", CONTROL), None),
        (("[", "5", ALTGR, "["), "["),
        (("]", "-", ALTGR, "]"), "]"),
        (("+", "]"), "+"),  # German
        (("]", "9", ALTGR, "]"), "]"),
        (("]", "9", Qt.KeyboardModifier.GroupSwitchModifier, "]"), "]"),
        (("6", "6", ALT, "]"), "]"),  # on a Mac
        (("Ś", "S", ALTGR, "ś"), None),  # Polish
        (("S", "S", ALTGR), None),
        (("1", "Keypad 1", KEYPAD), "1"),
        ((Key.Key_Enter, None, KEYPAD), "Return"),
        (("1", "1", ALT, "1"), None),
        (("G", "G", CONTROL), None),
        (("G", "G", META), None),
        (("G", None), "G"),
        ((Key.Key_Delete, None, ALTGR), None),
    ],
    ids=ascii,
)
def test_a_shortcut_is_found_on_any_layout(qapp, monkeypatch, platform, press, meaning):
    pretend(monkeypatch, platform)
    assert Shortcuts(TABLE).find(KeyStroke.of(key_event(*press))) == meaning


@pytest.mark.parametrize("symbol", "AQФش", ids=ascii)
def test_a_macs_key_with_no_codes_is_the_one_in_the_place_of_a(monkeypatch, symbol):
    pretend(monkeypatch, "darwin")
    assert KeyStroke.of(key_event(symbol, "A")).place == KeyStroke.on_us_keyboard(Key.Key_A).place


def test_that_key_joins_the_lobby_on_a_russian_mac(game, monkeypatch):
    pretend(monkeypatch, "darwin")
    game.click("together")
    tap(game, "Ф", "A")
    assert list(game.screen.cards) == ["wasd"]


@pytest.mark.parametrize("modifiers", [CONTROL, ALT, META, ALTGR])
def test_a_letter_with_a_modifier_is_not_that_letters_action(arena, giant, modifiers):
    for letter in "MWP":
        tap(arena, letter, letter, modifiers, then_wait=0.05)
    assert not any(food.source_id == giant.id for food in arena.world.food.flying)
    assert arena.screen.in_play and not arena.account.profile.muted
    tap(arena, Key.Key_Escape, None, modifiers)
    assert title(arena) == "Paused"


def test_a_modifier_that_is_a_control_leaves_the_other_keys_working(arena, giant):
    arena.set_profile(keys={"eject": int(Key.Key_Control)})
    send(arena, True, Key.Key_Control, "Ctrl", CONTROL)
    tap(arena, Key.Key_Space, None, CONTROL, then_wait=0.05)
    assert len(giant.cells) == 2
    assert any(food.source_id == giant.id for food in arena.world.food.flying)


def test_full_screen_has_the_systems_own_keys_and_they_press_nothing(game):
    game.key(Key.Key_Tab)
    for sequence in QKeySequence.keyBindings(Standard.FullScreen):
        before, key = game.window.isFullScreen(), sequence[0].key()
        tap(
            game,
            Key.Key_Return if key == Key.Key_Enter else key,
            None,
            sequence[0].keyboardModifiers(),
        )
        assert game.window.isFullScreen() != before and not game.screen.in_play


@pytest.mark.parametrize(
    ("press", "card"), [(("&", "1"), 0), (("Š", "3"), 2), (("1", "Keypad 1", KEYPAD), 0)], ids=ascii
)
def test_a_digit_picks_a_mutation_on_any_layout(game, press, card):
    click_through(game, "evolve", "start")
    player = game.player
    player.shield = 10**6
    player.largest.set_mass(45**2)
    game.wait(1)
    offer = game.world.journey.offers[0]
    tap(game, *press)
    assert list(player.mutations) == [offer[card]]


def test_the_replay_viewer_goes_by_place_too(game, tmp_path):
    (file := tmp_path / "a.eatgrow").write_bytes(short_replay())
    game.drop(file)
    player = game.screen.playback.frame.players[0]
    game.screen.view.cut_to(game.screen.playback.frame.contestants[-1].id)
    assert game.screen.view.viewer != player.id
    tap(game, "&", "1", then_wait=0.05)
    assert game.screen.view.viewer == player.id
    tap(game, "ß", "-", PLAIN, then_wait=0.05)
    assert game.screen.speed == 0.5


def test_a_name_is_pasted_on_a_russian_layout(game):
    game.click("settings")
    game.click(name_field(game).sceneBoundingRect().center())
    QGuiApplication.clipboard().setText("Оля")
    tap(game, "Ф", "A", CONTROL)
    tap(game, "\N{CYRILLIC CAPITAL LETTER EM}", "V", CONTROL)
    assert game.account.profile.name == "Оля"


def test_only_the_matcher_looks_inside_a_key_press_or_a_wheel_event():
    raw = re.compile(r"stroke\.(key|place|modifiers)\b(?!\))|event\.(key|matches|native|\w+Delta)")
    matchers = {"key_stroke.py", "shortcuts.py", "keys.py", "wheel.py"}
    sources = Path(eatgrow.__file__).parent.rglob("*.py")
    found = {path.name for path in sources if raw.search(path.read_text(encoding="utf-8"))}
    assert found == matchers
