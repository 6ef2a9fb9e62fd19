"""A sync tool, an editor or another copy changes the folder while the game runs."""

import json
import os
import shutil
import tempfile
import threading
from contextlib import closing
from pathlib import Path

import pytest

from eatgrow.options import Options
from eatgrow.profile.storage import disk
from tests.looks import color_at
from tests.saves import (
    edit,
    full_disk,
    kept,
    messages,
    moves_open_files,
    needs_limits,
    needs_links,
    permissions,
    rest,
    saved,
)
from tools.driver import Driver

BONUS = 19_236
GRAY = (51, 51, 51)
NEWER = b'{"version": 99, "hearts": 3}'


@pytest.fixture
def folder():
    """Outside pytest's own folders, which only their owner may enter."""
    with tempfile.TemporaryDirectory() as name:
        Path(name).chmod(0o777)
        yield Path(name) / "data"


@pytest.fixture
def path(folder):
    return folder / "profile.json"


@pytest.fixture
def backup(folder):
    return folder / "profile.backup.json"


def profile_with(**values):
    return json.dumps({"version": 1, "lives": 5, "coins": 50_000} | values).encode()


def replace_file(path):
    path.with_name("incoming").write_text(json.dumps(saved(path) | {"coins": 50_000}))
    path.with_name("incoming").replace(path)


def edit_keeping_size_and_time(path):
    before = path.stat()
    path.write_bytes(path.read_bytes().replace(b"19236", b"50000"))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


@pytest.mark.parametrize("change", [replace_file, edit_keeping_size_and_time])
def test_an_outside_change_and_the_next_click_both_count(game, folder, path, backup, change):
    change(path)
    game.click("Color")
    assert (rest(game, 1), kept(folder)) == ([], {})
    for file in (path, backup):
        assert (saved(file)["coins"], saved(file)["gray_background"]) == (50_000, True)
    assert game.screen.wallet.amount.text.startswith("50")
    assert GRAY in [color_at(game, x, 2) for x in range(420, 1200, 150)]


def test_a_change_is_taken_up_while_idle_and_the_file_left_as_it_is(game, path):
    theirs = edit(path, coins=50_000)
    assert rest(game, 2) == []
    assert game.screen.wallet.amount.text.startswith("50")
    assert path.read_bytes() == theirs


def test_a_setting_can_be_edited_back_and_forth_while_the_game_runs(game, path):
    for gray in (True, False, True):
        edit(path, gray_background=gray)
        assert (rest(game, 2), game.account.profile.gray_background) == ([], gray)


def test_an_edit_that_lowers_the_coins_is_kept_aside_while_the_game_runs(game, folder, path):
    theirs = edit(path, coins=5)
    assert ["profile.outside-1.json" in message for message in rest(game, 2)] == [True]
    assert (kept(folder), saved(path)["coins"]) == ({"profile.outside-1.json": theirs}, BONUS)


def test_an_edit_while_the_game_is_closed_stands_even_if_it_lowers_the_coins(launch, game, path):
    game.account.earn(1000)
    game.click("Color")
    game = launch(meanwhile=lambda: edit(path, coins=5, gray_background=False))
    assert messages(game) == []
    assert (game.account.profile.coins, game.account.profile.background) == (5, "white")


def test_a_profile_written_from_scratch_while_the_game_is_closed_stands(launch, game, path):
    game.account.earn(1000)
    game = launch(meanwhile=lambda: path.write_bytes(profile_with(coins=7)))
    assert ["profile.backup.outside-1.json" in message for message in messages(game)] == [True]
    assert game.account.profile.coins == 7 + BONUS


def test_a_change_just_before_quitting_joins_the_rounds_records(launch, game, path):
    game.click("Play", then_wait=1)
    edit(path, coins=50_000, totals={"rounds": 7})
    profile = launch().account.profile
    assert (profile.coins, profile.totals["rounds"]) == (50_000, 8)


def test_an_older_version_takes_nothing_away_however_often_it_comes(game, folder, path):
    older = path.read_bytes()
    game.account.earn(1000)
    game.click("Color")
    said = []
    for _ in range(3):
        path.write_bytes(older)
        said += rest(game, 2)
    assert (kept(folder), said) == ({}, [])
    assert (saved(path)["coins"], saved(path)["gray_background"]) == (BONUS + 1000, True)


def test_uncounted_coins_on_both_sides_give_the_best_of_both_and_both_are_kept(game, folder, path):
    game.set_profile(coins=BONUS + 7)
    game.wait()
    path.write_bytes(theirs := profile_with(name="Zoe"))
    game.click("Color")
    (message,) = messages(game)
    assert "profile.outside-1.json" in message and "profile.before-1.json" in message
    assert kept(folder)["profile.outside-1.json"] == theirs
    assert saved(folder / "profile.before-1.json")["coins"] == BONUS + 7
    expected = {"coins": 50_000 + BONUS, "gray_background": True, "name": "Zoe"}
    assert expected.items() <= saved(path).items()


