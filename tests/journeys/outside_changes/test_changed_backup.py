"""Something changes the backup behind the game's back."""

import pytest

from tests.saves import (
    NEWER,
    edit,
    kept,
    messages,
    profile_with,
    rest,
    saved,
)


@pytest.mark.parametrize(
    "theirs", [profile_with(coins=0, bonus_dates=["2025-10-01"]), b"{oops", NEWER]
)
def test_a_changed_backup_that_cannot_simply_be_added_is_kept(game, folder, path, backup, theirs):
    backup.write_bytes(theirs)
    game.click("color")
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
    game.click("color")
    assert ["its backup is not" in message for message in rest(game)] == [True]
    assert saved(path)["gray_background"]
