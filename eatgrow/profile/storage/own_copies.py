"""A copy of the profile under a name that is new at each launch.

Copying another computer's folder over this one replaces the profile and its backup, but not this.
"""

import os
from contextlib import suppress
from pathlib import Path

from eatgrow.profile.data import Profile
from eatgrow.profile.storage import disk
from eatgrow.profile.storage.codec import LARGEST_FILE, encode, sound_profile


class OwnCopies:
    def __init__(self, folder: Path) -> None:
        self._path = folder / "copies" / f"{os.urandom(4).hex()}.json"
        self._earlier: list[Path] = []
        self._written: Profile | None = None

    def read_earlier(self) -> list[Profile]:
        """Those of other launches, here or elsewhere. The next `update` deletes them."""
        found = {}
        for path in sorted(self._path.parent.glob("*.json")):
            with suppress(OSError):
                if profile := sound_profile(disk.read(path, LARGEST_FILE + 1)):
                    found[path] = profile
        self._earlier = list(found)
        return list(found.values())

    def update(self, profile: Profile, last: bool) -> None:
        """After the profile is saved. A changed setting can wait for the last save."""
        written = self._written
        if written and (profile == written if last else _counts(profile) == _counts(written)):
            return
        with suppress(OSError):  # the profile itself is safe, so this needs no message
            self._path.parent.mkdir(exist_ok=True)
            disk.write(self._path, encode(profile))
            self._written = profile
            while self._earlier:
                self._earlier.pop().unlink(missing_ok=True)


def _counts(profile: Profile) -> tuple[object, ...]:
    return profile.coins, profile.gains, profile.rounds_begun, profile.resets
