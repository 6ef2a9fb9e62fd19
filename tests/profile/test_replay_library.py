import json
import os
import shutil
import sys
import threading
from dataclasses import replace
from pathlib import Path

import pytest

from eatgrow.host.host import Host
from eatgrow.levels.files import load_level
from eatgrow.levels.format.reader import read_level
from eatgrow.profile.replays.replay_library import ReplayLibrary
from eatgrow.profile.storage import disk
from eatgrow.protocol.contests import Arena, OwnLevel
from eatgrow.protocol.spec import RoundSpec
from eatgrow.ui.text.notices import word_notice
from tests.client.recordings import campaign_level, record
from tests.outcomes import FIRST_LEVEL, outcome_of
from tests.saves import full_disk, needs_limits

FIXTURES = Path(__file__).parent / "fixtures"


@pytest.fixture
def told():
    return []


@pytest.fixture
def library(qapp, tmp_path, told):
    return ReplayLibrary(tmp_path / "replays", told.append)


def add(library, name, contest=FIRST_LEVEL, **result):
    library.add(name.encode, replace(outcome_of(contest), **result), 1_760_000_000)
    library.wait()


def contents(library, **wanted):
    entries = [e for e in library.listing() if wanted.items() <= e._asdict().items()]
    return {entry.path.read_text("latin-1") for entry in entries}


def test_the_latest_twenty_stay_with_each_best_the_starred_and_a_friends(library):
    add(library, "starred")
    library.set_starred(library.listing()[0].path, True)
    add(library, "slow", won=True, seconds=70)
    add(library, "fast", won=True, seconds=50)
    add(library, "first", Arena("easy"), rank=1, place=1, score=90)
    add(library, "biggest", Arena("easy"), rank=2, score=300)
    add(library, "middling", Arena("easy"), rank=3, place=3, score=100)
    (library.folder / "friend.eatgrow").write_text("friend")
    for number in range(25):
        add(library, str(number))
    kept = {"starred", "fast", "first", "biggest", "friend"}
    assert contents(library) == kept | {str(number) for number in range(5, 25)}
    assert contents(library, best=True) == {"fast", "first", "biggest"}


def test_adding_waits_for_no_disk_and_its_trouble_is_told_on_the_callers_thread(
    qapp, tmp_path, monkeypatch
):
    answers, told_on = threading.Event(), []

    def refuse(*_):
        assert answers.wait(30)
        raise OSError("No space left on device")

    monkeypatch.setattr(disk, "write", refuse)
    library = ReplayLibrary(tmp_path, lambda _: told_on.append(threading.current_thread()))
    data = library.add(lambda: b"run", outcome_of(FIRST_LEVEL), 1_760_000_000)
    library.report()
    answers.set()
    assert (data.result(), told_on) == (b"run", [])
    library.report()
    assert told_on == [threading.current_thread()]


def test_online_rounds_push_out_only_each_other(library):
    add(library, "best", won=True, seconds=50)
    add(library, "latest")
    outcome = outcome_of(FIRST_LEVEL)
    online = replace(outcome, spec=replace(outcome.spec, party=True), won=True)
    for number in range(22):
        library.add(str(number).encode, online, 1_760_000_000, is_online=True)
    assert contents(library) == {"best", "latest", *map(str, range(2, 22))}
    assert contents(library, best=True) == {"best"}


@pytest.mark.parametrize("damage", [b"", b"[1]", b"\xff{", b'{"recordings": [{"file": "../x"}]}'])
def test_a_damaged_index_deletes_nothing(library, damage):
    for number in range(20):
        add(library, str(number))
    (library.folder / "index.json").write_bytes(damage)
    add(library, "new")
    assert len(contents(library)) == 21


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_index_resaved_by_an_editor_keeps_its_bests(library, encoding):
    add(library, "only")
    index = library.folder / "index.json"
    index.write_text(index.read_text(), encoding=encoding, newline="\r\n")
    assert contents(library, best=True) == {"only"}


def test_a_folder_that_cannot_be_made_is_reported_once(library, told):
    library.folder.write_text("in the way")
    for name in "ab":
        add(library, name)
    assert [word_notice(notice).title for notice in told] == ["Not Recorded"]


@pytest.fixture
def stocked(library):
    add(library, "starred")
    library.set_starred(library.listing()[0].path, True)
    add(library, "fast", won=True, seconds=50)
    return library


def relaunched(library, told):
    return ReplayLibrary(library.folder, told.append)


def play_on(library):
    for number in range(21):
        add(library, str(number))


