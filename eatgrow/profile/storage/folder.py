"""The profile's files, and what loading and syncing share: repairing, merging and keeping aside."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from msgspec import Struct

from eatgrow.profile.data import Profile
from eatgrow.profile.notices import Cause, Fault, Notice, Topic
from eatgrow.profile.storage import disk
from eatgrow.profile.storage.codec import Damaged, ProfileEncoder, decode
from eatgrow.profile.storage.copies import FoundCopies, LaunchCopy
from eatgrow.profile.storage.merge import has_more, may_lose, merge
from eatgrow.profile.storage.saved_file import SavedFile

# Dropbox, Nextcloud and Syncthing all put "conflict" in the name of the copy that they leave when
# two computers have both played. The game leaves an "unsaved" copy when it cannot save.
SIDE_COPIES = ("profile*[cC]onflict*.json", "profile.unsaved-*.json")


class Source(Struct, frozen=True):
    """Says where a repair took its values from: for a whole file, and for some of its fields."""

    restored: Topic
    repaired: Topic


FROM_BACKUP = Source(Topic.RESTORED_FROM_BACKUP, Topic.REPAIRED_FROM_BACKUP)
FROM_GAME = Source(Topic.RESTORED_FROM_GAME, Topic.REPAIRED_FROM_GAME)
FROM_DEFAULTS = Source(Topic.STARTED_AFRESH, Topic.REPAIRED_WITH_DEFAULTS)


class ProfileFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._encode = ProfileEncoder().encode
        self.file = SavedFile(path / "profile.json", self._encode)
        self.backup = SavedFile(path / "profile.backup.json", self._encode)
        self.launch_copy = LaunchCopy(path / "copies", self._encode)
        self.side_copies = FoundCopies(path, *SIDE_COPIES)
        self.notices: list[Notice] = []  # what the player has yet to be told
        self._told: set[tuple[Path | None, int]] = set()

    def tell_once(self, notice: Notice, about: bytes | None) -> None:
        """Queue a notice, unless one about the same bytes has been queued before."""
        if (subject := (notice.kept, hash(about))) not in self._told:
            self._told.add(subject)
            self.notices.append(notice)

    def repair(self, data: bytes, fallback: Profile, source: Source) -> Profile:
        """Accept the file's bytes, taking from `fallback` whatever is wrong in them."""
        try:
            profile, bad_fields = decode(data, fallback)
        except Damaged as damage:
            self.file.accept(data)
            kept = self.file.keep_aside("damaged")
            self.tell_once(Notice(source.restored, cause=damage.cause, kept=kept), data)
            return fallback
        self.file.accept(data, None if bad_fields else profile)
        if bad_fields:
            kept = self.file.keep_aside("damaged")
            self.tell_once(Notice(source.repaired, fields=tuple(bad_fields), kept=kept), data)
        return profile

    def merge_copy(self, ours: Profile, theirs: Profile) -> Profile:
        """Returns the merge with a copy. If that has to choose between them, both are kept."""
        if may_lose(ours, theirs) and (has_more(theirs, than=ours) or theirs.resets < ours.resets):
            with suppress(OSError):
                self.keep_both(ours, theirs, self.keep_copy("outside", theirs), None)
        return merge(ours, theirs)

    def keep_both(self, ours: Profile, theirs: Profile, kept: Path, about: bytes | None) -> None:
        """Keep our profile beside theirs, which is at `kept`, if a merge is going to change it."""
        before = None
        if has_more(theirs, than=ours):
            with suppress(OSError):
                before = self.keep_copy("before", ours)
        self.tell_once(two_saves_notice(kept, before, reset=ours.resets != theirs.resets), about)

    def keep_copy(self, label: str, profile: Profile) -> Path:
        """Write a numbered copy, unless there is one with the same bytes, and return its path."""
        data = self._encode(profile)
        place = disk.numbered_path(self.file.path, label, partial(disk.holds, data=data))
        if not place.exists():
            disk.write(place, data)
        return place

    def rename_as_joined(self, side_copy: Path) -> None:
        """Rename a merged copy, so that no later launch reads it again."""
        disk.rename(side_copy, disk.numbered_path(self.file.path, "joined"))


def two_saves_notice(theirs: Path, ours: Path | None, reset: bool) -> Notice:
    topic = Topic.BOTH_PROFILES_KEPT if ours else Topic.OTHER_PROFILE_KEPT
    fault = Fault.RESET_IN_ONE_PROFILE if reset else Fault.PROFILES_DO_NOT_ADD_UP
    return Notice(topic, cause=Cause(fault), kept=theirs, ours=ours)
