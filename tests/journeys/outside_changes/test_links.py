"""The profile is a symbolic link, as one to a synced drive is."""

from pathlib import Path

import pytest

from tests.saves import (
    BONUS,
    kept,
    messages,
    needs_links,
    profile_with,
    rest,
    saved,
)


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
