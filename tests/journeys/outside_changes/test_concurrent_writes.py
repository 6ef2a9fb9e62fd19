"""Another program writes the profile at the same time as the game reads or saves it."""

import threading

import pytest

from eatgrow.profile.storage import disk
from tests.saves import (
    edit,
    kept,
    replace_file,
    rest,
    saved,
    win_coins,
)


def test_a_half_written_file_is_left_to_its_writer(game, folder, path):
    theirs = edit(path, coins=50_000)
    with path.open("wb", buffering=0) as file:
        for start in range(0, len(theirs), 200):
            if start:  # not after the last piece: Windows cannot replace a file that is open
                assert rest(game, 1) == []
            if start == 200:
                game.click("color")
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
    game.click("color")
    assert (saved(path)["coins"], saved(path)["gray_background"]) == (50_000, True)
    assert {each.suffix for each in path.parent.glob("[!~]*")} == {".json", ".lock", ".writer", ""}
    assert kept(path.parent) == {}


def test_an_action_during_a_slow_merge_is_not_lost(game, path, monkeypatch):
    moving, write = threading.Event(), disk.write
    monkeypatch.setattr(disk, "write", lambda *args: moving.wait(30) and write(*args))
    replace_file(path)
    win_coins(game.account, 1)
    win_coins(game.account, 10)
    moving.set()
    game.wait()
    assert game.account.profile.coins == saved(path)["coins"] == 50_011


def test_looking_for_changes_is_rare_and_off_the_gui_thread(game, monkeypatch):
    threads, read = [], disk.read
    monkeypatch.setattr(
        disk, "read", lambda *args: threads.append(threading.current_thread()) or read(*args)
    )
    monkeypatch.setattr(disk, "write", lambda *_: pytest.fail("nothing has changed"))
    for _ in range(60):
        game.wait(0.05)
    assert 2 <= len(threads) <= 8 and threading.main_thread() not in threads
