"""Unsaved work in the editor, whatever becomes of its file, its folder and the disk."""

import errno
import os
import shutil
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from eatgrow.levels.files import load_level
from eatgrow.profile.levels.drafts import Drafts
from eatgrow.profile.levels.library import STARTER, Library
from eatgrow.profile.levels.open_level import OpenLevel
from eatgrow.profile.storage import disk
from eatgrow.profile.storage.full_disk import SpareRoom
from tests.editing import edit, tiles, win
from tests.hand_written import HAND_WRITTEN
from tests.saves import full_disk, messages, needs_limits, needs_links
from tests.shortcuts import click_through, end_round

FIXTURES = Path(__file__).parents[2] / "profile" / "fixtures"
EDITED = STARTER.decode().replace("120", "130")


def begin_draft(folder, path=None):
    library = Library(folder)
    path = path or library.add(STARTER)
    path.write_bytes(STARTER)
    OpenLevel(path, library.drafts).keep_draft(EDITED)
    return path


def my_levels(launch):
    click_through(game := launch(), "claim", "levels", "my_levels")
    return game


def states(game):
    return sorted(tile.lines[1] for tile in tiles(game))


def on_disk(folder):
    return [draft.text for draft in Drafts(folder).all()]


@pytest.fixture
def editor(launch, folder):
    return edit(launch, Library(folder).add(STARTER))


@needs_limits
@pytest.mark.parametrize("way", ["keep_for_later", "failed save", "drop", "drop on a trial"])
def test_on_a_full_disk_no_way_out_of_the_editor_loses_the_work(editor, folder, way):
    with full_disk(folder):
        editor.click("seconds")
        assert "too large" in messages(editor)[0]
        if "drop" in way:
            click_through(editor, *["try"] * ("trial" in way))
            editor.drop(next((FIXTURES / "workshop-v1" / "replays").glob("*.eatgrow")))
            editor.wait(1.5)  # the keys of the trial are ignored until then
            editor.key(Qt.Key.Key_Escape)
            messages(editor)
            click_through(editor, "levels", "my_levels")
        else:
            if way == "failed save":
                click_through(editor, "back", "save", "save_as_new")
                messages(editor)
            editor.key(Qt.Key.Key_Escape)
            editor.click("keep_for_later")
            assert "while the game is open" in messages(editor)[0]
        assert states(editor) == ["Has unsaved changes"]
        editor.click("edit")
        assert editor.screen.session.text == EDITED and on_disk(folder) == []
    editor.wait(2.5)
    assert on_disk(folder) == [EDITED]


@needs_limits
def test_closing_the_window_on_work_that_cannot_be_written_asks_first(editor, folder):
    with full_disk(folder):
        editor.click("seconds")
        editor.window.close()
        editor.wait(1)
        editor.click("copy_the_level")
        assert editor.window.isVisible() and EDITED in QGuiApplication.clipboard().text()
        editor.window.close()
        editor.wait(1)
        editor.click("quit_anyway")
        assert not editor.window.isVisible()


@needs_limits
def test_closing_writes_it_if_the_disk_has_room_again(editor, folder):
    with full_disk(folder):
        editor.click("seconds")
    assert editor.window.close() and on_disk(folder) == [EDITED]


