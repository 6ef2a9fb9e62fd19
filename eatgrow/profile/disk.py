"""Checked reading, writing and moving. Every failure is an OSError that names its cause.

Each works on the file that a symbolic link leads to, so a link stays a link.
"""

import filecmp
import os
import shutil
import stat
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QSaveFile


def cause_of(error: OSError) -> str:
    return (error.strerror or str(error)).rstrip(".")


def read(path: Path, most: int) -> bytes | None:
    """Up to `most` bytes of a file, or None if there is none."""
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise OSError("it is not a file")  # opening a pipe would hang
        with path.open("rb") as file:
            return file.read(most)
    except (FileNotFoundError, NotADirectoryError):
        return None


def write(path: Path, data: bytes, last_check: Callable[[], None] = lambda: None) -> None:
    """Replace a file in one step: a reader sees all of the old bytes, or all of the new.

    `last_check` runs after the slow part, and may raise to leave the old file in place.
    """
    path = _target(path)
    if not path.parent.is_dir():
        raise OSError(f"the folder {path.parent} is out of reach")
    file = QSaveFile(str(path))
    opened = file.open(QSaveFile.OpenModeFlag.WriteOnly)
    if not (opened and file.write(data) == len(data) and file.flush()):
        raise OSError(file.errorString())
    os.fsync(file.handle())  # commit() syncs too, but ignores a failure
    last_check()
    if not file.commit():
        raise OSError(file.errorString())
    with suppress(OSError):  # makes the rename outlast a power cut; Windows has no such call
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def move(path: Path, unused_path: Path) -> None:
    """Unlike a copy, the moved file still gets whatever another program is writing to it."""
    try:
        shutil.move(_target(path), unused_path)
    except OSError:
        unused_path.unlink(missing_ok=True)  # half a copy from another disk
        raise


def alike(one: Path, other: Path) -> bool:
    filecmp.clear_cache()  # it trusts sizes and times
    try:
        return filecmp.cmp(one, other, shallow=False)
    except OSError:
        return False


def _target(path: Path) -> Path:
    return Path(os.path.realpath(path))  # Path.resolve() has a RuntimeError for a loop
