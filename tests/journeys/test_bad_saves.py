"""Whatever has happened to the file or the disk, the game opens and says what it did."""

import json
import os
import shutil
import sys
import tempfile
import threading
from contextlib import closing
from pathlib import Path
from unittest.mock import ANY

import pytest
from PySide6.QtCore import Qt

from eatgrow.options import Options
from eatgrow.profile.storage import disk
from tests.looks import title
from tests.saves import full_disk, messages, needs_limits, permissions, read_only, saved
from tools.driver import Driver


@pytest.fixture
def folder():
    """The folder lies outside pytest's own, which only their owner may enter."""
    with tempfile.TemporaryDirectory() as name:
        Path(name).chmod(0o777)
        yield Path(name) / "data"


@pytest.fixture
def visit(qtbot, folder, clock):
    """Starts the game, quits it, and returns what it said."""

    def visit(**options):
        with closing(Driver(Options(**options), folder, clock)) as game:
            return messages(game)

    return visit


@pytest.fixture
def path(visit, folder):
    """The file of a player with 19,236 coins and a gray background."""
    visit(background="gray")
    return folder / "profile.json"


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: b"", "empty"),
        (lambda data: data[:40], "cut short"),
        (lambda data: bytes(len(data)), "not JSON"),
        (lambda data: b"{}", "not a profile"),
        (lambda data: data + b" " * 5_000_000, "larger than 5 MB"),
        (lambda data: b"[" * 1_000_000, "nested"),
        (lambda data: b'{"x":' + b"[" * 99 + b"]" * 99 + b"," + data[1:], "nested"),
    ],
)
def test_a_damaged_file_is_kept_aside_and_the_backup_restored(visit, path, damage, cause):
    good = path.read_bytes()
    path.with_name("profile.damaged-1.json").write_text("from another day")
    for _ in range(2):  # the same bytes again need no further copy
        path.write_bytes(damage(good))
        (message,) = visit()
        aside = path.with_name("profile.damaged-2.json")
        assert cause in message and "restored" in message and str(aside) in message
        assert (aside.read_bytes(), path.read_bytes()) == (damage(good), good)
    assert visit() == []


def test_a_missing_file_is_restored(launch, path):
    path.unlink()
    assert "missing" in messages(launch())[0]
    assert saved(path)["gray_background"]


@pytest.mark.parametrize("has_copy", [False, True])
def test_with_the_backup_damaged_too_both_are_kept(launch, path, folder, has_copy):
    path.write_text("one")
    (folder / "profile.backup.json").write_text("two")
    if not has_copy:
        shutil.rmtree(folder / "copies")
    assert ("restored" if has_copy else "starting over") in messages(launch())[0]
    assert saved(path)["gray_background"] == has_copy
    assert sorted(kept.read_text() for kept in folder.glob("*damaged*")) == ["one", "two"]


def test_a_bad_field_is_named_and_mended_from_the_backup(launch, path, folder):
    edited = json.dumps(saved(path) | {"coins": -5, "light_background": "cream", "mine": [1]})
    path.write_text(edited)
    assert "coins" in messages(launch())[0]
    assert (folder / "profile.damaged-1.json").read_text() == edited
    assert saved(path) == json.loads(edited) | {"coins": 19_236, "changed_at": ANY}


def test_a_file_resaved_by_an_editor_opens_without_a_word(launch, path):
    path.write_text(json.dumps(saved(path) | {"mine": "é"}), encoding="utf-16")
    game = launch()
    assert messages(game) == []
    game.click("color")
    assert (saved(path)["mine"], saved(path)["gray_background"]) == ("é", False)


def play_without_saving(launch, cause):
    game = launch()
    assert cause in "".join(messages(game))
    game.click("play", then_wait=6)
    assert game.world.age > 0 and messages(game) == []


def test_a_newer_versions_file_is_never_overwritten(launch, path, folder):
    path.write_text('{"version": 99, "hearts": 3}')
    before = {file: file.read_bytes() for file in folder.glob("*.json")}
    play_without_saving(launch, "newer version")
    assert {file: file.read_bytes() for file in folder.glob("*.json")} == before


