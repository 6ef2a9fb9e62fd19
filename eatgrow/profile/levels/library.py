"""The folder of the player's own levels. The game names each file, so no name becomes a path."""

import math
import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import tomli

from eatgrow.assets import ASSETS
from eatgrow.characters import fits
from eatgrow.levels.files import MAX_BYTES, SUFFIX, decode, parse_level, read_level_file
from eatgrow.levels.sharing import cleaned
from eatgrow.levels.toml.lines import is_toml
from eatgrow.profile.levels.drafts import Draft, Drafts
from eatgrow.profile.levels.saved_copies import SavedCopies
from eatgrow.profile.storage import disk

STARTER = (ASSETS / "starter.toml").read_bytes()  # what a new level begins as
STARTER_NAME: str = tomli.loads(STARTER.decode())["name"]


class Deleted(NamedTuple):
    """A deleted level or draft, with what Undo needs to bring it back."""

    path: Path  # where the level was
    file: Path | None  # where it is now, or None if only a draft was deleted
    draft: Draft | None


class Library:
    """Every method that changes the folder may raise OSError."""

    def __init__(self, data_folder: Path) -> None:
        self.folder = data_folder / "levels"
        self.drafts = Drafts(data_folder)
        self._copies = SavedCopies(data_folder)
        self._deleted = self.folder / "deleted"

    def add_examples(self) -> None:
        """Makes the folder with the examples in it, once. They have the same names everywhere."""
        if not os.path.lexists(self.folder):
            examples = (ASSETS / "examples").iterdir()
            backwards = sorted(examples, key=lambda each: each.name, reverse=True)
            self.folder.mkdir(parents=True)
            try:
                for number, example in enumerate(backwards, 1):
                    disk.write(self.folder / f"level-{number}{SUFFIX}", example.read_bytes())
            except OSError:
                self.folder.rmdir()  # with no folder, the next launch tries again
                raise

    def rescue_saves(self) -> None:
        """Restores, as a new level, each saved level that a copied folder has replaced."""

        def add_once(data: bytes) -> None:
            levels = filter(Path.is_file, self._levels())
            if all(disk.read(path, MAX_BYTES + 1) != data for path in levels):
                self.add(data)

        self._copies.rescue(add_once)

    def listing(self) -> list[Path]:
        """Returns the levels, the latest to be changed first. Only those with a draft are read.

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
        """Raises LevelError if the text is no level."""
        parse_level(data := cleaned(text).encode(errors="replace"), fits)
        return self.add(data)

    def import_file(self, path: Path) -> Path:
        """Copies a level file byte for byte, and reads any other as a paste. Raises LevelError."""
        text = decode(data := read_level_file(path))
        if not is_toml(text):
            return self.import_text(text)
        parse_level(data, fits)
        return self.add(data)

    def delete(self, path: Path) -> Deleted:
        """Deletes a level and its draft, or a draft alone, by renaming, which needs no space."""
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
                    disk.rename(kept, path)  # the level stays if its draft cannot go with it
                raise
        return Deleted(path, kept, draft)

    def undelete(self, deleted: Deleted) -> Path:
        """Brings back what was deleted, under a new name if the old one has been taken."""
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
        """Returns a partly random path, to avoid deleted levels and another computer's."""
        return self.folder / f"level-{len(self._levels()) + 1}-{os.urandom(4).hex()}{SUFFIX}"


def _changed_at(path: Path) -> float:
    try:
        return path.lstat().st_mtime_ns
    except OSError:
        return math.inf  # a draft that has yet to be written is the latest of all
