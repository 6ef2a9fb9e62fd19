"""The profile's folder: the file, its backup and the lock. Nothing in it is ever thrown away."""

import math
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from eatgrow.profile.data import Profile
from eatgrow.profile.notices import Cause, Fault, Notice, Topic, cause_of
from eatgrow.profile.storage import disk, writer
from eatgrow.profile.storage.codec import Damaged, TooNew, decode, encode, sound_profile
from eatgrow.profile.storage.full_disk import FailedSaveMark, SpareRoom
from eatgrow.profile.storage.latest import latest_fields, stamp_edits
from eatgrow.profile.storage.lock import AlreadyRunning, FolderLock
from eatgrow.profile.storage.merge import may_lose, merge
from eatgrow.profile.storage.own_copies import OwnCopies
from eatgrow.profile.storage.saved_file import ChangedMeanwhile, SavedFile
from eatgrow.profile.storage.side_copies import SideCopies

ATTEMPTS = 3  # at a file that changes between reading and replacing it


class Source(NamedTuple):
    """Where the values come from that stand in for a damaged file, or for a bad field."""

    restored: Topic
    repaired: Topic


FROM_BACKUP = Source(Topic.RESTORED_FROM_BACKUP, Topic.REPAIRED_FROM_BACKUP)
FROM_GAME = Source(Topic.RESTORED_FROM_GAME, Topic.REPAIRED_FROM_GAME)
FROM_DEFAULTS = Source(Topic.STARTED_AFRESH, Topic.REPAIRED_WITH_DEFAULTS)


class Synced(NamedTuple):
    profile: Profile  # with whatever was taken up from outside
    news: list[Notice]
    trouble: Notice | None  # why a file could not be brought up to date