@pytest.fixture
def only_spare_room(editor, monkeypatch):
    """The disk is full until the game gives up the room that it holds."""
    write, release = disk.write, SpareRoom.release

    def refuse(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    def release_reserved_disk(room):
        release(room)
        monkeypatch.setattr(disk, "write", write)

    editor.game.wait_for_disk()
    monkeypatch.setattr(disk, "write", refuse)
    monkeypatch.setattr(SpareRoom, "release", release_reserved_disk)


@pytest.mark.parametrize("way", [(), ("try",), ("back", "keep_for_later")], ids=len)
def test_the_last_save_writes_waiting_work_into_the_spare_room(
    editor, folder, only_spare_room, way
):
    editor.click("seconds")
    messages(editor)
    click_through(editor, *way)
    assert on_disk(folder) == []
    editor.game.save_everything()
    assert on_disk(folder) == [EDITED]


def test_closing_asks_nothing_if_the_spare_room_takes_the_work(editor, folder, only_spare_room):
    editor.click("seconds")
    assert on_disk(folder) == []
    assert editor.window.close() and on_disk(folder) == [EDITED]


@needs_limits
@pytest.mark.parametrize("called_off", [False, True])
def test_work_that_even_the_last_save_could_not_write_is_reported_later(editor, folder, called_off):
    with full_disk(folder):
        editor.click("seconds")
        editor.game.save_everything()
    editor.wait(2.5 * called_off)
    assert [Drafts(folder).loss_mark.take() for _ in range(2)] == [not called_off, False]


def test_my_levels_says_that_work_was_lost(launch, folder):
    folder.mkdir()
    (folder / "drafts.not-saved").touch()
    assert "before the game closed" in messages(my_levels(launch))[0]


@pytest.mark.parametrize("way", [("save",), ("seconds",), ("back", "discard")], ids=" ".join)
def test_work_that_arrives_while_the_editor_is_open_is_kept(launch, folder, way):
    game = edit(launch, begin_draft(folder))
    (draft,) = (elsewhere := Drafts(folder)).all()
    OpenLevel(draft.level, elsewhere, draft).keep_draft(theirs := EDITED + "mines = 3\n")
    click_through(game, *way)
    game.wait(2)
    ours = [game.screen.session.text] if way == ("seconds",) else []
    assert sorted(on_disk(folder)) == sorted([theirs, *ours])


def test_a_draft_that_a_sync_takes_away_is_written_again(launch, folder):
    game = edit(launch, begin_draft(folder))
    shutil.rmtree(folder / "drafts")
    game.wait(1.5)
    assert on_disk(folder) == [EDITED]


@pytest.mark.parametrize("fate", [Path.unlink, lambda path: path.write_text(EDITED)], ids=range(2))
def test_a_level_whose_file_goes_or_changes_is_unsaved_until_it_is_back(editor, folder, fate):
    fate(path := editor.screen.session.file.path)
    editor.wait(1.5)
    assert "Not saved" in editor.screen.state.text and on_disk(folder) == [STARTER.decode()]
    path.write_bytes(STARTER)
    editor.wait(1.5)
    assert "Saved" in editor.screen.state.text and on_disk(folder) == []
    path.unlink()
    click_through(editor, "back", "save")
    assert path.read_bytes() == STARTER


@pytest.mark.parametrize("action", ["edit", "rename", "delete", "duplicate", "play"])
def test_a_tile_whose_file_has_gone_says_so_and_makes_none(launch, folder, action):
    path = Library(folder).add(HAND_WRITTEN.encode())
    game = my_levels(launch)
    path.unlink()
    game.click(action)
    assert "no longer there" in game.screen.note.text and not game.popup
    assert tiles(game) == list(path.parent.iterdir()) == []


def test_a_file_that_goes_while_its_name_is_typed_is_not_made_afresh(launch, folder):
    path = Library(folder).add(HAND_WRITTEN.encode())
    click_through(game := my_levels(launch), "rename")
    path.unlink()
    game.type("Reef")
    game.key(Qt.Key.Key_Return)
    assert "has gone" in messages(game)[0] and not path.exists() and tiles(game) == []


def test_copy_takes_the_file_as_it_is_now(launch, folder):
    path = Library(folder).add(HAND_WRITTEN.encode())
    game = my_levels(launch)
    path.write_text(EDITED)
    game.click("share")
    assert EDITED in QGuiApplication.clipboard().text()


@pytest.mark.parametrize("version", [1, 2])
def test_a_draft_of_each_version_opens_in_a_moved_data_folder(launch, folder, version):
    shutil.copytree(FIXTURES / f"workshop-v{version}", folder)
    game = my_levels(launch)
    assert states(game) == ["Has unsaved changes"]
    click_through(game, "edit", "save")
    assert load_level(folder / "levels" / "level-4.toml").setup.seconds == 140
    assert list((folder / "drafts").iterdir()) == []


@pytest.mark.parametrize("linked", [False, pytest.param(True, marks=needs_links)])
def test_a_copied_data_folder_has_drafts_of_its_own_levels(qapp, tmp_path, folder, linked):
    if linked:
        (tmp_path / "synced").mkdir()
        folder.mkdir()
        (folder / "levels").symlink_to(tmp_path / "synced")
    begin_draft(folder)
    shutil.copytree(folder, tmp_path / "copy")
    library = Library(tmp_path / "copy")
    (path,) = library.listing()
    assert library.drafts.of(path).text == EDITED


def test_a_draft_follows_its_level_through_rename_delete_and_undo(launch, folder):
    path = begin_draft(folder)
    click_through(game := my_levels(launch), "rename")
    game.type("Reef")
    game.key(Qt.Key.Key_Return)
    game.click("delete")
    assert tiles(game) == []
    path.write_bytes(path.parent.joinpath("deleted", path.name).read_bytes())
    assert Drafts(folder).of(path) is None
    click_through(game, "undo", "edit")
    session = game.screen.session
    assert session.text == EDITED.replace("My Level", "Reef") and session.file.path != path


def test_a_draft_whose_file_has_gone_is_listed_and_takes_over_no_import(launch, folder):
    (path := begin_draft(folder)).unlink()
    game = my_levels(launch)
    QGuiApplication.clipboard().setText(STARTER.decode())
    game.click("paste")
    assert states(game) == ["Not beaten yet", "Unsaved (file deleted)"]
    (draft,) = (tile.objectName() for tile in tiles(game) if tile.is_draft)
    assert game.label(draft) == f"Draft of {path.name}"
    click_through(game, draft, "delete")
    assert states(game) == ["Not beaten yet"]
    click_through(game, "undo", "edit", "undo", "back", "keep_for_later")
    assert "Unsaved (file deleted)" in states(game)
    (draft,) = (tile.objectName() for tile in tiles(game) if tile.is_draft)
    click_through(game, draft, "edit", "seconds", "back", "save")
    assert path.read_text() == EDITED and states(game) == ["Not beaten yet"] * 2


@pytest.mark.parametrize(
    ("choice", "text"), [("open_the_file", HAND_WRITTEN), ("open_my_work", EDITED)], ids=range(2)
)
def test_a_draft_whose_file_has_changed_is_offered_beside_it(launch, folder, choice, text):
    (path := begin_draft(folder)).write_text(HAND_WRITTEN, newline="")
    click_through(game := edit(launch, path), choice)
    assert game.screen.session.text == text
    click_through(game, "seconds", "back", "keep_for_later")
    assert "Unsaved (file changed)" in states(game) and len(tiles(game)) == 2


def test_work_on_a_file_elsewhere_is_listed_and_outlives_that_files_folder(
    launch, folder, tmp_path
):
    (folder / "levels").mkdir(parents=True)
    (tmp_path / "stick" / "levels").mkdir(parents=True)
    begin_draft(folder, tmp_path / "stick" / "levels" / "pond.toml")
    game = my_levels(launch)
    assert states(game) == ["Unsaved: pond.toml"]
    shutil.rmtree(tmp_path / "stick")
    click_through(game, "edit", "back", "save", "save_as_new")
    assert [tile.content.decode() for tile in tiles(game)] == [EDITED] and on_disk(folder) == []


def test_a_damaged_draft_is_listed_and_never_replaced(launch, folder):
    path = begin_draft(folder)
    (file,) = (folder / "drafts").iterdir()
    file.write_bytes(half := file.read_bytes()[:-20])
    game = my_levels(launch)
    assert any("damaged" in tile.problem for tile in tiles(game))
    click_through(game, f"file:{path.name}", "edit", "seconds", "save")
    assert file.read_bytes() == half


@pytest.mark.skipif(sys.platform != "linux", reason="others take only Unicode")
def test_a_file_whose_name_is_not_utf_8_is_drafted_and_saved(launch, tmp_path):
    (home := tmp_path / os.fsdecode(b"\xe9t\xe9")).mkdir()
    edit(launch, path := home / os.fsdecode(b"caf\xe9.toml")).click("seconds")
    edit(launch, path).click("save")
    assert list(home.iterdir()) == [path] and path.read_text() == EDITED


@needs_limits
def test_the_examples_still_come_if_the_disk_was_full_at_first(qapp, folder):
    with full_disk(folder), pytest.raises(OSError):
        Library(folder).add_examples()
    (library := Library(folder)).add_examples()
    assert len(library.listing()) == 3


def test_a_trial_leaves_no_replay(editor):
    editor.click("try")
    win(editor)
    click_through(editor, "editor", "try")
    end_round(editor)
    assert editor.stage.rounds.replays.listing() == []
