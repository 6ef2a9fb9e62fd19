"""The profile's folder: the file, its backup and the lock. Nothing in it is ever thrown away."""

import math
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from eatgrow.profile import disk, notices
from eatgrow.profile.codec import Damaged, TooNew, decode, encode
from eatgrow.profile.data import Profile
from eatgrow.profile.lock import AlreadyRunning, FolderLock
from eatgrow.profile.merge import lacks_progress, merge
from eatgrow.profile.notices import Notice
from eatgrow.profile.saved_file import ChangedMeanwhile, SavedFile

ATTEMPTS = 3  # at a file that changes between reading and replacing it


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
        self._loaded = False
        self._base = Profile()  # the last that the game and the file had in common
        self._ours = Profile()
        self._news: list[Notice] = []
        self._told: set[tuple[Path | None, int]] = set()

    def open(self) -> tuple[Profile, Notice | None]:
        """Lock the folder and read the profile. Raises AlreadyRunning, and nothing else."""
        try:
            self._lock.hold()
        except AlreadyRunning:
            raise
        except OSError:
            pass  # here and below: the first sync tries again, and reports it
        with suppress(OSError, TooNew):
            self._base, notice = self._load(self._file.read())
            return self._base, notice
        return self._base, None

    def sync(self, profile: Profile, now: float) -> Synced:
        """Take up what has changed outside, then write what is not written yet."""
        self._ours, self._news = profile, []
        for _ in range(ATTEMPTS):
            with suppress(ChangedMeanwhile):
                trouble = self._try_sync(now)
                break
        else:
            trouble = notices.not_saving(self.folder, "another program keeps changing the file")
        return Synced(self._ours, self._news, trouble)

    def last_sync(self, profile: Profile) -> Synced:
        """There may be no later chance, so what cannot be saved goes to a file of its own."""
        outcome = self.sync(profile, math.inf)
        # A stand-in for a profile that never opened is worth a file only if it was played with.
        worth_keeping = self._loaded or profile.totals
        if outcome.trouble and worth_keeping and not self._file.holds(self._ours):
            with suppress(OSError):
                self._keep_copy("unsaved", self._ours)
        return outcome

    def close(self) -> None:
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
            return notices.not_saving(self.folder, disk.cause_of(error))
        try:
            may_replace = self._take_up(now)
        except TooNew:
            return notices.left_alone(self._file.path, "comes from a newer version of Eat and Grow")
        except OSError as error:
            return notices.left_alone(self._file.path, f"cannot be read ({disk.cause_of(error)})")
        trouble = None
        try:  # the backup goes first, so that there is a sound file while the other is moved
            if self._clear_backup(now):
                self._backup.write(self._ours)
        except OSError as error:
            trouble = notices.no_backup(self._backup.path, disk.cause_of(error))
        try:
            if may_replace:
                self._file.write(self._ours)
                self._base = self._ours
        except OSError as error:
            return notices.not_saving(self.folder, disk.cause_of(error))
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
            theirs, notice = self._mend(data, self._base, "the game in progress")
        else:
            theirs, notice = self._load(data)
        merged = merge(self._base, self._ours, theirs)
        if notice:
            self._tell(notice, data)
        if not merged.holds_theirs:
            kept = notice.kept if notice and notice.kept else file.keep_aside("outside")
            before = None
            if not merged.holds_ours:
                with suppress(OSError):  # the merged profile has the best of it all the same
                    before = self._keep_copy("before", self._ours)
            self._tell(notices.both_kept(kept, before, merged=not merged.holds_ours), data)
        self._ours, self._base = merged.profile, theirs
        return True

    def _clear_backup(self, now: float) -> bool:
        """Make way for a new backup. False while another program may still be writing it."""
        backup, data = self._backup, self._backup.read()
        if data == backup.seen:
            return True
        profile = _sound(data)
        if data is None or profile in (self._base, self._ours):
            backup.accept(data, profile)
        elif backup.has_settled(data, now):  # a sync tool may be about to bring its profile too
            backup.accept(data, profile)
            self._tell(notices.backup_kept(backup.keep_aside("outside")), data)
        else:
            return False
        return True

    def _tell(self, notice: Notice, about: bytes | None) -> None:
        """The same bytes are kept in the same place, and the player hears of it once."""
        if (subject := (notice.kept, hash(about))) not in self._told:
            self._told.add(subject)
            self._news.append(notice)

    def _load(self, data: bytes | None) -> tuple[Profile, Notice | None]:
        """The first reading of the folder, when only the backup can stand in for the file."""
        if profile := _sound(data):
            self._file.accept(data, profile)
            with suppress(OSError, TooNew):  # a sync deals with such a backup
                backup = self._load_backup()
                if backup and self._backup.profile and lacks_progress(profile, of=backup):
                    self._backup.keep_aside("outside")
            notice = None
        else:
            backup = self._load_backup()
            profile, source = backup or Profile(), "the backup" if backup else None
            if data is not None:
                profile, notice = self._mend(data, profile, source)
            elif self._backup.seen is not None:
                notice = notices.restored("missing", None, source)
            else:
                notice = None  # a new player
        self._loaded = True
        return profile, notice

    def _load_backup(self) -> Profile | None:
        data, backup = self._backup.read(), None
        if data is not None:
            with suppress(Damaged):
                backup, _ = decode(data, Profile())
        self._backup.accept(data, _sound(data))
        if data is not None and not self._backup.profile:
            self._backup.keep_aside("damaged")
        return backup

    def _mend(
        self, data: bytes, fallback: Profile, source: str | None
    ) -> tuple[Profile, Notice | None]:
        """Accept the file, with `fallback`, which comes from `source`, for what is wrong in it."""
        file = self._file
        try:
            profile, bad_fields = decode(data, fallback)
        except Damaged as damage:
            file.accept(data)
            return fallback, notices.restored(str(damage), file.keep_aside("damaged"), source)
        if bad_fields:
            file.accept(data)
            return profile, notices.mended(bad_fields, file.keep_aside("damaged"), source)
        file.accept(data, profile)
        return profile, None


def _sound(data: bytes | None) -> Profile | None:
    """The profile in these bytes, if there is nothing wrong with it."""
    with suppress(Damaged, TooNew):
        profile, bad_fields = decode(data or b"", Profile())
        return None if bad_fields else profile
    return None


def _is_damaged(data: bytes) -> bool:
    try:
        decode(data, Profile())
    except Damaged:
        return True
    return False
