"""Checked reading, writing and locking. Every failure is an OSError that names its cause."""

import os
import tempfile
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile, QSaveFile

# Qt takes over a lock of this age unless a living process has the file locked. That also clears
# one that a kill left half written, or whose process id has since been given out again.
STALE_LOCK_MS = 100
LOCK_WAIT_MS = 400


class AlreadyRunning(OSError):
    pass


def cause_of(error: OSError) -> str:
    return (error.strerror or str(error)).rstrip(".")


def read(path: Path, most: int) -> bytes | None:
    """Up to `most` bytes of a file, or None if there is none."""
    if not path.exists():
        return None
    if not path.is_file():
        raise OSError("it is not a file")  # opening a pipe would hang
    with path.open("rb") as file:
        return file.read(most)


def write(path: Path, data: bytes) -> None:
    """Replace a file in one step: a reader sees all of the old bytes, or all of the new."""
    file = QSaveFile(str(path))
    opened = file.open(QSaveFile.OpenModeFlag.WriteOnly)
    if not (opened and file.write(data) == len(data) and file.flush()):
        raise OSError(file.errorString())
    os.fsync(file.handle())  # commit() syncs too, but ignores a failure
    if not file.commit():
        raise OSError(file.errorString())
    with suppress(OSError):  # makes the rename outlast a power cut; Windows has no such call
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def lock(path: Path) -> QLockFile:
    path.parent.mkdir(parents=True, exist_ok=True)
    # Where nothing can be written, Qt would mistake a lock that it cannot clear for a live one.
    with tempfile.TemporaryFile(dir=path.parent, buffering=0) as probe:
        probe.write(b"probe")
    held = QLockFile(str(path))
    held.setStaleLockTime(STALE_LOCK_MS)
    if held.tryLock(LOCK_WAIT_MS):
        return held
    if held.error() == QLockFile.LockError.LockFailedError:
        raise AlreadyRunning("another copy of the game is running")
    raise OSError(f"{path.name} cannot be written")
