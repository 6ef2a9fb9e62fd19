"""The profile's folder: the file, its backup and the lock. Nothing in it is ever thrown away."""

from contextlib import suppress
from itertools import count
from pathlib import Path

from PySide6.QtCore import QLockFile

from eatgrow.profile import disk, notices
from eatgrow.profile.codec import LARGEST_FILE, Damaged, TooNew, decode, encode
from eatgrow.profile.data import Profile
from eatgrow.profile.notices import Notice


class ProfileStore:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.path = folder / "profile.json"
        self.backup_path = folder / "profile.backup.json"
        self.may_write = True
        self.needs_writing = False  # the file and its backup are not both sound and alike
        self._lock: QLockFile | None = None
        self._loaded: bytes | None = None
        self._to_keep_aside: dict[Path, Path] = {}

    def open(self) -> tuple[Profile, Notice | None]:
        """Lock the folder and read the profile. Raises AlreadyRunning, and nothing else."""
        try:
            self._take_lock()
        except disk.AlreadyRunning:
            raise
        except OSError:
            pass  # the first write tries again, and reports it
        try:
            return self._load()
        except TooNew:
            cause = "comes from a newer version of Eat and Grow"
        except OSError as error:
            cause = f"cannot be read ({disk.cause_of(error)})"
        self.may_write = False
        return Profile(), notices.left_alone(self.path, cause)

    def write(self, profile: Profile) -> None:
        if self._lock is None or not self.folder.exists():
            self.close()
            self._take_lock()
            if self._read(self.path) not in (self._loaded, None):
                self.close()
                raise OSError("another copy of the game has saved since this one started")
        data = encode(profile)
        # The backup goes first, so that there is a sound file while a damaged one is moved.
        for path in (self.backup_path, self.path):
            if path in self._to_keep_aside:
                with suppress(FileNotFoundError):
                    path.rename(self._to_keep_aside[path])
                del self._to_keep_aside[path]
            disk.write(path, data)

    def close(self) -> None:
        if self._lock:
            self._lock.unlock()
        self._lock = None

    def _take_lock(self) -> None:
        self._lock = disk.lock(self.folder / "profile.lock")

    def _read(self, path: Path) -> bytes | None:
        return disk.read(path, LARGEST_FILE + 1)

    def _load(self) -> tuple[Profile, Notice | None]:
        data = self._loaded = self._read(self.path)
        with suppress(Damaged):
            if data is not None:
                profile, bad_fields = decode(data, Profile())
                if not bad_fields:
                    self.needs_writing = not self._backup_holds(data)
                    return profile, None
        return self._recover(data)

    def _backup_holds(self, data: bytes) -> bool:
        try:
            return self._read(self.backup_path) == data
        except OSError:
            return False

    def _recover(self, data: bytes | None) -> tuple[Profile, Notice | None]:
        backup = self._load_backup()
        if data is None and not self.backup_path.exists():
            return Profile(), None  # a new player
        self.needs_writing = True
        fallback, from_backup = backup or Profile(), backup is not None
        if data is None:
            return fallback, notices.restored("missing", None, from_backup)
        kept_as = self._keep_aside(self.path)
        try:
            profile, bad_fields = decode(data, fallback)
        except Damaged as damage:
            return fallback, notices.restored(str(damage), kept_as, from_backup)
        return profile, notices.mended(bad_fields, kept_as, from_backup)

    def _load_backup(self) -> Profile | None:
        data = self._read(self.backup_path)
        if data is None:
            return None
        try:
            backup, bad_fields = decode(data, Profile())
        except Damaged:
            backup = None
        if backup is None or bad_fields:
            self._keep_aside(self.backup_path)
        return backup

    def _keep_aside(self, path: Path) -> Path:
        """Choose a new name for a damaged file, which it gets before anything replaces it."""
        names = (path.with_name(f"{path.stem}.damaged-{number}.json") for number in count(1))
        self._to_keep_aside[path] = next(name for name in names if not name.exists())
        return self._to_keep_aside[path]
