"""A sync tool or an editor changes the profile, and the game merges the change."""

import os

import pytest

from tests.looks import color_at
from tests.saves import (
    BONUS,
    edit,
    kept,
    messages,
    profile_with,
    replace_file,
    rest,
    saved,
    win_coins,
)

GRAY = (51, 51, 51)


def edit_keeping_size_and_time(path):
    before = path.stat()
    path.write_bytes(path.read_bytes().replace(b"19236", b"50000"))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


@pytest.mark.parametrize("change", [replace_file, edit_keeping_size_and_time])
def test_an_outside_change_and_the_next_click_both_count(game, folder, path, backup, change):
    change(path)
    game.click("color")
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
    win_coins(game.account, 1000)
    game.click("color")
    game = launch(meanwhile=lambda: edit(path, coins=5, gray_background=False))
    assert messages(game) == []
    assert (game.account.profile.coins, game.account.profile.background) == (5, "white")


def test_a_profile_written_from_scratch_while_the_game_is_closed_stands(launch, game, path):
    win_coins(game.account, 1000)
    game = launch(meanwhile=lambda: path.write_bytes(profile_with(coins=7)))
    assert ["profile.backup.outside-1.json" in message for message in messages(game)] == [True]
    assert game.account.profile.coins == 7 + BONUS


def test_a_change_just_before_quitting_joins_the_rounds_records(launch, game, path):
    game.click("play", then_wait=1)
    edit(path, coins=50_000, totals={"rounds": 7})
    profile = launch().account.profile
    assert (profile.coins, profile.totals["rounds"]) == (50_000, 8)


def test_an_older_version_takes_nothing_away_however_often_it_comes(game, folder, path):
    older = path.read_bytes()
    win_coins(game.account, 1000)
    game.click("color")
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
    game.click("color")
    (message,) = messages(game)
    assert "profile.outside-1.json" in message and "profile.before-1.json" in message
    assert kept(folder)["profile.outside-1.json"] == theirs
    assert saved(folder / "profile.before-1.json")["coins"] == BONUS + 7
    expected = {"coins": 50_000 + BONUS, "gray_background": True, "name": "Zoe"}
    assert expected.items() <= saved(path).items()
