"""Levels and drafts, when an older data folder or another computer's is copied over this one."""

import base64
import json
import shutil

import pytest

from eatgrow.profile.levels.drafts import Drafts
from eatgrow.profile.levels.library import STARTER, Library
from eatgrow.profile.levels.open_level import OpenLevel
from tests.editing import edit, tiles
from tests.shortcuts import click_through


def named(name):
    return STARTER.decode().replace("My Level", name)


def opened(folder):
    (path,) = (library := Library(folder)).listing()
    return OpenLevel(path, library.drafts, library.drafts.of(path))


def copy(source, target):
    shutil.copytree(source, target, dirs_exist_ok=True)


def drafts_in(folder):
    return [draft.text for draft in Drafts(folder).all()]


def levels_in(folder):
    (library := Library(folder)).rescue_saves()
    return sorted(path.read_text() for path in library.listing())


@pytest.fixture
def other(qapp, folder, tmp_path):
    Library(folder).add(STARTER)
    return tmp_path / "other"


@pytest.mark.parametrize("theirs", ["Early", "Theirs"])
def test_both_works_on_one_draft_survive_and_the_later_is_first(folder, other, theirs):
    (file := opened(folder)).keep_draft(named("Early"))
    copy(folder, other)
    opened(other).keep_draft(named(theirs))
    file.keep_draft(named("Ours"))
    copy(other, folder)
    assert drafts_in(folder) == [named("Ours"), named(theirs)]


@pytest.mark.parametrize("way", [("try",), ("back", "keep_for_later")], ids=len)
def test_a_draft_that_is_deleted_outside_the_editor_is_written_again(launch, folder, way):
    click_through(game := edit(launch, Library(folder).add(STARTER)), "seconds", *way)
    (text,) = drafts_in(folder)
    for then in (lambda: game.wait(2.1), game.game.save_everything):
        shutil.rmtree(folder / "drafts")
        then()
        assert drafts_in(folder) == [text]


def test_two_computers_share_the_examples_names_and_no_others(qapp, folder, tmp_path):
    for home in (folder, tmp_path / "other"):
        (library := Library(home)).add_examples()
        library.import_text(named(home.name))
    copy(tmp_path / "other", folder)
    assert len(set(levels := levels_in(folder))) == len(levels) == 5


@pytest.mark.parametrize(
    ("ours", "theirs", "kept"),
    [
        (["Ours"], [], ["Early", "Ours"]),
        (["Ours"], ["Theirs"], ["Ours", "Theirs"]),
        (["Ours", "Later"], ["Theirs"], ["Later", "Theirs"]),
        ([], ["Theirs"], ["Theirs"]),
    ],
)
def test_a_save_comes_back_unless_what_replaced_it_went_on_from_it(
    folder, other, ours, theirs, kept
):
    opened(folder).save(named("Early"))
    copy(folder, other)
    for home, names in ((folder, ours), (other, theirs)):
        for name in names:
            opened(home).save(named(name))
    for _ in range(2):
        copy(other, folder)
        assert levels_in(folder) == list(map(named, kept))


def test_my_levels_lists_a_first_save_that_an_older_folder_undid(launch, folder, other):
    copy(folder, other)
    opened(folder).save(named("Ours"))
    copy(other, folder)
    click_through(game := launch(), "claim", "levels", "my_levels")
    assert sorted(tile.lines[0] for tile in tiles(game)) == ["My Level", "Ours"]


def test_an_edit_by_hand_brings_no_save_back(folder, other):
    (file := opened(folder)).save(named("Ours"))
    file.path.write_text(named("By hand"))
    assert levels_in(folder) == [named("By hand")]
    opened(folder).save(named("Later"))
    assert levels_in(folder) == [named("Later")]


def test_a_first_version_draft_of_a_lost_outside_file_takes_no_namesake(qapp, folder, tmp_path):
    (library := Library(folder)).add_examples()
    outside = tmp_path / "gone" / "levels" / "level-1.toml"
    path, base = (base64.b64encode(each).decode() for each in (bytes(outside), STARTER))
    library.drafts.folder.mkdir()
    stored = json.dumps({"path": path, "base": base, "text": named("Outside")})
    (library.drafts.folder / "ef412eae.json").write_text(stored)
    assert [draft.level for draft in library.drafts.all()] == [outside.resolve()]
