"""Keeps the profile in play and its folder in step. Nothing in the folder is ever thrown away."""

import math
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from eatgrow.profile.data import Profile
from eatgrow.profile.notices import Cause, Fault, Notice, Topic, cause_of
from eatgrow.profile.storage import writer
from eatgrow.profile.storage.codec import TooNew, is_damaged, valid_profile
from eatgrow.profile.storage.folder import FROM_GAME, ProfileFolder
from eatgrow.profile.storage.full_disk import FailedSaveMark, SpareRoom
from eatgrow.profile.storage.latest import latest_fields, stamp_edits
from eatgrow.profile.storage.loading import load
from eatgrow.profile.storage.lock import AlreadyRunning, FolderLock
from eatgrow.profile.storage.merge import may_lose, merge
from eatgrow.profile.storage.saved_file import ChangedMeanwhile

ATTEMPTS = 3  # tries at a file that changes between being read and being replaced


class Synced(NamedTuple):
    profile: Profile  # with whatever was merged in from outside
    notices: list[Notice]
    trouble: Notice | None  # why a file could not be brought up to date


class ProfileStore:
    def __init__(self, folder: Path) -> None:
        self._folder = ProfileFolder(folder)
        self._lock = FolderLock(folder / "profile.lock")
        self._failed_save = FailedSaveMark(folder / "profile.not-saved")
        self.spare_room = SpareRoom(folder)
        # Counting under the folder's own name needs the lock, and all that was counted under it.
        self.writer = writer.unused_name()
        self._in_file: Profile | None = None  # what the file last held; None until it is loaded
        self._ours = Profile()

    def open(self) -> tuple[Profile, list[Notice]]:
        """Lock the folder and read the profile. Raises AlreadyRunning, and nothing else.

        Any other failure is left to the first sync, which tries again and reports it.
        """
        folder, locked = self._folder, True
        try:
            self._lock.hold()
        except AlreadyRunning:
            raise
        except OSError:
            locked = False
        with suppress(OSError, TooNew):
            self._ours, self._in_file, rolled_back = load(folder, folder.file.read())
            self._merge_side_copies()
            if locked:
                renew = rolled_back or not self._ours.changed_at
                self.writer = writer.folder_name(folder.path, renew)
        if self._failed_save.take():
            folder.notices.append(Notice(Topic.LAST_SAVE_FAILED, folder.path))
        return self._ours, folder.notices

    def sync(self, profile: Profile, now: float) -> Synced:
        """Merge in what has changed outside, then write what is not written yet."""
        self._ours, self._folder.notices = profile, []
        for _ in range(ATTEMPTS):
            with suppress(ChangedMeanwhile):
                trouble = self._try_sync(now)
                break
        else:
            trouble = self._not_saved(Cause(Fault.KEEPS_CHANGING))
        return Synced(self._ours, self._folder.notices, trouble)

    def last_sync(self, profile: Profile) -> Synced:
        """Sync before quitting. What cannot be saved goes to a file of its own."""
        outcome = self.sync(profile, math.inf)
        # A stand-in for a profile that never opened is worth a file only if it was played with.
        worth_keeping = self._in_file or profile.totals
        if outcome.trouble and worth_keeping and not self._folder.file.holds(self._ours):
            try:
                self._folder.keep_copy("unsaved", self._ours)
            except OSError:
                self._failed_save.leave()
        return outcome

    def close(self) -> None:
        self.spare_room.release()
        self._lock.release()

    def _try_sync(self, now: float) -> Notice | None:
        """Returns the trouble, if there is any."""
        file, backup = self._folder.file, self._folder.backup
        try:
            self._lock.hold()
        except OSError as error:
            if isinstance(error, AlreadyRunning):
                self.writer = writer.unused_name()  # the other copy now counts under our old name
            return self._not_saved(cause_of(error))
        try:
            may_replace = self._merge_file(now)
        except TooNew:
            return Notice(Topic.PROFILE_TOO_NEW, file.path)
        except OSError as error:
            return Notice(Topic.PROFILE_UNREADABLE, file.path, cause_of(error))
        self._merge_side_copies()
        trouble = None
        try:  # the backup goes first, so that there is a valid file while the other is moved
            if self._merge_backup(now):
                backup.write(self._ours)
        except OSError as error:
            trouble = Notice(Topic.BACKUP_NOT_SAVED, backup.path, cause_of(error))
        try:
            if may_replace:
                self._write_file(last=now == math.inf)
        except OSError as error:
            return self._not_saved(cause_of(error))
        return trouble

    def _not_saved(self, cause: Cause) -> Notice:
        return Notice(Topic.PROFILE_NOT_SAVED, self._folder.path, cause)

    def _write_file(self, last: bool) -> None:
        folder = self._folder
        folder.file.write(self._ours)
        self._in_file = self._ours
        folder.launch_copy.update(self._ours, last)
        folder.side_copies.clear(folder.rename_as_joined)
        self._failed_save.take()  # a logout that was then called off may have left the mark
        if not last:
            self.spare_room.hold()

    def _merge_file(self, now: float) -> bool:
        """Merge the file into ours. Returns False while another program may still be writing it."""
        folder, file = self._folder, self._folder.file
        data = file.read()
        if self._in_file and data in (file.seen, None):
            if data != file.seen:
                file.accept(None)
            return True
        if data is not None and is_damaged(data) and not file.has_settled(data, now):
            return False
        if self._in_file and data is not None:
            # A bad count is read as none. The merge then takes ours, and counts nothing twice.
            theirs = folder.repair(data, replace(self._in_file, coins=0, totals={}), FROM_GAME)
            theirs = self._in_file = stamp_edits(self._in_file, theirs)
        else:
            theirs, self._in_file, _ = load(folder, data)
        if may_lose(self._ours, theirs):
            folder.keep_both(self._ours, theirs, file.keep_aside("outside"), data)
        self._ours = merge(self._ours, theirs)
        return True

    def _merge_side_copies(self) -> None:
        for theirs in self._folder.side_copies.read_new():
            if not theirs.changed_at:  # an older game left it, perhaps long ago
                theirs = replace(theirs, **latest_fields(self._ours, self._ours))
            self._ours = self._folder.merge_copy(self._ours, theirs)

    def _merge_backup(self, now: float) -> bool:
        """Merge a changed backup or keep it aside. Returns False while it may still be arriving."""
        backup = self._folder.backup
        data = backup.read()
        if data == backup.seen:
            return True
        theirs = valid_profile(data)
        if data is None or theirs == (self._in_file or Profile()):
            backup.accept(data, theirs)
        elif theirs and not may_lose(self._ours, theirs):
            backup.accept(data, theirs)
            self._ours = merge(self._ours, theirs)
        elif backup.has_settled(data, now):  # a sync tool may be about to bring its profile too
            backup.accept(data, theirs)
            kept = backup.keep_aside("outside")
            self._folder.tell_once(Notice(Topic.BACKUP_KEPT, kept=kept), data)
        else:
            return False
        return True
