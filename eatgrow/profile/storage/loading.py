"""The first reading of the folder, in which the backup or a copy can stand in for the file."""

from contextlib import suppress
from typing import NamedTuple

from eatgrow.profile.data import Profile
from eatgrow.profile.notices import Cause, Fault, Notice, Topic
from eatgrow.profile.storage.codec import Damaged, TooNew, decode, valid_profile
from eatgrow.profile.storage.folder import (
    FROM_BACKUP,
    FROM_DEFAULTS,
    ProfileFolder,
    two_saves_notice,
)
from eatgrow.profile.storage.latest import stamp_edits
from eatgrow.profile.storage.merge import has_more, may_lose, merge


class Loaded(NamedTuple):
    profile: Profile  # with whatever the backup and the copies added
    in_file: Profile
    rolled_back: bool  # whether the player had put an older file, or a new one, in its place


def load(folder: ProfileFolder, data: bytes | None) -> Loaded:
    """`data` is the file's bytes, or None if there is no file. Raises TooNew or OSError."""
    folder.launch_copy.earlier.read_new()
    copies = folder.launch_copy.earlier.profiles
    in_file, backup = _read_file_and_backup(folder, data, copies)
    profile, rolled_back = in_file, False
    if backup and backup != in_file:
        profile, rolled_back = _merge_backup(folder, in_file, backup)
    # A copy that the file or the backup grew from is left out, so that an edit by hand stands.
    known = backup or in_file
    for copy in copies:
        has_news = copy.resets != known.resets or has_more(copy, than=known)
        if has_news and copy.changed_at != in_file.changed_at:
            profile = folder.merge_copy(profile, copy)
    return Loaded(profile, in_file, rolled_back)


def _read_file_and_backup(
    folder: ProfileFolder, data: bytes | None, copies: list[Profile]
) -> tuple[Profile, Profile | None]:
    if profile := valid_profile(data):
        folder.file.accept(data, profile)
        try:
            return profile, _read_backup(folder)
        except (OSError, TooNew):  # the first sync deals with such a backup
            return profile, None
    backup = _read_backup(folder) or next(iter(copies), None)
    profile, source = (backup, FROM_BACKUP) if backup else (Profile(), FROM_DEFAULTS)
    if data is not None:
        profile = folder.repair(data, profile, source)
    elif backup or folder.backup.seen is not None:
        folder.notices.append(Notice(source.restored, cause=Cause(Fault.PROFILE_MISSING)))
    return profile, backup


def _read_backup(folder: ProfileFolder) -> Profile | None:
    """Returns as much of it as can be read. One with anything wrong in it is kept aside."""
    data = folder.backup.read()
    backup = valid = valid_profile(data)
    if data is not None and not valid:
        with suppress(Damaged):
            backup, _ = decode(data, Profile())
    folder.backup.accept(data, valid)
    if data is not None and not valid:
        folder.backup.keep_aside("damaged")
    return backup


def _merge_backup(folder: ProfileFolder, profile: Profile, backup: Profile) -> tuple[Profile, bool]:
    """Merge the profile with its backup.

    The file was changed while the game was closed, and the backup is what it held before.

    Returns the profile to play with, and whether the file was rolled back.
    """
    edited = profile.changed_at == backup.changed_at  # by hand, or by an older game
    by_hand = edited and bool(backup.changed_at)  # with no stamps at all, nobody can tell which
    from_scratch = not (profile.changed_at or profile.bonus_dates)  # no game writes such a file
    rolled_back = not edited and (from_scratch or folder.file.is_numbered_copy())
    profile = stamp_edits(backup, profile)
    if edited or rolled_back:  # the player meant it, so the file stands as it is
        if has_more(backup, than=profile):
            kept = folder.backup.keep_aside("outside")
            if not by_hand:
                folder.notices.append(Notice(Topic.PROFILE_REPLACED, kept=kept))
        return profile, rolled_back
    if may_lose(backup, profile):
        kept, before = folder.file.keep_aside("outside"), folder.backup.keep_aside("outside")
        folder.notices.append(two_saves_notice(kept, before, backup.resets != profile.resets))
    return merge(backup, profile), False