class ProfileStore:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._file = SavedFile(folder / "profile.json")
        self._backup = SavedFile(folder / "profile.backup.json")
        self._lock = FolderLock(folder / "profile.lock")
        self._side_copies = SideCopies(self._file)
        self._own_copies = OwnCopies(folder)
        self._failed_save = FailedSaveMark(folder / "profile.not-saved")
        self.spare_room = SpareRoom(folder)
        # The folder's own name is safe only with the lock, and with all that was counted under it.
        self.writer = writer.unused_name()
        self._loaded = False
        self._went_back = False
        self._on_disk = Profile()  # what the file last held
        self._ours = Profile()
        self._news: list[Notice] = []
        self._told: set[tuple[Path | None, int]] = set()

    def open(self) -> tuple[Profile, list[Notice]]:
        """Lock the folder and read the profile. Raises AlreadyRunning, and nothing else."""
        locked = False
        try:
            self._lock.hold()
            locked = True
        except AlreadyRunning:
            raise
        except OSError:
            pass  # here and below: the first sync tries again, and reports it
        with suppress(OSError, TooNew):
            self._ours = self._load(self._file.read())
            self._join_side_copies()
            if locked:
                renew = self._went_back or not self._ours.changed_at
                self.writer = writer.folder_name(self.folder, renew)
        if self._failed_save.take():
            self._news.append(Notice(Topic.LAST_SAVE_FAILED, self.folder))
        return self._ours, self._news

    def sync(self, profile: Profile, now: float) -> Synced:
        """Take up what has changed outside, then write what is not written yet."""
        self._ours, self._news = profile, []
        for _ in range(ATTEMPTS):
            with suppress(ChangedMeanwhile):
                trouble = self._try_sync(now)
                break
        else:
            trouble = Notice(Topic.PROFILE_NOT_SAVED, self.folder, Cause(Fault.KEEPS_CHANGING))
        return Synced(self._ours, self._news, trouble)

    def last_sync(self, profile: Profile) -> Synced:
        """There may be no later chance, so what cannot be saved goes to a file of its own."""
        outcome = self.sync(profile, math.inf)
        # A stand-in for a profile that never opened is worth a file only if it was played with.
        worth_keeping = self._loaded or profile.totals
        if outcome.trouble and worth_keeping and not self._file.holds(self._ours):
            try:
                self._keep_copy("unsaved", self._ours)
            except OSError:
                self._failed_save.leave()
        return outcome

    def close(self) -> None:
        self.spare_room.release()
        self._lock.release()

    def _keep_copy(self, label: str, profile: Profile) -> Path:
        data = encode(profile)
        place = self._file.place_aside(label, lambda path: disk.read(path, len(data) + 1) == data)
        if not place.exists():
            disk.write(place, data)
        return place

    def _try_sync(self, now: float) -> Notice | None:
        try:
            self._lock.hold()
        except OSError as error:
            if isinstance(error, AlreadyRunning):
                self.writer = writer.unused_name()  # the other copy now counts under ours
            return Notice(Topic.PROFILE_NOT_SAVED, self.folder, cause_of(error))
        try:
            may_replace = self._take_up(now)
        except TooNew:
            return Notice(Topic.PROFILE_TOO_NEW, self._file.path)
        except OSError as error:
            return Notice(Topic.PROFILE_UNREADABLE, self._file.path, cause_of(error))
        self._join_side_copies()
        trouble = None
        try:  # the backup goes first, so that there is a sound file while the other is moved
            if self._clear_backup(now):
                self._backup.write(self._ours)
        except OSError as error:
            trouble = Notice(Topic.BACKUP_NOT_SAVED, self._backup.path, cause_of(error))
        try:
            if may_replace:
                self._file.write(self._ours)
                self._on_disk = self._ours
                self._own_copies.update(self._ours, last=now == math.inf)
                self._side_copies.retire()
                self._failed_save.take()  # left for a logout that was then called off
                if now != math.inf:
                    self.spare_room.hold()
        except OSError as error:
            return Notice(Topic.PROFILE_NOT_SAVED, self.folder, cause_of(error))
        return trouble

    def _take_up(self, now: float) -> bool:
        """Merge the file into ours. False while another program may still be writing it."""
        file, data = self._file, self._file.read()
        if self._loaded and data in (file.seen, None):
            if data != file.seen:
                file.accept(None)
            return True
        if data is not None and _is_damaged(data) and not file.has_settled(data, now):
            return False
        if self._loaded and data is not None:
            # A bad count is read as none. The merge then takes ours, and counts nothing twice.
            fallback = replace(self._on_disk, coins=0, totals={})
            theirs = self._mend(data, fallback, FROM_GAME)
            theirs = self._on_disk = stamp_edits(self._on_disk, theirs)
        else:
            theirs = self._load(data)
        if may_lose(self._ours, theirs):
            self._keep_both(self._ours, theirs, file.keep_aside("outside"), data)
        self._ours = merge(self._ours, theirs)
        return True

    def _join_side_copies(self) -> None:
        for theirs in self._side_copies.arrivals():
            if not theirs.changed_at:  # an older game left it, perhaps long ago
                theirs = replace(theirs, **latest_fields(self._ours, self._ours))
            self._ours = self._join_copy(self._ours, theirs)

    def _join_copy(self, ours: Profile, theirs: Profile) -> Profile:
        if may_lose(ours, theirs) and (_has_more(theirs, than=ours) or theirs.resets < ours.resets):
            with suppress(OSError):
                self._keep_both(ours, theirs, self._keep_copy("outside", theirs), None)
        return merge(ours, theirs)

    def _keep_both(self, ours: Profile, theirs: Profile, kept: Path, about: bytes | None) -> None:
        """Before a merge that has to choose."""
        before = None
        if _has_more(theirs, than=ours):
            with suppress(OSError):
                before = self._keep_copy("before", ours)
        self._tell(_both_kept(kept, before, reset=ours.resets != theirs.resets), about)

    def _clear_backup(self, now: float) -> bool:
        """Make way for a new backup. False while another program may still be writing it."""
        backup, data = self._backup, self._backup.read()
        if data == backup.seen:
            return True
        theirs = sound_profile(data)
        if data is None or theirs == self._on_disk:
            backup.accept(data, theirs)
        elif theirs and not may_lose(self._ours, theirs):
            backup.accept(data, theirs)
            self._ours = merge(self._ours, theirs)
        elif backup.has_settled(data, now):  # a sync tool may be about to bring its profile too
            backup.accept(data, theirs)
            self._tell(Notice(Topic.BACKUP_KEPT, kept=backup.keep_aside("outside")), data)
        else:
            return False
        return True

    def _tell(self, notice: Notice, about: bytes | None) -> None:
        """The same bytes are kept in the same place, and the player hears of it once."""
        if (subject := (notice.kept, hash(about))) not in self._told:
            self._told.add(subject)
            self._news.append(notice)

    def _load(self, data: bytes | None) -> Profile:
        """The first reading of the folder, when the backup or a copy can stand in for the file."""
        backup, copies = None, self._own_copies.read_earlier()
        if profile := sound_profile(data):
            self._file.accept(data, profile)
            with suppress(OSError, TooNew):  # a sync deals with such a backup
                backup = self._load_backup()
        else:
            backup = self._load_backup() or next(iter(copies), None)
            profile, source = backup or Profile(), FROM_BACKUP if backup else FROM_DEFAULTS
            if data is not None:
                profile = self._mend(data, profile, source)
            elif backup or self._backup.seen is not None:
                self._news.append(Notice(source.restored, cause=Cause(Fault.PROFILE_MISSING)))
        self._loaded, self._on_disk = True, profile
        ours = self._join_backup(profile, backup) if backup and backup != profile else profile
        for copy in copies:
            # One that the file or the backup grew from is left out, so that an edit stands.
            known = backup or profile
            unknown = copy.resets != known.resets or _has_more(copy, than=known)
            if unknown and copy.changed_at != profile.changed_at:
                ours = self._join_copy(ours, copy)
        return ours

    def _join_backup(self, profile: Profile, backup: Profile) -> Profile:
        """The file was changed while the game was closed, and the backup is what it held."""
        edited = profile.changed_at == backup.changed_at  # by hand, or by an older game
        by_hand = edited and bool(backup.changed_at)  # with no stamps at all, nobody can tell
        from_scratch = not (profile.changed_at or profile.bonus_dates)  # as no game leaves one
        self._went_back = not edited and (from_scratch or self._file.is_numbered_copy())
        profile = stamp_edits(backup, profile)
        if edited or self._went_back:  # then it stands as it is
            if _has_more(backup, than=profile):
                kept = self._backup.keep_aside("outside")
                if not by_hand:
                    self._news.append(Notice(Topic.PROFILE_REPLACED, kept=kept))
            return profile
        if may_lose(backup, profile):
            kept, before = self._file.keep_aside("outside"), self._backup.keep_aside("outside")
            self._news.append(_both_kept(kept, before, backup.resets != profile.resets))
        return merge(backup, profile)

    def _load_backup(self) -> Profile | None:
        data, backup = self._backup.read(), None
        if data is not None:
            with suppress(Damaged):
                backup, _ = decode(data, Profile())
        self._backup.accept(data, sound_profile(data))
        if data is not None and not self._backup.profile:
            self._backup.keep_aside("damaged")
        return backup

    def _mend(self, data: bytes, fallback: Profile, source: Source) -> Profile:
        """Accept the file, with `fallback`, which comes from `source`, for what is wrong in it."""
        file = self._file
        try:
            profile, bad_fields = decode(data, fallback)
        except Damaged as damage:
            file.accept(data)
            self._tell(
                Notice(source.restored, cause=damage.cause, kept=file.keep_aside("damaged")), data
            )
            return fallback
        file.accept(data, None if bad_fields else profile)
        if bad_fields:
            self._tell(
                Notice(source.repaired, fields=tuple(bad_fields), kept=file.keep_aside("damaged")),
                data,
            )
        return profile


def _both_kept(theirs: Path, ours: Path | None, reset: bool) -> Notice:
    topic = Topic.BOTH_PROFILES_KEPT if ours else Topic.OTHER_PROFILE_KEPT
    fault = Fault.RESET_IN_ONE_PROFILE if reset else Fault.PROFILES_DO_NOT_ADD_UP
    return Notice(topic, cause=Cause(fault), kept=theirs, ours=ours)


def _has_more(profile: Profile, than: Profile) -> bool:
    return merge(than, profile) != merge(than, than)


def _is_damaged(data: bytes) -> bool:
    try:
        decode(data, Profile())
    except Damaged:
        return True
    return False
