"""Keeps a second copy of the game out of the profile's folder."""

import os
from contextlib import suppress
from pathlib import Path

import shiboken6
from PySide6.QtCore import QLockFile

from eatgrow.profile.notices import Fault, StorageError
from eatgrow.profile.storage import disk

# Qt takes over a lock of this age unless a living process has the file locked. That also clears
# one that a kill left half written, or whose process id has since been given out again.
STALE_LOCK_MS = 100
LOCK_WAIT_MS = 400


class AlreadyRunning(StorageError):
    pass


class FolderLock:
    """The lock's file can be deleted, or moved away and back, so it is known by its inode."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._taken: dict[tuple[int, int] | None, QLockFile] = {}
        self._folder_handle: int | None = None

    def hold(self) -> None:
        """Take the lock, unless the file in its place is ours already."""
        if self._ours():
            return
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
        except FileExistsError:  # a link to a drive that is away, or a file of that name
            raise StorageError(Fault.DATA_FOLDER_OUT_OF_REACH) from None
        # Where nothing can be written, Qt would mistake a lock that it cannot clear for a live one.
        _try_writing(self._path.parent)
        lock = QLockFile(self._name_for_qt())
        lock.setStaleLockTime(STALE_LOCK_MS)
        if lock.tryLock(LOCK_WAIT_MS):
            self._taken[self._identity()] = lock
        elif lock.error() == QLockFile.LockError.LockFailedError:
            raise AlreadyRunning(Fault.LOCKED_BY_ANOTHER_COPY)
        else:
            raise StorageError(Fault.LOCK_NOT_WRITTEN, self._path.name)

    def release(self) -> None:
        if lock := self._ours():
            lock.unlock()
        for lock in self._taken.values():
            if lock.isLocked():
                # Qt's destructor would delete whatever has that name now: another copy's lock.
                shiboken6.invalidate(lock)
        self._taken.clear()
        if self._folder_handle is not None:
            os.close(self._folder_handle)
            self._folder_handle = None

    def _name_for_qt(self) -> str:
        """Returns a name that Qt can spell. For a path that is not UTF-8, it goes through /proc."""
        if disk.qt_can_name(self._path):
            return str(self._path)
        handle = os.open(self._path.parent, os.O_RDONLY)
        if self._folder_handle is None:
            self._folder_handle = handle
        else:  # the earlier locks' names hold the old number, so it is reused
            os.dup2(handle, self._folder_handle, inheritable=False)
            os.close(handle)
        return f"/proc/self/fd/{self._folder_handle}/{self._path.name}"

    def _ours(self) -> QLockFile | None:
        identity = self._identity()
        return self._taken.get(identity) if identity else None

    def _identity(self) -> tuple[int, int] | None:
        try:
            status = self._path.stat()
        except OSError:
            return None
        return status.st_dev, status.st_ino


def _try_writing(folder: Path) -> None:
    """Raises OSError if the folder is read-only. On Windows, tempfile would retry for ever."""
    probe = folder / f".probe-{os.urandom(8).hex()}"
    try:
        with probe.open("xb", buffering=0) as file:
            file.write(b"probe")
    finally:
        with suppress(OSError):
            probe.unlink()