@needs_limits
def test_an_unreadable_file_is_never_overwritten(launch, path, folder):
    before = path.read_bytes()
    folder.chmod(0o777)
    with permissions(path, 0o000):
        play_without_saving(launch, "Permission denied")
    assert path.read_bytes() == before


@needs_limits
@pytest.mark.parametrize("trouble", [read_only, full_disk])
@pytest.mark.parametrize("from_launch", [False, True])
def test_play_goes_on_with_one_message_and_saving_resumes(
    launch, game, folder, trouble, from_launch
):
    path = folder / "profile.json"
    if from_launch:
        game.game.saver._store.close()
        (folder / "profile.lock").write_text("left by a crash")
    with trouble(folder):
        game = launch() if from_launch else game
        said = messages(game)
        for _ in range(3):
            game.click("color", then_wait=6)
            said += messages(game)
    assert len(said) == 1 and "not being saved" in said[0]
    assert not saved(path)["gray_background"]
    game.wait(6)
    assert saved(path)["gray_background"]


@needs_limits
def test_a_message_about_saving_waits_for_the_round_to_stop(game, folder):
    with full_disk(folder):
        game.click("play", then_wait=2)
        game.wait(1)
        assert game.popup is None
        game.key(Qt.Key.Key_Escape)
        round_, profile = sorted(messages(game))  # two threads find out, in either order
        assert "progress is not being saved" in profile and "saved for Continue" in round_


@needs_limits
def test_a_copy_that_could_not_lock_adds_to_a_later_save(launch, folder):
    folder.mkdir()
    with read_only(folder):
        game = launch()
    (folder / "profile.json").write_text('{"version": 1, "lives": 5, "coins": 7}')
    game.wait(6)
    assert saved(folder / "profile.json")["coins"] == 7 + 19_236


@needs_limits
def test_a_folder_deleted_during_play_is_made_again(game, folder):
    shutil.rmtree(folder)
    game.click("color")
    assert saved(folder / "profile.json")["coins"] == 19_236


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux allows such a name")
def test_a_folder_whose_name_is_not_utf_8_is_saved_to_and_locked(qtbot, tmp_path, clock):
    folder = tmp_path / "saves" / os.fsdecode(b"caf\xe9")
    with closing(Driver(Options(), folder, clock)) as game:
        assert messages(game) == [] and saved(folder / "profile.json")["coins"] == 19_236
        with closing(Driver(Options(), folder, clock)) as second:
            assert second.game.second_copy
    assert list(folder.parent.iterdir()) == [folder] and not (folder / "profile.lock").exists()


def test_a_stalled_disk_holds_up_no_action_and_gets_the_latest_state(game, folder, monkeypatch):
    moving, write = threading.Event(), disk.write
    monkeypatch.setattr(disk, "write", lambda *args: moving.wait(30) and write(*args))
    for _ in range(3):
        game.account.use_life()
        game.frame(0.02)
    assert (game.stage.lives_widget.count, saved(folder / "profile.json")["lives"]) == (2, 5)
    moving.set()
    game.wait()
    assert saved(folder / "profile.json")["lives"] == 2


def test_an_exception_in_a_round_is_logged_once_and_the_life_given_back(game, folder, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", lambda _kind, error, _trace: game.game.report(error))
    game.click("play")
    monkeypatch.setattr(game.world, "step", lambda _: 1 / 0)
    game.wait()
    assert title(game) == "Sorry!"
    assert [str(folder / "errors.log") in message for message in messages(game)] == [True]
    assert (folder / "errors.log").read_text().count("ZeroDivisionError") == 1
    assert "play" in game.buttons() and saved(folder / "profile.json")["lives"] == 5


def test_the_log_is_bounded_and_keeps_the_latest(game, folder):
    for number in range(8):
        game.game.report(type(f"Fault{number}", (Exception,), {})("x" * 60_000))
    log = (folder / "errors.log").read_text()
    assert len(log) <= 200_000 and "Fault7" in log