def assert_whole(library):
    assert (contents(library, starred=True), contents(library, best=True)) == (
        {"starred"},
        {"fast"},
    )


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
    add(library := relaunched(stocked, told), "next")
    assert_whole(library)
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
def released(library):
    """One real round of an own level, which is starred, and two trials of later versions."""
    shutil.copytree(FIXTURES / "workshop-v1" / "replays", library.folder)
    return library


@pytest.mark.parametrize("version", [1, 2])
def test_the_index_of_each_version_keeps_its_star_and_its_ghost(library, told, version):
    home = FIXTURES / f"workshop-v{version}"
    shutil.copytree(home / "replays", library.folder)
    add(library, "new")
    real = library.folder / "2025-10-02 120006 level.eatgrow"
    assert [each.path for each in library.listing() if each.starred] == [real] and not told
    ghost = library.best(OwnLevel(load_level(home / "levels" / "level-4.toml")))
    assert ghost.data == real.read_bytes()


def test_trials_in_an_old_index_take_no_real_rounds_place(library, told):
    for number in range(19):
        add(library, str(number), Arena("easy"), score=number)
    real = json.loads((library.folder / "index.json").read_bytes())["recordings"]
    (backup,) = library.folder.glob("index.backup*")
    backup.unlink()
    shutil.copytree(FIXTURES / "workshop-v1" / "replays", library.folder, dirs_exist_ok=True)
    old = json.loads((library.folder / "index.json").read_bytes())
    old["recordings"] = real + old["recordings"]
    (library.folder / "index.json").write_text(json.dumps(old))
    add(relaunched(library, told), "new", Arena("easy"))
    assert len(contents(library)) == 23


@pytest.mark.parametrize(("cut", "stars"), [(b"  ]\n}", 1), (b'"starred"', 0)])
def test_with_no_backup_what_can_be_read_is_salvaged_and_never_deleted(released, told, cut, stars):
    index, before = released.folder / "index.json", contents(released)
    index.write_bytes(index.read_bytes().rpartition(cut)[0])
    library = relaunched(released, told)
    assert (len(contents(library, starred=True)), contents(library, best=True)) == (stars, before)
    library.forget_bests()
    play_on(library := relaunched(released, told))
    assert contents(library) > before and len(told) == 1


def test_an_index_that_cannot_be_read_for_a_while_is_not_replaced(stocked, told, monkeypatch):
    def refuse(path, most, read=disk.read):
        if path.name.startswith("index"):
            raise PermissionError("in use")
        return read(path, most)

    before, library = (stocked.folder / "index.json").read_bytes(), relaunched(stocked, told)
    with monkeypatch.context() as patch:
        patch.setattr(disk, "read", refuse)
        add(library, "arena", Arena("easy"))
    assert (stocked.folder / "index.json").read_bytes() == before and "in use" in word_notice(
        told[0]
    ).text
    add(library, "next")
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
    library = stocked if running else relaunched(stocked, told)
    add(library, "next")
    assert contents(library, best=True) == {"fast", "theirs"}
    (starred,) = (each.path for each in library.listing() if each.starred)
    library.set_starred(starred, False)
    assert contents(relaunched(stocked, told), starred=True) == set() and not told


@pytest.fixture
def twin(stocked, tmp_path, told):
    """Returns another computer's library, which began as a copy."""
    add(stocked, "shared")
    return ReplayLibrary(shutil.copytree(stocked.folder, tmp_path / "twin"), told.append)


def star(library, name, starred=True):
    (path,) = (each.path for each in library.listing() if each.path.read_text() == name)
    library.set_starred(path, starred)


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
    play_on(library := relaunched(stocked, told))
    assert contents(library, starred=True) == {"shared"} and not told
    star(library, "shared", False)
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
    play_on(library := relaunched(stocked, told))
    assert contents(library, best=True) == {"since"}
    assert len(list(library.folder.glob("index*"))) == 2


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


@pytest.mark.parametrize(("change", "counts"), [({"side": 2200}, False), ({"hints": []}, True)])
def test_a_run_of_an_earlier_version_is_the_best_only_if_it_plays_alike(library, change, counts):
    level = campaign_level(1)
    earlier = replace(level, level=read_level(json.loads(level.level.source) | change))
    replay = record(Host.start(RoundSpec(earlier, 1)), 0.1)
    library.add(lambda: replay, outcome_of(earlier), 1_760_000_000)
    assert bool(library.best(level)) == counts
    assert [entry.best for entry in library.listing()] == [counts]
