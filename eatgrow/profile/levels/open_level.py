"""A level file that is being edited: what is on disk, and the draft that outlives a kill."""

import os
import zlib
from pathlib import Path

import msgspec
import tomli
from msgspec import Struct

from eatgrow.play.level_format.keys import check_keys
from eatgrow.profile import disk
from eatgrow.profile.levels.files import (
    MOST_BYTES,
    decode,
    encode_like,
    parse_level,
    read_level_file,
)
from eatgrow.profile.levels.library import STARTER

MOST_DRAFT_BYTES = 20 * MOST_BYTES


class ChangedOnDisk(Exception):
    pass


class Draft(Struct):
    path: bytes
    base: bytes  # the file as it was when the work began
    text: str


def draft_path(drafts: Path, path: Path) -> Path:
    return drafts / f"{zlib.crc32(os.fsencode(os.path.realpath(path))):08x}.json"


class OpenLevel:
    def __init__(self, path: Path, drafts: Path) -> None:
        """With no file yet, or an empty one, it starts a small level. Raises LevelError."""
        self.path = path
        self._drafts = drafts
        self._base = read_level_file(path) if path.exists() else b""
        self.draft = self._read_draft()
        if self.draft:
            self._base = self.draft.base  # so that a change meanwhile is noticed
        data = self._base if self._base.strip() else STARTER
        parse_level(data)
        self.saved_text = decode(data)

    @property
    def is_new(self) -> bool:
        return not self._base.strip()

    def encoded(self, text: str) -> bytes:
        """As the file was, and byte for byte if it is unchanged."""
        if text == self.saved_text and not self.is_new:
            return self._base
        return encode_like(text, self._base)

    def save(self, text: str, replacing: bool = False) -> None:
        """Raises LevelError, OSError, or ChangedOnDisk unless it is `replacing`."""

        def check_unchanged() -> None:
            if not replacing and (disk.read(self.path, MOST_BYTES + 1) or self._base) not in (
                self._base,
                data,
            ):
                raise ChangedOnDisk

        parse_level(data := self.encoded(text))
        disk.write(self.path, data, check_unchanged)
        self._base, self.saved_text = data, text
        self.keep_draft(text)

    def keep_draft(self, text: str) -> None:
        """Raises OSError."""
        path = draft_path(self._drafts, self.path)
        if text == self.saved_text:
            path.unlink(missing_ok=True)
        else:
            self._drafts.mkdir(parents=True, exist_ok=True)
            disk.write(path, msgspec.json.encode(Draft(self._real_path(), self._base, text)))

    def _real_path(self) -> bytes:
        return os.fsencode(os.path.realpath(self.path))

    def _read_draft(self) -> Draft | None:
        """One that is damaged is left for the next draft to replace."""
        try:
            data = disk.read(draft_path(self._drafts, self.path), MOST_DRAFT_BYTES)
            draft = msgspec.json.decode(data or b"", type=Draft)
            check_keys(tomli.loads(draft.text))
        except (OSError, ValueError, msgspec.DecodeError):
            return None
        return draft if draft.path == self._real_path() else None
