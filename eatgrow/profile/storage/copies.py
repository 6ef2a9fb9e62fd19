"""Other copies of the profile in its folder, which may hold progress that the file lacks."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from eatgrow.profile.data import Profile
from eatgrow.profile.storage import disk
from eatgrow.profile.storage.codec import LARGEST_FILE, valid_profile


class FoundCopies:
    """The valid profiles whose names match some patterns. Each is merged, and then cleared away."""

    def __init__(self, folder: Path, *patterns: str) -> None:
        self._folder = folder
        self._patterns = patterns
        self._seen: set[tuple[Path, int, int]] = set()
        self._found: dict[Path, tuple[bytes, Profile]] = {}

    @property
    def profiles(self) -> list[Profile]:
        """All that have been read and not yet cleared away."""
        return [profile for _, profile in self._found.values()]

    def read_new(self) -> list[Profile]:
        """Returns those that have arrived or changed since the last call."""
        arrivals = []
        for pattern in self._patterns:
            for path in sorted(self._folder.glob(pattern)):
                with suppress(OSError):
                    if profile := self._read_if_new(path):
                        arrivals.append(profile)
        return arrivals

    def clear(self, remove: Callable[[Path], object]) -> None:
        """Call it once the merge is saved. A copy that has changed since it was read stays."""
        while self._found:
            path, (data, _) = self._found.popitem()
            if disk.holds(path, data):
                with suppress(OSError):
                    remove(path)

    def _read_if_new(self, path: Path) -> Profile | None:
        status = path.stat()
        if (version := (path, status.st_mtime_ns, status.st_size)) in self._seen:
            return None
        data = disk.read(path, LARGEST_FILE + 1)
        self._seen.add(version)
        profile = valid_profile(data)
        if data and profile:
            self._found[path] = data, profile
        return profile


class LaunchCopy:
    """A copy of the profile under a name that is new at each launch.

    Copying another computer's folder over this one replaces the file and its backup, but not this.
    """

    def __init__(self, folder: Path, encode: Callable[[Profile], bytes]) -> None:
        self.earlier = FoundCopies(folder, "*.json")  # of other launches, here or elsewhere
        self._path = folder / f"{os.urandom(4).hex()}.json"
        self._encode = encode
        self._written: Profile | None = None

    def update(self, profile: Profile, last: bool) -> None:
        """Call it once the profile is saved. A change of settings alone waits for the last save."""
        written = self._written
        if written and (profile == written if last else _counts(profile) == _counts(written)):
            return
        with suppress(OSError):  # the profile itself is safe, so this needs no message
            self._path.parent.mkdir(exist_ok=True)
            disk.write(self._path, self._encode(profile))
            self._written = profile
            self.earlier.clear(Path.unlink)


def _counts(profile: Profile) -> tuple[object, ...]:
    return profile.coins, profile.gains, profile.rounds_begun, profile.resets
