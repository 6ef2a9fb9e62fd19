"""Levels and replays in folders that can be read but not written."""

import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from eatgrow.profile.levels.library import STARTER
from eatgrow.profile.replays.replay_library import ReplayLibrary
from tests.editing import tiles
from tests.saves import messages, needs_limits, read_only
from tests.shortcuts import click_through, end_round

pytestmark = needs_limits
FIXTURE = Path(__file__).parents[2] / "profile" / "fixtures" / "workshop-v2"


@pytest.fixture
def folder():
    """Outside pytest's own folders, which only their owner may enter. Its level has a draft."""
    with tempfile.TemporaryDirectory() as name:
        yield shutil.copytree(FIXTURE, Path(name), dirs_exist_ok=True)


@contextmanager
def only_locked(game, folder, part):
    """The rest stays open to the user whom root becomes."""
    game.game.wait_for_disk()
    for path in (folder, *folder.rglob("*")):
        path.chmod(0o777)
    with read_only(folder / part):
        yield
        game.game.wait_for_disk()


def contents(folder):
    paths = (*folder.glob("levels/**/*"), *folder.glob("drafts/*"))
    return {path: path.read_bytes() for path in paths if path.is_file()}


def test_each_change_to_my_levels_names_the_cause_and_changes_nothing(game, folder):
    (friends := folder / "friend.toml").write_bytes(STARTER)
    QGuiApplication.clipboard().setText(STARTER.decode())
    click_through(game, "levels", "my_levels", "paste")
    before = contents(folder)

    def rename():
        game.click("rename")
        game.type("Reef")
        game.key(Qt.Key.Key_Return)

    with only_locked(game, folder, "levels"):
        for change in ("new", "paste", "duplicate", "delete", rename, lambda: game.drop(friends)):
            change() if callable(change) else game.click(change)
            assert ["Permission denied" in text for text in messages(game)] == [True]
    assert contents(folder) == before and len(tiles(game)) == 2


def test_a_level_whose_draft_cannot_be_moved_is_not_half_deleted(game, folder):
    click_through(game, "levels", "my_levels")
    before = contents(folder)
    with only_locked(game, folder, "drafts"):
        game.click("delete")
        assert "Permission denied" in messages(game)[0]
    assert contents(folder) == before


def test_a_star_says_that_it_is_not_saved_and_is_written_once_it_can_be(game, folder):
    click_through(game, "records", "replays")
    replays = game.stage.rounds.replays
    entry = replays.listing()[0]
    with only_locked(game, folder, "replays"):
        game.click(f"keep:{entry.path.stem}")
        assert "Permission denied" in messages(game)[0]
    click_through(game, "records", "replays")
    assert ReplayLibrary(replays.folder, print).listing()[0].starred != entry.starred


def test_a_round_that_cannot_be_recorded_says_so_and_can_still_be_watched(game, folder):
    click_through(game, "arena", "start")
    before = game.stage.rounds.replays.listing()
    with only_locked(game, folder, "replays"):
        end_round(game)
    game.click("watch_replay")
    assert "replays are not being saved: Permission denied" in messages(game)[0]
    assert "timeline" in game.buttons() and game.stage.rounds.replays.listing() == before
