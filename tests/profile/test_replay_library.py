import json
import os
import shutil
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from eatgrow.levels.files import load_level
from eatgrow.profile.replays.replay_library import ReplayLibrary
from eatgrow.profile.storage import disk
from eatgrow.protocol.spec import Arena, OwnLevel
from eatgrow.ui.text.notices import (
    word_notice,
)
from tests.outcomes import FIRST_LEVEL, outcome_of
from tests.saves import full_disk, needs_limits

FIXTURES = Path(__file__).parent / "fixtures"


@pytest.fixture
def told():
    return []


@pytest.fixture
def shelf(qapp, tmp_path, told):
    return ReplayLibrary(tmp_path / "replays", told.append)


def add(shelf, name, contest=FIRST_LEVEL, **result):
    shelf.add(name.encode(), replace(outcome_of(contest), **result), 1_760_000_000)


def contents(shelf, **wanted):
    entries = [e for e in shelf.listing() if wanted.items() <= e._asdict().items()]
    return {entry.path.read_text("latin-1") for entry in entries}


def test_the_latest_twenty_stay_with_each_best_the_starred_and_a_friends(shelf):
    add(shelf, "starred")
    shelf.set_starred(shelf.listing()[0].path, True)
    add(shelf, "slow", won=True, seconds=70)
    add(shelf, "fast", won=True, seconds=50)
    add(shelf, "first", Arena("easy"), rank=1, place=1, score=90)
    add(shelf, "biggest", Arena("easy"), rank=2, score=300)
    add(shelf, "middling", Arena("easy"), rank=3, place=3, score=100)
    (shelf.folder / "friend.eatgrow").write_text("friend")
    for number in range(25):
        add(shelf, str(number))
    kept = {"starred", "fast", "first", "biggest", "friend"}
    assert contents(shelf) == kept | {str(number) for number in range(5, 25)}
    assert contents(shelf, best=True) == {"fast", "first", "biggest"}


@pytest.mark.parametrize("damage", [b"", b"[1]", b"\xff{", b'{"recordings": [{"file": "../x"}]}'])
def test_a_damaged_index_deletes_nothing(shelf, damage):
    for number in range(20):
        add(shelf, str(number))
    (shelf.folder / "index.json").write_bytes(damage)
    add(shelf, "new")
    assert len(contents(shelf)) == 21


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_index_resaved_by_an_editor_keeps_its_bests(shelf, encoding):
    add(shelf, "only")
    index = shelf.folder / "index.json"
    index.write_text(index.read_text(), encoding=encoding, newline="\r\n")
    assert contents(shelf, best=True) == {"only"}


def test_a_folder_that_cannot_be_made_is_reported_once(shelf, told):
    shelf.folder.write_text("in the way")
    for name in "ab":
        add(shelf, name)
    assert [word_notice(notice).title for notice in told] == ["Not Recorded"]


@pytest.fixture
def stocked(shelf):
    add(shelf, "starred")
    shelf.set_starred(shelf.listing()[0].path, True)
    add(shelf, "fast", won=True, seconds=50)
    return shelf


def relaunched(shelf, told):
    return ReplayLibrary(shelf.folder, told.append)


def play_on(shelf):
    for number in range(21):
        add(shelf, str(number))


def assert_whole(shelf):
    assert (contents(shelf, starred=True), contents(shelf, best=True)) == ({"starred"}, {"fast"})


