"""The profile is damaged, deleted or put out of reach while the game runs."""

import pytest

from tests.saves import (
    BONUS,
    NEWER,
    edit,
    full_disk,
    kept,
    messages,
    needs_limits,
    permissions,
    profile_with,
    replace_file,
    rest,
    saved,
    win_coins,
)


@pytest.mark.parametrize("damage", [b"", b"{oops", profile_with(coins=-1)])
def test_a_file_damaged_during_play_is_kept_and_replaced(game, folder, path, damage):
    path.write_bytes(damage)
    game.click("color")
    (message,) = rest(game)
    assert str(folder / "profile.damaged-1.json") in message
    assert kept(folder) == {"profile.damaged-1.json": damage}
    assert (saved(path)["coins"], saved(path)["gray_background"]) == (BONUS, True)


def test_a_file_damaged_just_before_quitting_is_kept_too(launch, game, folder, path):
    path.write_bytes(b"{oops")
    game.click("color")
    assert launch().account.profile.background == "gray"
    assert kept(folder) == {"profile.damaged-1.json": b"{oops"}


@pytest.mark.parametrize("name", ["profile.json", "profile.backup.json"])
def test_a_deleted_file_comes_back(game, folder, name):
    (folder / name).unlink()
    assert rest(game, 2) == [] and saved(folder / name)["coins"] == BONUS


def test_a_newer_version_is_left_alone_and_our_progress_goes_beside_it(launch, game, folder, path):
    path.write_bytes(NEWER)
    game.click("color")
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
        game.click("color")
        said += rest(game)
    assert ["Permission denied" in message for message in said] == [True]
    assert path.read_bytes() == theirs
    assert rest(game) == []
    assert (saved(path)["coins"], saved(path)["gray_background"]) == (50_000, True)


@needs_limits
def test_a_full_disk_neither_loses_nor_doubles_an_outside_change(game, folder, path):
    replace_file(path)
    with full_disk(folder):
        win_coins(game.account, 1)
        assert len(rest(game, 12)) == 1
    assert rest(game) == [] and saved(path)["coins"] == 50_001
