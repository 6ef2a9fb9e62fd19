"""Unsaved edits of levels, one file each. A draft that cannot be written waits in memory."""

import os
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

import msgspec
import tomli
from msgspec import Struct

from eatgrow.play.level_format.keys import check_keys
from eatgrow.play.level_format.quoting import harmless
from eatgrow.profile import disk
from eatgrow.profile.levels.files import MOST_BYTES
from eatgrow.profile.notices import Notice

VERSION = 2
MOST_DRAFT_BYTES = 20 * MOST_BYTES
LOST = Notice(
    "Not Saved",
    "Your latest changes to a level could not be written before the game closed. My Levels has "
    "the level as it was last written.",
)


class Draft(NamedTuple):
    file: Path  # its own
    level: Path
    base: bytes  # the level's file as it was when the work began
    text: str

    @property
    def is_current(self) -> bool:
        """Whether the level's file is still the one that the work began on."""
        try:
            return disk.read(self.level, MOST_BYTES + 1) == self.base
        except OSError:
            return False


class StoredDraft(Struct):
    path: bytes  # from the data folder if it is in there, so that the folder can be moved
    base: bytes
    text: str
    version: int = 1  # whose path is always absolute


class Drafts:
    def __init__(self, data_folder: Path) -> None:
        self.folder = data_folder / "drafts"
        self.trouble: OSError | None = None  # why some change is still waiting
        self._data_folder = data_folder
        self._waiting: dict[Path, Draft | None] = {}  # None for a file that is to be removed
        self._ours: dict[Path, Draft] = {}  # all that a write or a removal may do away with
        self._loss_mark = data_folder / "drafts.not-saved"  # empty, so a full disk takes it
        self._marked = False

    @property
    def at_risk(self) -> list[Draft]:
        """Those that quitting would lose."""
        return [draft for draft in self._waiting.values() if draft]

    def warning(self) -> Notice | None:
        if not (self.trouble and self.at_risk):
            return None
        return Notice(
            "Not Saved",
            f"Your changes could not be written: {disk.cause_of(self.trouble)}. They stay in My "
            "Levels while the game is open, and are written as soon as they can be."
            f"\n\n{harmless(str(self.folder))}",
        )

    def files(self) -> list[Path]:
        """Damaged ones too."""
        found = set(self._waiting)
        with suppress(OSError):
            found |= set(filter(self.owns, self.folder.iterdir()))
        return sorted(file for file in found if self._waiting.get(file, True))

    def owns(self, path: Path) -> bool:
        return path.parent == self.folder and path.suffix == ".json"

    def all(self) -> list[Draft]:
        return [draft for file in self.files() if (draft := self.read(file))]

    def read(self, file: Path) -> Draft | None:
        """None if it is damaged, or cannot be read just now. Nothing then replaces it."""
        if file in self._waiting:
            return self._waiting[file]
        return self._load(file)

    def begun_on(self, level: Path) -> list[Draft]:
        """Whatever the file holds by now."""
        real = os.path.realpath(level)
        return [draft for draft in self.all() if os.path.realpath(draft.level) == real]

    def of(self, level: Path) -> Draft | None:
        """One that was begun on the file as it now stands."""
        return next((draft for draft in self.begun_on(level) if draft.is_current), None)

    def unused_file(self) -> Path:
        return self.folder / f"{os.urandom(6).hex()}.json"  # unlike any from another machine

    def take_up(self, draft: Draft) -> None:
        """The work goes on from this draft, so later ones may replace it."""
        if draft.file not in self._waiting:
            self._ours[draft.file] = draft

    def keep(self, draft: Draft) -> None:
        if self.read(draft.file) == draft:
            self.take_up(draft)
        else:
            self._waiting[draft.file] = draft
        self.flush()

    def remove(self, file: Path) -> None:
        self._waiting[file] = None
        self.flush()

    def put_aside(self, draft: Draft, folder: Path) -> None:
        """Raises OSError."""
        if draft.file.exists():
            disk.rename(draft.file, folder / draft.file.name)
        self.remove(draft.file)

    def take_back(self, draft: Draft, folder: Path) -> None:
        with suppress(OSError):  # it is then written afresh
            if not os.path.lexists(draft.file):
                disk.rename(folder / draft.file.name, draft.file)
        self.keep(draft)

    def flush(self) -> None:
        self.trouble = None
        for file, draft in list(self._waiting.items()):
            try:
                self._write(file, draft)
            except OSError as error:
                self.trouble = error
            else:
                del self._waiting[file]
        if self._marked and not self.at_risk:  # the logout was called off
            self._marked = False
            self.take_loss_mark()

    def last_flush(self) -> None:
        """If work is still at risk, the next launch learns of it."""
        self.flush()
        if self.at_risk:
            self._marked = True
            with suppress(OSError):
                self._loss_mark.touch()

    def take_loss_mark(self) -> bool:
        """Whether work was lost when the game last closed."""
        try:
            self._loss_mark.unlink()
        except OSError:
            return False
        return True

    def _load(self, file: Path) -> Draft | None:
        try:
            stored = msgspec.json.decode(disk.read(file, MOST_DRAFT_BYTES) or b"", type=StoredDraft)
            check_keys(tomli.loads(stored.text))
            level = self._level_named(os.fsdecode(stored.path), stored.version)
        except (OSError, ValueError, RecursionError, msgspec.DecodeError):
            return None
        return Draft(file, level, stored.base, stored.text) if stored.version <= VERSION else None

    def _make_way(self, file: Path) -> None:
        """Another computer's work may have arrived under this name. It becomes a draft apart."""
        if os.path.lexists(file):
            found, ours = self._load(file), self._ours.get(file)
            if not (found and ours and (found.base, found.text) == (ours.base, ours.text)):
                disk.rename(file, self.unused_file())

    def _write(self, file: Path, draft: Draft | None) -> None:
        self._make_way(file)
        if draft:
            self.folder.mkdir(parents=True, exist_ok=True)
            name = os.fsencode(self._name_of(draft.level))
            disk.write(
                file, msgspec.json.encode(StoredDraft(name, draft.base, draft.text, VERSION))
            )
            self._ours[file] = draft
        elif os.path.lexists(file):
            file.unlink()

    def _name_of(self, level: Path) -> str:
        """The folder of levels may itself be a link."""
        folder = Path(os.path.realpath(level.parent))
        for home in ("levels", "."):
            if folder.is_relative_to(real := os.path.realpath(self._data_folder / home)):
                return Path(home, folder.relative_to(real), level.name).as_posix()
        return os.path.realpath(level)

    def _level_named(self, name: str, version: int) -> Path:
        """Version 1 names a level by where the data folder was, before any move or copy."""
        if version > 1:
            return self._data_folder / name
        path, parts = Path(name), PureWindowsPath(name)  # which takes every system's separators
        if parts.parent.name == "levels" and (
            not os.path.lexists(path) or os.path.lexists(path.parent.parent / "profile.json")
        ):
            return self._data_folder / "levels" / parts.name
        return self._data_folder / self._name_of(path)