DAMAGE = {
    "empty": lambda data: b"",
    "zeros": lambda data: bytes(len(data)),
    "half": lambda data: data[: len(data) // 2],
    "another file": lambda data: b'{"coins": 5}',
    "a wrong value": lambda data: data.replace(b'"merit": [', b'"merit": ["x",'),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_index_is_kept_and_reported_and_no_star_or_best_is_lost(stocked, told, damage):
    index = stocked.folder / "index.json"
    index.write_bytes(data := DAMAGE[damage](index.read_bytes()))
    assert_whole(relaunched(stocked, told))
    add(shelf := relaunched(stocked, told), "next")
    assert_whole(shelf)
    (notice,) = told
    assert notice.kept.read_bytes() == data and notice.kept.name in word_notice(notice).text


@needs_limits
def test_so_it_is_on_a_full_disk(stocked, told):
    (stocked.folder / "index.json").write_bytes(b"{")
    with full_disk(stocked.folder):
        assert_whole(relaunched(stocked, told))
    assert told[0].kept.read_bytes() == b"{"
    assert_whole(relaunched(stocked, told))


@pytest.fixture
def released(shelf):
    """One real round of an own level, which is starred, and two trials of later versions."""
    shutil.copytree(FIXTURES / "workshop-v1" / "replays", shelf.folder)
    return shelf


@pytest.mark.parametrize("version", [1, 2])
def test_the_index_of_each_version_keeps_its_star_and_its_ghost(shelf, told, version):
    home = FIXTURES / f"workshop-v{version}"
    shutil.copytree(home / "replays", shelf.folder)
    add(shelf, "new")
    real = shelf.folder / "2025-10-02 120006 level.eatgrow"
    assert [each.path for each in shelf.listing() if each.starred] == [real] and not told
    ghost = shelf.best(OwnLevel(load_level(home / "levels" / "level-4.toml")))
    assert ghost.data == real.read_bytes()


def test_trials_in_an_old_index_take_no_real_rounds_place(shelf, told):
    for number in range(19):
        add(shelf, str(number), Arena("easy"), score=number)
    real = json.loads((shelf.folder / "index.json").read_bytes())["recordings"]
    (backup,) = shelf.folder.glob("index.backup*")
    backup.unlink()
    shutil.copytree(FIXTURES / "workshop-v1" / "replays", shelf.folder, dirs_exist_ok=True)
    old = json.loads((shelf.folder / "index.json").read_bytes())
    old["recordings"] = real + old["recordings"]
    (shelf.folder / "index.json").write_text(json.dumps(old))
    add(relaunched(shelf, told), "new", Arena("easy"))
    assert len(contents(shelf)) == 23


@pytest.mark.parametrize(("cut", "stars"), [(b"  ]\n}", 1), (b'"starred"', 0)])
def test_with_no_backup_what_can_be_read_is_salvaged_and_never_deleted(released, told, cut, stars):
    index, before = released.folder / "index.json", contents(released)
    index.write_bytes(index.read_bytes().rpartition(cut)[0])
    shelf = relaunched(released, told)
    assert (len(contents(shelf, starred=True)), contents(shelf, best=True)) == (stars, before)
    shelf.forget_bests()
    play_on(shelf := relaunched(released, told))
    assert contents(shelf) > before and len(told) == 1


def test_an_index_that_cannot_be_read_for_a_while_is_not_replaced(stocked, told, monkeypatch):
    def refuse(path, most, read=disk.read):
        if path.name.startswith("index"):
            raise PermissionError("in use")
        return read(path, most)

    before, shelf = (stocked.folder / "index.json").read_bytes(), relaunched(stocked, told)
    with monkeypatch.context() as patch:
        patch.setattr(disk, "read", refuse)
        add(shelf, "arena", Arena("easy"))
    assert (stocked.folder / "index.json").read_bytes() == before and "in use" in word_notice(
        told[0]
    ).text
    add(shelf, "next")
    assert contents(relaunched(stocked, told), best=True) == {"fast", "arena"}


def test_an_index_from_a_newer_version_is_left_alone_and_nothing_is_deleted(stocked, told):
    (index := stocked.folder / "index.json").write_text(newer := '{"version": 3, "runs": {}}')
    play_on(stocked)
    assert index.read_text() == newer and len(contents(stocked)) == 23
    assert ["newer version" in word_notice(notice).text for notice in told] == [True]


@pytest.mark.parametrize("pattern", ["index.json", "index*"])
@pytest.mark.parametrize("running", [True, False])
def test_an_index_from_another_machine_adds_to_ours(stocked, told, tmp_path, pattern, running):
    other = ReplayLibrary(tmp_path / "other", told.append)
    add(other, "theirs", Arena("easy"))
    for path in (*other.folder.glob(pattern), other.listing()[0].path):
        shutil.copy(path, stocked.folder)
    shelf = stocked if running else relaunched(stocked, told)
    add(shelf, "next")
    assert contents(shelf, best=True) == {"fast", "theirs"}
    (starred,) = (each.path for each in shelf.listing() if each.starred)
    shelf.set_starred(starred, False)
    assert contents(relaunched(stocked, told), starred=True) == set() and not told


@pytest.fixture
def twin(stocked, tmp_path, told):
    """Another computer's, which began as a copy."""
    add(stocked, "shared")
    return ReplayLibrary(shutil.copytree(stocked.folder, tmp_path / "twin"), told.append)


def star(shelf, name, starred=True):
    (path,) = (each.path for each in shelf.listing() if each.path.read_text() == name)
    shelf.set_starred(path, starred)


def as_conflict_copy(source, target):
    shutil.copy(source / "index.json", target / "index.sync-conflict-20251002-120000-ABC.json")


def over_the_top(source, target):
    shutil.copytree(source, target, dirs_exist_ok=True)


@pytest.mark.parametrize("sync", [as_conflict_copy, over_the_top])
@pytest.mark.parametrize("here", [True, False], ids=["here", "there"])
def test_a_star_put_on_or_taken_off_on_either_computer_counts(stocked, twin, told, sync, here):
    one, other = (stocked, twin) if here else (twin, stocked)
    star(one, "shared")
    star(one, "starred", False)
    add(other, "meanwhile")
    sync(twin.folder, stocked.folder)
    play_on(shelf := relaunched(stocked, told))
    assert contents(shelf, starred=True) == {"shared"} and not told
    star(shelf, "shared", False)
    sync(twin.folder, stocked.folder)
    assert contents(relaunched(stocked, told), starred=True) == set()


def test_a_change_of_mind_here_leaves_the_other_computers_star(stocked, twin, told):
    star(twin, "shared")
    star(stocked, "shared")
    star(stocked, "shared", False)
    as_conflict_copy(twin.folder, stocked.folder)
    assert contents(relaunched(stocked, told), starred=True) == {"starred", "shared"}


def test_an_older_copy_of_the_folder_undoes_no_best_and_no_reset(stocked, twin, told):
    stocked.forget_bests()
    add(stocked, "since", won=True, seconds=90)
    over_the_top(twin.folder, stocked.folder)
    play_on(shelf := relaunched(stocked, told))
    assert contents(shelf, best=True) == {"since"}
    assert len(list(shelf.folder.glob("index*"))) == 2


def test_files_that_are_away_for_a_while_come_back_as_they_were(stocked, told, tmp_path):
    away = [shutil.move(each.path, tmp_path) for each in stocked.listing()]
    add(stocked, "slow", won=True, seconds=70)
    play_on(stocked)
    assert contents(stocked, best=True) == {"slow"}
    for path in away:
        shutil.move(path, stocked.folder)
    assert_whole(relaunched(stocked, told))


def test_forgotten_bests_stay_forgotten(stocked, told):
    stocked.forget_bests()
    assert contents(relaunched(stocked, told), best=True) == set()


@pytest.mark.skipif(sys.platform != "linux", reason="others take only Unicode")
def test_a_replay_whose_name_is_not_utf_8_takes_a_star(stocked, told):
    (path := stocked.folder / os.fsdecode(b"caf\xe9.eatgrow")).write_text("friend")
    stocked.set_starred(path, True)
    assert contents(relaunched(stocked, told), starred=True) == {"starred", "friend"} and not told
