"""Checked reading, writing and moving. Every failure is an OSError.

Each function works on the file that a symbolic link leads to, so a link stays a link.
"""

import errno
import filecmp
import os
import shutil
import stat
import zlib
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from time import sleep

from eatgrow.profile.notices import Fault, StorageError

# Windows refuses to rename a file that a virus scanner or a sync tool has open for a moment.
RETRY_PAUSES = (0.01, 0.02, 0.04, 0.08, 0.16)  # seconds; some callers hold up a frame meanwhile
IN_USE = (5, 32, 33)  # Windows' codes for access denied, sharing violation, lock violation


def qt_can_name(path: Path) -> bool:
    """Qt spells every name in UTF-8. Given any other, it would open a different file."""
    return os.fsencode(path) == str(path).encode(errors="replace")


def read(path: Path, most: int) -> bytes | None:
    """Returns up to `most` bytes of a file, or None if there is none."""
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise StorageError(Fault.NOT_A_FILE)  # opening a pipe would hang
        with path.open("rb") as file:
            return file.read(most)
    except (FileNotFoundError, NotADirectoryError):
        return None


def write(
    path: Path, data: bytes | list[bytes], last_check: Callable[[], None] = lambda: None
) -> None:
    """Replace a file in one step: a reader sees all of the old bytes, or all of the new.

    A list holds the file's pieces.
    `last_check` runs after the slow part, and may raise to leave the old file in place.
    """
    path = _target(path)
    if not path.parent.is_dir():
        raise StorageError(Fault.FOLDER_OUT_OF_REACH, str(path.parent))
    _retry_while_in_use(lambda: _write_once(path, data, last_check))
    with suppress(OSError):  # this makes the rename outlast a power cut; Windows has no such call
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def rename(path: Path, unused_path: Path) -> Path:
    """Rename within one disk. Unlike the other functions, this acts on a link itself."""
    _retry_while_in_use(lambda: path.rename(unused_path))
    return unused_path


def move(path: Path, unused_path: Path) -> None:
    """Unlike a copy, the moved file still gets whatever another program is writing to it."""
    path = _target(path)
    try:
        rename(path, unused_path)
    except OSError as error:
        if error.errno != errno.EXDEV:
            raise
        _retry_while_in_use(lambda: _move_between_disks(path, unused_path))


def numbered_path(path: Path, label: str, reusable: Callable[[Path], bool] | None = None) -> Path:
    """Returns the first name, such as profile.damaged-1.json, that is free or `reusable`."""
    paths = (path.with_suffix(f".{label}-{number}{path.suffix}") for number in count(1))
    return next(p for p in paths if not os.path.lexists(p) or (reusable and reusable(p)))


def holds(path: Path, data: bytes) -> bool:
    """Whether a file can be read, and has just these bytes."""
    try:
        return read(path, len(data) + 1) == data
    except OSError:
        return False


def alike(one: Path, other: Path) -> bool:
    filecmp.clear_cache()  # its cache goes by sizes and times, which an edit may not change
    try:
        return filecmp.cmp(one, other, shallow=False)
    except OSError:
        return False


def _write_once(path: Path, data: bytes | list[bytes], last_check: Callable[[], None]) -> None:
    """QSaveFile is no use here: its commit blocks all Python threads until the disk answers."""
    if path.exists() and not os.access(path, os.W_OK):  # a rename would replace it all the same
        raise StorageError(Fault.READ_ONLY)
    # The name is always the same, so that the next write clears away what a crash has left.
    temporary = path.with_name(f".saving-{zlib.crc32(os.fsencode(path.name)):08x}")
    temporary.unlink(missing_ok=True)
    try:
        with temporary.open("xb") as file:
            with suppress(OSError):  # the file is new, or its disk has no modes
                shutil.copymode(path, temporary)
            file.writelines(data if isinstance(data, list) else [data])
            file.flush()
            os.fsync(file.fileno())
        last_check()
        temporary.replace(path)
    finally:
        with suppress(OSError):
            temporary.unlink()


def _move_between_disks(path: Path, unused_path: Path) -> None:
    try:
        shutil.move(path, unused_path)
    except OSError:
        unused_path.unlink(missing_ok=True)  # the failure may have left half a copy
        raise


def _retry_while_in_use(attempt: Callable[[], object]) -> None:
    for pause in (*RETRY_PAUSES, None):
        try:
            attempt()
            return
        except OSError as error:
            if pause is None or getattr(error, "winerror", 0) not in IN_USE:
                raise
            sleep(pause)


def _target(path: Path) -> Path:
    return Path(os.path.realpath(path))  # Path.resolve() raises RuntimeError for a loop
