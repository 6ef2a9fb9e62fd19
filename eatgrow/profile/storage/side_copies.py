"""Copies beside the profile that may hold progress which it lacks.

A sync tool leaves one when two computers have both played, and the game when it could not save.
"""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from eatgrow.profile.data import Profile
from eatgrow.profile.storage import disk
from eatgrow.profile.storage.codec import LARGEST_FILE, sound_profile
from eatgrow.profile.storage.saved_file import SavedFile

# Dropbox, Nextcloud and Syncthing all put "conflict" in the name.
PATTERNS = ("profile*[cC]onflict*.json", "profile.unsaved-*.json")


class SideCopies:
    def __init__(self, profile_file: SavedFile) -> None:
        self._profile_file = profile_file
        self._seen: set[tuple[Path, int, int]] = set()
        self._joined: dict[Path, bytes] = {}

    def arrivals(self) -> Iterator[Profile]:
        """Each one once, to be merged."""
        for pattern in PATTERNS:
            for path in sorted(self._profile_file.path.parent.glob(pattern)):
                with suppress(OSError):
                    if profile := self._read_if_new(path):
                        yield profile

    def retire(self) -> None:
        """Once the merge is saved, rename them, so that no later launch reads them again."""
        while self._joined:
            path, data = self._joined.popitem()
            with suppress(OSError):
                if disk.read(path, len(data) + 1) == data:
                    disk.rename(path, self._profile_file.place_aside("joined", lambda _: False))

    def _read_if_new(self, path: Path) -> Profile | None:
        status = path.stat()
        if (version := (path, status.st_mtime_ns, status.st_size)) in self._seen:
            return None
        data = disk.read(path, LARGEST_FILE + 1)
        self._seen.add(version)
        profile = sound_profile(data)
        if data and profile:
            self._joined[path] = data
        return profile