@pytest.mark.parametrize("damage", [b"", b"{oops", profile_with(coins=-1)])
def test_a_file_damaged_during_play_is_kept_and_replaced(game, folder, path, damage):
    path.write_bytes(damage)
    game.click("Color")
    (message,) = rest(game)
    assert str(folder / "profile.damaged-1.json") in message
    assert kept(folder) == {"profile.damaged-1.json": damage}
    assert (saved(path)["coins"], saved(path)["gray_background"]) == (BONUS, True)


def test_a_file_damaged_just_before_quitting_is_kept_too(launch, game, folder, path):
    path.write_bytes(b"{oops")
    game.click("Color")
    assert launch().account.profile.background == "gray"
    assert kept(folder) == {"profile.damaged-1.json": b"{oops"}


def test_a_half_written_file_is_left_to_its_writer(game, folder, path):
    theirs = edit(path, coins=50_000)
    with path.open("wb", buffering=0) as file:
        for start in range(0, len(theirs), 200):
            if start:  # not after the last piece: Windows cannot replace a file that is open
                assert rest(game, 1) == []
            if start == 200:
                game.click("Color")
            file.write(theirs[start : start + 200])
    assert (rest(game, 1), kept(folder)) == ([], {})
    assert (saved(path)["coins"], saved(path)["gray_background"]) == (50_000, True)


def test_a_file_that_arrives_in_the_middle_of_a_save_is_not_lost(game, path, monkeypatch):
    write, arrivals = disk.write, [replace_file]

    def write_after_them(target, *rest):
        if target == path and arrivals:
            arrivals.pop()(path)
        write(target, *rest)

    monkeypatch.setattr(disk, "write", write_after_them)
    game.click("Color")
    assert (saved(path)["coins"], saved(path)["gray_background"]) == (50_000, True)
    assert {each.suffix for each in path.parent.glob("[!~]*")} == {".json", ".lock", ".writer", ""}
    assert kept(path.parent) == {}


def test_an_action_during_a_slow_merge_is_not_lost(game, path, monkeypatch):
    moving, write = threading.Event(), disk.write
    monkeypatch.setattr(disk, "write", lambda *args: moving.wait(30) and write(*args))
    replace_file(path)
    game.account.earn(1)
    game.account.earn(10)
    moving.set()
    game.wait()
    assert game.account.profile.coins == saved(path)["coins"] == 50_011


@pytest.mark.parametrize("name", ["profile.json", "profile.backup.json"])
def test_a_deleted_file_comes_back(game, folder, name):
    (folder / name).unlink()
    assert rest(game, 2) == [] and saved(folder / name)["coins"] == BONUS


def test_a_newer_version_is_left_alone_and_our_progress_goes_beside_it(launch, game, folder, path):
    path.write_bytes(NEWER)
    game.click("Color")
    assert ["newer version" in message for message in rest(game, 12)] == [True]
    launch()
    launch()  # after a run in which nothing was played
    assert path.read_bytes() == NEWER and list(kept(folder)) == ["profile.unsaved-1.json"]
    assert saved(folder / "profile.unsaved-1.json")["gray_background"]


@needs_limits
@pytest.mark.parametrize("from_launch", [False, True])
def test_saving_resumes_when_the_file_can_be_read_again(launch, game, folder, path, from_launch):
    if from_launch:
        launch(background="white")
    folder.chmod(0o777)
    theirs = edit(path, coins=50_000)
    with permissions(path, 0o000):
        game = launch() if from_launch else game
        said = messages(game)
        game.click("Color")
        said += rest(game)
    assert ["Permission denied" in message for message in said] == [True]
    assert path.read_bytes() == theirs
    assert rest(game) == []
    assert (saved(path)["coins"], saved(path)["gray_background"]) == (50_000, True)


@needs_limits
def test_a_full_disk_neither_loses_nor_doubles_an_outside_change(game, folder, path):
    replace_file(path)
    with full_disk(folder):
        game.account.earn(1)
        assert len(rest(game, 12)) == 1
    assert rest(game) == [] and saved(path)["coins"] == 50_001


@pytest.mark.parametrize(
    "theirs", [profile_with(coins=0, bonus_dates=["2025-10-01"]), b"{oops", NEWER]
)
def test_a_changed_backup_that_cannot_simply_be_added_is_kept(game, folder, path, backup, theirs):
    backup.write_bytes(theirs)
    game.click("Color")
    assert saved(path)["gray_background"]
    (message,) = rest(game)
    assert str(folder / "profile.backup.outside-1.json") in message
    assert kept(folder) == {"profile.backup.outside-1.json": theirs}
    assert saved(backup) == saved(path)


