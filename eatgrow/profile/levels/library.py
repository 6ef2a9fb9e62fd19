"""The folder of the player's own levels. The game names each file, so no name becomes a path."""

import math
import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import tomli

from eatgrow.characters import fits
from eatgrow.levels.files import ASSETS, MOST_BYTES, SUFFIX, decode, parse_level, read_level_file
from eatgrow.levels.sharing import cleaned
from eatgrow.levels.toml.lines import is_toml
from eatgrow.profile.levels.drafts import Draft, Drafts
from eatgrow.profile.levels.saved_copies import SavedCopies
from eatgrow.profile.storage import disk

STARTER = (ASSETS / "starter.toml").read_bytes()  # what a new level begins as
STARTER_NAME: str = tomli.loads(STARTER.decode())["name"]


class Deleted(NamedTuple):
    """What Undo needs."""

    path: Path  # where the level was
    file: Path | None  # where it is kept
    draft: Draft | None


class Library:
    """Its changes raise OSError."""

    def __init__(self, data_folder: Path) -> None:
        self.folder = data_folder / "levels"
        self.drafts = Drafts(data_folder)
        self._copies = SavedCopies(data_folder)
        self._deleted = self.folder / "deleted"

    def add_examples(self) -> None:
        """With the examples, the first time. Their names are the same on every computer."""
        if not os.path.lexists(self.folder):
            examples = (ASSETS / "examples").iterdir()
            backwards = sorted(examples, key=lambda each: each.name, reverse=True)
            self.folder.mkdir(parents=True)
            try:
                for number, example in enumerate(backwards, 1):
                    disk.write(self.folder / f"level-{number}{SUFFIX}", example.read_bytes())
            except OSError:
                self.folder.rmdir()  # if it is still empty, so that the next launch tries again
                raise

    def rescue_saves(self) -> None:
        """A saved level that a copied folder has replaced comes back as a new one."""

        def add_once(data: bytes) -> None:
            levels = filter(Path.is_file, self._levels())
            if all(disk.read(path, MOST_BYTES + 1) != data for path in levels):
                self.add(data)

        self._copies.rescue(add_once)

    def listing(self) -> list[Path]:
        """The latest to be changed first. Only levels that have a draft are opened.

        A draft is listed too, by its own file, unless it is of a level here as that now stands.
        """
        levels = self._levels()
        drafts = [draft for draft in self.drafts.all() if draft.is_current]
        here = set(map(os.path.realpath, levels if drafts else ()))
        shown: dict[str, Path] = {}
        for draft in drafts:
            if (level := os.path.realpath(draft.level)) in here:
                shown.setdefault(level, draft.file)
        loose = [file for file in self.drafts.files() if file not in shown.values()]
        return sorted(levels + loose, key=lambda path: (_changed_at(path), path), reverse=True)

    def add(self, data: bytes) -> Path:
        self.folder.mkdir(parents=True, exist_ok=True)
        disk.write(path := self._unused_path(), data)
        return path

    def import_text(self, text: str) -> Path:
        """Also raises LevelError."""
        parse_level(data := cleaned(text).encode(errors="replace"), fits)
        return self.add(data)

    def import_file(self, path: Path) -> Path:
        """Byte for byte, unless it is a chat or a mail saved as a file. Also raises LevelError."""
        text = decode(data := read_level_file(path))
        if not is_toml(text):
            return self.import_text(text)
        parse_level(data, fits)
        return self.add(data)

    def delete(self, path: Path) -> Deleted:
        """A level with its draft, or a draft alone. Renaming works even on a full disk."""
        self._deleted.mkdir(parents=True, exist_ok=True)
        if self.drafts.owns(path):
            draft, kept = self.drafts.read(path), None
            if draft is None:  # a damaged one is moved as it is
                return Deleted(path, disk.rename(path, self._deleted / path.name), None)
        else:
            draft, kept = self.drafts.of(path), self._deleted / path.name
            if os.path.lexists(kept):
                kept = self._deleted / self._unused_path().name
            disk.rename(path, kept)
        if draft:
            try:
                self.drafts.move_to(draft, self._deleted)
            except OSError:
                if kept:
                    disk.rename(kept, path)  # both go, or neither
                raise
        return Deleted(path, kept, draft)

    def undelete(self, deleted: Deleted) -> Path:
        """Under a new name, if the old one has been taken."""
        path, kept, draft = deleted
        if kept:
            path = disk.rename(kept, self._unused_path() if os.path.lexists(path) else path)
        if draft:
            draft = self.drafts.restore_from(draft, self._deleted)
            if not kept:
                return draft.file
            if path != deleted.path:
                self.drafts.keep(draft._replace(level=path))
        return path

    def _levels(self) -> list[Path]:
        with suppress(OSError):
            return [
                path
                for path in self.folder.iterdir()
                if path.suffix.lower() == SUFFIX and not path.name.startswith(".")
            ]
        return []

    def _unused_path(self) -> Path:
        """The random part keeps it apart from deleted levels, and from another computer's."""
        return self.folder / f"level-{len(self._levels()) + 1}-{os.urandom(4).hex()}{SUFFIX}"


def _changed_at(path: Path) -> float:
    try:
        return path.lstat().st_mtime_ns
    except OSError:
        return math.inf  # a draft that has yet to be written
