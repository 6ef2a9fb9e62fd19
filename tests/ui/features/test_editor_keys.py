"""The editor and My Levels on other keyboards, and under a trackpad."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from eatgrow.levels.files import load_level
from eatgrow.profile.levels.library import STARTER, Library
from tests.editing import edit, tiles
from tests.hand_written import HAND_WRITTEN
from tests.keyboards import tap
from tests.shortcuts import click_through

Key, Modifier = Qt.Key, Qt.KeyboardModifier
CONTROL, ALTGR = Modifier.ControlModifier, Modifier.ControlModifier | Modifier.AltModifier
RUSSIAN = dict(zip("]DSZCVN", "ЪВЫЯСМТ", strict=True))


def in_russian(game, place, modifiers=CONTROL):
    tap(game, RUSSIAN[place], place, modifiers)


@pytest.fixture
def editor(launch, tmp_path):
    (tmp_path / "pond.toml").write_text(HAND_WRITTEN)
    return edit(launch, tmp_path / "pond.toml")


@pytest.fixture
def listed(game, folder):
    for _ in range(9):
        Library(folder).add(STARTER)
    click_through(game, "levels", "my_levels")
    return game


def test_the_editor_works_on_a_russian_layout(editor):
    in_russian(editor, "]", Modifier.NoModifier)
    for place in "DDZS":
        in_russian(editor, place)
    assert load_level(editor.screen.session.file.path).source.count("flow") == 2


def test_brackets_typed_with_altgr_on_windows_select(editor, monkeypatch):
    for module in ("eatgrow.ui.widgets.key_stroke", "tests.keyboards"):
        monkeypatch.setattr(f"{module}.sys", type("System", (), {"platform": "win32"}))
    for symbol, place in ("]9", "]9", "]9", "[8"):
        tap(editor, symbol, place, ALTGR, symbol)
    assert editor.screen.session.selected == ("rivals", 1)


def test_a_german_plus_zooms_though_it_is_where_the_bracket_is(editor):
    zoom = editor.screen.canvas.camera.zoom
    tap(editor, "+", "]", text="+")
    assert editor.screen.canvas.camera.zoom > zoom and editor.screen.session.selected is None


def test_my_levels_works_on_a_russian_layout(listed, folder):
    for place in "CVD":
        in_russian(listed, place)
    assert "My Level" in QGuiApplication.clipboard().text()
    assert len(Library(folder).listing()) == 11


@pytest.mark.parametrize("modifiers", [Modifier.NoModifier, CONTROL])
def test_a_macs_delete_key_deletes_a_level(listed, folder, modifiers):
    tap(listed, Key.Key_Backspace, None, modifiers)
    assert len(Library(folder).listing()) == 8
    in_russian(listed, "Z")
    assert len(Library(folder).listing()) == 9


def swipe(game):
    for _ in range(15):
        game.turn_wheel(-8 / 120, Qt.ScrollPhase.ScrollUpdate)
    game.wait()


def test_a_trackpad_pages_my_levels(listed):
    swipe(listed)
    assert len(tiles(listed)) == 1


def test_a_trackpad_pages_the_replays(game, folder):
    (folder / "replays").mkdir()
    for number in range(6):
        (folder / "replays" / f"{number}.eatgrow").touch()
    click_through(game, "records", "replays")
    swipe(game)
    assert "2 of 2" in game.texts()
