"""One profile file that others may write too. It replaces only bytes that it has seen."""

import math
from collections.abc import Callable
from pathlib import Path

from eatgrow.profile.data import Profile
from eatgrow.profile.storage import disk
from eatgrow.profile.storage.codec import LARGEST_FILE

NUMBERED = "profile.*-[0-9]*.json"
SETTLE_SECONDS = 3  # bytes that stay the same for this long are no longer being written


class ChangedMeanwhile(Exception):
    pass


class SavedFile:
    def __init__(self, path: Path, encode: Callable[[Profile], bytes]) -> None:
        self.path = path
        self._encode = encode
        self.seen: bytes | None = None  # what was last accepted or written; None for no file
        self.profile: Profile | None = None  # what those bytes say, if they are valid
        self._keep_as: str | None = None
        self._unsettled: tuple[bytes | None, float] = None, 0  # new bytes, and when first seen

    def read(self) -> bytes | None:
        return disk.read(self.path, LARGEST_FILE + 1)

    def has_settled(self, data: bytes, now: float) -> bool:
        """Whether these bytes were already there a while ago. At infinity there is no waiting."""
        if data != self._unsettled[0]:
            self._unsettled = data, now
        return now == math.inf or now >= self._unsettled[1] + SETTLE_SECONDS

    def accept(self, data: bytes | None, profile: Profile | None = None) -> None:
        """Note that these bytes have been merged or repaired, so that a write may replace them."""
        self.seen, self.profile = data, profile
        self._keep_as, self._unsettled = None, (None, 0)

    def holds(self, profile: Profile) -> bool:
        try:
            return profile == self.profile and self.read() == self.seen
        except OSError:
            return False

    def keep_aside(self, label: str) -> Path:
        """Make the next write move the accepted file aside first. Returns where it will go."""
        self._keep_as = label = self._keep_as or label
        return disk.numbered_path(self.path, label, lambda place: disk.alike(self.path, place))

    def is_numbered_copy(self) -> bool:
        """Whether the player has copied one of the files that were kept aside over this one."""
        # A sync tool may bring a joined copy's bytes back, and that is not the player's doing.
        kept = (path for path in self.path.parent.glob(NUMBERED) if ".joined-" not in path.name)
        return any(disk.alike(self.path, path) for path in kept)

    def write(self, profile: Profile) -> None:
        if profile == self.profile and not self._keep_as:
            return
        self.profile = None  # after a failure, only a write can show that the disk works again
        data = self._encode(profile)
        if self._keep_as and not (place := self.keep_aside(self._keep_as)).exists():
            self._check_unchanged()
            disk.move(self.path, place)
            self.accept(None)
        disk.write(self.path, data, self._check_unchanged)
        self.accept(data, profile)

    def _check_unchanged(self) -> None:
        if self.read() != self.seen:
            raise ChangedMeanwhile
