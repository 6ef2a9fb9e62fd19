"""Files that another program holds for a moment, and folders that refuse to be written."""

import errno
import os
import sys
from pathlib import Path

import pytest

from eatgrow.profile.levels.library import Library
from eatgrow.profile.storage import disk
from eatgrow.profile.storage.lock import FolderLock
from tests.saves import full_disk, needs_limits

needs_any_name = pytest.mark.skipif(sys.platform != "linux", reason="others take only Unicode")


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    monkeypatch.setattr(disk, "sleep", (pauses := []).append)
    return pauses


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "file").write_bytes(b"old")
    return path


@pytest.fixture
def hold(monkeypatch, pauses):
    """Refuses every rename as Windows does, until the game has paused that many times."""

    def hold(turns):
        def held_rename(path, target):
            if len(pauses) < turns:
                error = PermissionError(errno.EACCES, "in use")
                error.winerror = 32
                raise error
            return os.replace(path, target)  # noqa: PTH105

        monkeypatch.setattr(Path, "replace", held_rename)
        monkeypatch.setattr(Path, "rename", held_rename)

    return hold


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


CHANGES = {
    "write": (lambda path: disk.write(path, b"new"), {"file": b"new"}),
    "move": (lambda path: disk.move(path, path.with_name("moved")), {"moved": b"old"}),
}


@pytest.mark.parametrize("turns", [0, 1, 5])
@pytest.mark.parametrize("name", CHANGES)
def test_a_change_outwaits_a_brief_hold(file, hold, pauses, name, turns):
    change, result = CHANGES[name]
    hold(turns)
    change(file)
    assert (contents(file.parent), len(pauses)) == (result, turns)


@pytest.mark.parametrize("name", CHANGES)
def test_a_long_hold_fails_within_a_third_of_a_second_and_changes_nothing(file, hold, pauses, name):
    hold(6)
    with pytest.raises(OSError):
        CHANGES[name][0](file)
    assert contents(file.parent) == {"file": b"old"} and 0.3 < sum(pauses) < 1 / 3


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows refuses to rename an open file")
@pytest.mark.parametrize("name", CHANGES)
def test_a_change_outwaits_a_real_reader(file, monkeypatch, name):
    change, result = CHANGES[name]
    with file.open("rb") as reader:
        monkeypatch.setattr(disk, "sleep", lambda _: reader.close())
        change(file)
        assert reader.closed
    assert contents(file.parent) == result


def test_what_the_holder_wrote_meanwhile_is_not_replaced(file, hold, pauses):
    def check():
        if pauses:
            raise InterruptedError

    hold(1)
    with pytest.raises(InterruptedError):
        disk.write(file, b"new", check)
    assert file.read_bytes() == b"old"


def test_a_level_is_deleted_and_brought_back_through_a_hold(tmp_path, hold, pauses):
    library = Library(tmp_path)
    path = library.add(b"level")
    hold(2)
    kept = library.delete(path)
    pauses.clear()
    assert (library.undelete(kept), path.read_bytes(), len(pauses)) == (path, b"level", 2)


def test_a_failure_that_cannot_pass_is_not_waited_for(tmp_path, pauses):
    with pytest.raises(FileNotFoundError):
        disk.move(tmp_path / "absent", tmp_path / "moved")
    assert not pauses


@needs_limits
def test_a_write_of_which_only_a_part_fits_names_the_cause(file):
    import resource

    with full_disk(file.parent), pytest.raises(OSError) as failure:
        resource.setrlimit(
            resource.RLIMIT_FSIZE, (12_000, resource.getrlimit(resource.RLIMIT_FSIZE)[1])
        )
        disk.write(file, bytes(100_000))
    assert failure.value.errno == errno.EFBIG and contents(file.parent) == {"file": b"old"}


def test_what_a_killed_write_left_is_cleared_away_by_the_next(file):
    left = {}
    disk.write(file, b"half", lambda: left.update(contents(file.parent)))
    for name, data in left.items():
        file.with_name(name).write_bytes(data)
    disk.write(file, b"new")
    assert len(left) == 2 and contents(file.parent) == {"file": b"new"}


def test_a_move_to_another_disk_copies(file, monkeypatch):
    def refuse(*_):
        raise OSError(errno.EXDEV, "another disk")

    monkeypatch.setattr(os, "rename", refuse)
    disk.move(file, file.with_name("moved"))
    assert contents(file.parent) == {"moved": b"old"}


def test_a_folder_that_refuses_new_files_is_asked_once(tmp_path, monkeypatch):
    """Windows calls such a folder writable, so tempfile would try two billion names."""
    tries = []

    def refuse(path, *_, **__):
        tries.append(path)
        assert len(tries) == 1
        raise PermissionError(errno.EACCES, "Access is denied")

    with monkeypatch.context() as patch, pytest.raises(PermissionError):
        patch.setattr(Path, "open", refuse)
        patch.setattr(os, "open", refuse)
        FolderLock(tmp_path / "lock").hold()
    assert Path(tries[0]).parent == tmp_path


def test_the_lock_leaves_no_probe_behind(tmp_path):
    (lock := FolderLock(tmp_path / "lock")).hold()
    assert [path.name for path in tmp_path.iterdir()] == ["lock"]
    lock.release()


@pytest.fixture(params=[b"old/caf\xe9", b"caf\xe9/old"], ids=["file", "folder"])
def latin_1(request, tmp_path):
    (path := tmp_path / os.fsdecode(request.param)).parent.mkdir()
    return path


@needs_any_name
def test_a_name_that_is_not_utf_8_gets_the_bytes_and_keeps_its_mode(latin_1, tmp_path):
    disk.write(latin_1, b"old")
    latin_1.chmod(0o640)
    disk.write(latin_1, b"new")
    assert sorted(tmp_path.rglob("*")) == [latin_1.parent, latin_1]
    assert (latin_1.read_bytes(), latin_1.stat().st_mode & 0o777) == (b"new", 0o640)


@needs_any_name
def test_a_failed_write_to_such_a_name_changes_nothing(latin_1):
    def object_():
        raise InterruptedError

    latin_1.write_bytes(b"old")
    with pytest.raises(InterruptedError):
        disk.write(latin_1, b"new", object_)
    with full_disk(latin_1.parent), pytest.raises(OSError, match="too large"):
        disk.write(latin_1, b"new")
    assert contents(latin_1.parent) == {latin_1.name: b"old"}