def test_a_backup_that_arrives_just_ahead_of_its_profile_is_no_news(game, folder, path, backup):
    theirs = edit(backup, coins=50_000)
    assert rest(game, 1) == []
    path.write_bytes(theirs)
    assert (rest(game), kept(folder), game.account.profile.coins) == ([], {}, 50_000)


def test_a_backup_with_more_progress_than_the_file_outlives_a_launch(launch, folder, path, backup):
    folder.mkdir()
    path.write_bytes(profile_with(coins=1))
    backup.write_bytes(profile_with())
    assert ["profile.backup.outside-1.json" in message for message in messages(launch())] == [True]
    assert kept(folder) == {"profile.backup.outside-1.json": profile_with()}


def test_a_backup_that_cannot_be_read_does_not_stop_saving(game, path, backup):
    backup.unlink()
    backup.mkdir()
    game.click("Color")
    assert ["its backup is not" in message for message in rest(game)] == [True]
    assert saved(path)["gray_background"]


def test_looking_for_changes_is_rare_and_off_the_gui_thread(game, monkeypatch):
    threads, read = [], disk.read
    monkeypatch.setattr(
        disk, "read", lambda *args: threads.append(threading.current_thread()) or read(*args)
    )
    monkeypatch.setattr(disk, "write", lambda *_: pytest.fail("nothing has changed"))
    for _ in range(60):
        game.wait(0.05)
    assert 2 <= len(threads) <= 8 and threading.main_thread() not in threads


@needs_links
class TestLinks:
    @pytest.fixture
    def target(self, folder, path):
        folder.mkdir()
        (folder.parent / "cloud").mkdir()
        path.symlink_to("../cloud/mine.json")
        yield folder.parent / "cloud" / "mine.json"
        assert path.readlink() == Path("../cloud/mine.json")

    @pytest.mark.parametrize("content", [profile_with(coins=0), None, b"{oops"])
    def test_saves_go_through_a_healthy_dangling_or_damaged_one(self, target, launch, content):
        if content:
            target.write_bytes(content)
        launch()
        assert saved(target)["coins"] == BONUS

    def test_damage_behind_one_is_kept_as_a_real_file(self, target, launch, folder):
        target.write_bytes(b"one")
        game = launch()
        target.write_bytes(b"two")
        assert len(rest(game)) == 2
        assert kept(folder) == {"profile.damaged-1.json": b"one", "profile.damaged-2.json": b"two"}

    def test_a_drive_that_comes_after_the_launch_is_taken_up(self, target, launch):
        target.parent.rmdir()
        game = launch(background="gray")
        assert ["cloud is out of reach" in message for message in rest(game)] == [True]
        target.parent.mkdir()
        target.write_bytes(profile_with())
        assert rest(game) == []
        assert (saved(target)["coins"], saved(target)["gray_background"]) == (50_000 + BONUS, True)

    def test_one_that_leads_to_itself_is_left_alone(self, launch, folder, path):
        folder.mkdir()
        path.symlink_to(path)
        assert "cannot be read" in messages(launch())[0] and path.is_symlink()


def delete_lock(folder):
    (folder / "profile.lock").unlink()


@moves_open_files
@pytest.mark.parametrize("delete", [shutil.rmtree, delete_lock])
class TestLostLock:
    def test_it_is_taken_again_while_idle(self, game, folder, clock, delete):
        delete(folder)
        assert rest(game, 2) == []
        with closing(Driver(Options(), folder, clock)) as second:
            assert second.game.second_copy

    def test_the_first_copy_waits_for_a_quicker_second(self, game, folder, path, clock, delete):
        delete(folder)
        with closing(Driver(Options(), folder, clock)) as second:
            second.account.earn(500)
            second.wait()
            theirs = path.read_bytes()
            game.click("Color")
            assert ["another copy" in message for message in messages(game)] == [True]
            game.account.earn(30)
            game.wait()
            assert path.read_bytes() == theirs
        assert rest(game) == []
        assert (saved(path)["coins"], saved(path)["gray_background"]) == (BONUS + 530, True)

    def test_the_first_to_quit_leaves_the_others_lock_and_save(self, qtbot, folder, clock, delete):
        first = Driver(Options(), folder, clock)
        delete(folder)
        with closing(Driver(Options(), folder, clock)) as second:
            first.account.earn(500)
            first.close()
            assert (folder / "profile.lock").exists()
            assert saved(folder / "profile.json")["coins"] == second.account.profile.coins == BONUS
            assert saved(folder / "profile.unsaved-1.json")["coins"] == BONUS + 500
        assert saved(folder / "profile.json")["coins"] == BONUS + 500


@moves_open_files
def test_a_folder_moved_away_and_back_is_still_ours(game, folder, path):
    folder.rename(away := folder.with_name("away"))
    rest(game, 2)
    shutil.rmtree(folder)
    away.rename(folder)
    game.click("Color")
    assert messages(game) == [] and saved(path)["gray_background"]
