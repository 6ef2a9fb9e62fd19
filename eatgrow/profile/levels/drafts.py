"""Unsaved edits of levels, one file each. A draft that cannot be written waits in memory.

Each edit gives the file a new name, so no copy of a data folder can replace a later draft.
"""

import os
import time
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

import msgspec
import tomli
from msgspec import Struct

from eatgrow.levels.files import MAX_BYTES
from eatgrow.levels.format.keys import is_draft
from eatgrow.profile.notices import Notice, Topic, cause_of
from eatgrow.profile.storage import disk
from eatgrow.profile.storage.full_disk import FailedSaveMark

VERSION = 2
MAX_DRAFT_BYTES = 20 * MAX_BYTES
UNREADABLE = (OSError, ValueError, RecursionError, msgspec.DecodeError)


class Draft(NamedTuple):
    file: Path  # where the draft itself is stored
    level: Path
    base: bytes  # the level's file as it was when the work began
    text: str

    @property
    def is_current(self) -> bool:
        """Whether the level's file is still the one that the work began on."""
        return disk.holds(self.level, self.base)


class StoredDraft(Struct):
    path: bytes  # relative to the data folder if it is inside, so that the folder can be moved
    base: bytes
    text: str
    version: int = 1  # version 1 always stored an absolute path


class Drafts:
    def __init__(self, data_folder: Path) -> None:
        self.folder = data_folder / "drafts"
        self.write_error: OSError | None = None  # why the last flush left a change waiting
        self.data_folder = data_folder
        self._waiting: dict[Path, Draft | None] = {}  # None marks a file that is to be removed
        self._written: dict[Path, Draft] = {}  # as this launch last wrote or opened them
        self.loss_mark = FailedSaveMark(data_folder / "drafts.not-saved")
        self._marked = False

    @property
    def at_risk(self) -> list[Draft]:
        """The drafts that are only in memory, which quitting would lose."""
        return [draft for draft in self._waiting.values() if draft]

    def warning(self) -> Notice | None:
        if not (self.write_error and self.at_risk):
            return None
        return Notice(Topic.DRAFT_NOT_SAVED, self.folder, cause_of(self.write_error))

    def files(self) -> list[Path]:
        """Returns the files of all drafts, even damaged ones, the latest first."""
        found = set(self._waiting)
        with suppress(OSError):
            found |= set(filter(self.owns, self.folder.iterdir()))
        return sorted(file for file in found if self._waiting.get(file, True))[::-1]

    def owns(self, path: Path) -> bool:
        return path.parent == self.folder and path.suffix == ".json"

    def all(self) -> list[Draft]:
        return [draft for file in self.files() if (draft := self.read(file))]

    def read(self, file: Path) -> Draft | None:
        """Returns None if the file is damaged or unreadable. Such a file is never replaced."""
        if file in self._waiting:
            return self._waiting[file]
        return self._load(file)

    def begun_on(self, level: Path) -> list[Draft]:
        """Returns every draft of a level's file, even if the file has changed since."""
        real = os.path.realpath(level)
        return [draft for draft in self.all() if os.path.realpath(draft.level) == real]

    def of(self, level: Path) -> Draft | None:
        """Returns the latest draft that was begun on the file as it now stands."""
        return next((draft for draft in self.begun_on(level) if draft.is_current), None)

    def unused_file(self) -> Path:
        return self.folder / f"unsaved-{time.time_ns()}-{os.urandom(4).hex()}.json"

    def adopt(self, draft: Draft) -> None:
        """Notes that the work goes on from this draft, so that later edits may replace it."""
        if draft.file not in self._waiting:
            self._written[draft.file] = draft

    def keep(self, draft: Draft) -> Draft:
        """Stores a draft, and returns it with the file that it has from now on."""
        if self.read(draft.file) == draft:
            self.adopt(draft)
        else:
            draft = draft._replace(file=self._renamed(draft.file))
            self._waiting[draft.file] = draft
        self.flush()
        return draft

    def remove(self, file: Path) -> None:
        self._waiting[file] = None
        self.flush()

    def move_to(self, draft: Draft, folder: Path) -> None:
        """Moves a draft out of the drafts and into another folder. Raises OSError."""
        if draft.file.exists():
            disk.rename(draft.file, folder / draft.file.name)
        self.remove(draft.file)

    def restore_from(self, draft: Draft, folder: Path) -> Draft:
        with suppress(OSError):  # if it cannot be moved, keep() writes it afresh
            if not os.path.lexists(draft.file):
                disk.rename(folder / draft.file.name, draft.file)
        return self.keep(draft)

    def flush(self) -> None:
        """Writes the waiting drafts, and any of this launch that were deleted or replaced."""
        self.write_error = None
        for file, ours in self._written.items():
            if not self._is_as_written(file):
                self._waiting.setdefault(file, ours)
        for file, draft in list(self._waiting.items()):
            try:
                self._write(file, draft)
            except OSError as error:
                self.write_error = error
            else:
                del self._waiting[file]
        if self._marked and not self.at_risk:  # the logout was called off
            self._marked = False
            self.loss_mark.take()

    def last_flush(self) -> None:
        """Flushes before the game quits. If that fails, it leaves a mark for the next launch."""
        self.flush()
        if self.at_risk:
            self._marked = True
            self.loss_mark.leave()

    def _load(self, file: Path) -> Draft | None:
        try:
            stored = _read_stored(file)
            usable = stored.version <= VERSION and is_draft(tomli.loads(stored.text))
            level = self._level_of(stored)
        except UNREADABLE:
            return None
        return Draft(file, level, stored.base, stored.text) if usable else None

    def _is_as_written(self, file: Path) -> bool:
        try:
            found, ours = _read_stored(file), self._written.get(file)
        except UNREADABLE:
            return False
        return ours is not None and (found.base, found.text) == (ours.base, ours.text)

    def _renamed(self, file: Path) -> Path:
        """Renaming comes before writing, so that a kill between them leaves just one draft."""
        new = self.unused_file()
        try:
            if self._is_as_written(file):
                disk.rename(file, new)
                self._written[new] = self._written[file]._replace(file=new)
        except OSError:
            return file
        self._written.pop(file, None)
        self._waiting.pop(file, None)
        return new

    def _write(self, file: Path, draft: Draft | None) -> None:
        if os.path.lexists(file) and not self._is_as_written(file):
            disk.rename(file, self.unused_file())  # this is someone else's work, so it is kept too
        if draft:
            self.folder.mkdir(parents=True, exist_ok=True)
            name = os.fsencode(self._name_of(draft.level))
            disk.write(
                file, msgspec.json.encode(StoredDraft(name, draft.base, draft.text, VERSION))
            )
            self._written[file] = draft
        else:
            if os.path.lexists(file):
                file.unlink()
            self._written.pop(file, None)

    def _name_of(self, level: Path) -> str:
        """Returns the path to store for a level. The folder of levels may itself be a link."""
        folder = Path(os.path.realpath(level.parent))
        for home in ("levels", "."):
            if folder.is_relative_to(real := os.path.realpath(self.data_folder / home)):
                return Path(home, folder.relative_to(real), level.name).as_posix()
        return os.path.realpath(level)

    def _level_of(self, stored: StoredDraft) -> Path:
        """Returns the level's path. Version 1 stored one that a move or a copy makes stale."""
        name = os.fsdecode(stored.path)
        if stored.version > 1:
            return self.data_folder / name
        path, parts = Path(name), PureWindowsPath(name)  # the latter splits at / and at \
        here = self.data_folder / "levels" / parts.name
        copied = os.path.lexists(path.parent.parent / "profile.json")
        moved = not os.path.lexists(path) and disk.holds(here, stored.base)
        if parts.parent.name == "levels" and (copied or moved):
            return here
        return self.data_folder / self._name_of(path)


def _read_stored(file: Path) -> StoredDraft:
    return msgspec.json.decode(disk.read(file, MAX_DRAFT_BYTES) or b"", type=StoredDraft)
