"""The lock or the whole folder is deleted or moved while the game runs."""

import shutil
from contextlib import closing

import pytest

from eatgrow.options import Options
from tests.saves import (
    BONUS,
    messages,
    moves_open_files,
    rest,
    saved,
    win_coins,
)
from tools.driver import Driver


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
            win_coins(second.account, 500)
            second.wait()
            theirs = path.read_bytes()
            game.click("color")
            assert ["another copy" in message for message in messages(game)] == [True]
            win_coins(game.account, 30)
            game.wait()
            assert path.read_bytes() == theirs
        assert rest(game) == []
        assert (saved(path)["coins"], saved(path)["gray_background"]) == (BONUS + 530, True)

    def test_the_first_to_quit_leaves_the_others_lock_and_save(self, qtbot, folder, clock, delete):
        first = Driver(Options(), folder, clock)
        delete(folder)
        with closing(Driver(Options(), folder, clock)) as second:
            win_coins(first.account, 500)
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
    game.click("color")
    assert messages(game) == [] and saved(path)["gray_background"]
