"""A level file that is being edited: what is on disk, and the draft that outlives a kill."""

import os
from pathlib import Path

from eatgrow.characters import fits
from eatgrow.levels.files import MAX_BYTES, decode, encode_like, parse_level, read_level_file
from eatgrow.profile.levels.drafts import Draft, Drafts
from eatgrow.profile.levels.library import STARTER
from eatgrow.profile.levels.saved_copies import SavedCopies
from eatgrow.profile.storage import disk


class ChangedOnDisk(Exception):
    pass


class OpenLevel:
    def __init__(self, path: Path, drafts: Drafts, draft: Draft | None = None) -> None:
        """With no file yet, or an empty one, it starts a small level. Raises LevelError."""
        self.path = path
        self.drafts = drafts
        self.draft = draft  # the draft that the work was resumed from, if any
        self._draft_file = draft.file if draft else drafts.unused_file()
        if draft:
            drafts.adopt(draft)
            self._base = draft.base  # saving compares the file with this, to notice a change
        else:
            self._base = read_level_file(path) if os.path.exists(path) else b""  # noqa: PTH110
        self._on_disk = not self.is_new and (draft is None or draft.is_current)
        data = STARTER if self.is_new else self._base
        parse_level(data, fits)
        self.saved_text = decode(data)

    @property
    def is_new(self) -> bool:
        return not self._base.strip()

    def holds(self, text: str) -> bool:
        return self._on_disk and text == self.saved_text

    def check_file(self, text: str) -> None:
        """If the file has gone or changed, the text in the editor is unsaved work."""
        work = Draft(self._draft_file, self.path, self._base, text)
        was, self._on_disk = self._on_disk, not self.is_new and work.is_current
        # A sync tool takes the draft away when another computer saves or discards its copy.
        if was != self._on_disk or not (self.holds(text) or self.drafts.read(work.file)):
            self.keep_draft(text)

    def encoded(self, text: str) -> bytes:
        """Returns the text in the file's encoding, and its very bytes if nothing has changed."""
        if text == self.saved_text and not self.is_new:
            return self._base
        return encode_like(text, self._base)

    def save(self, text: str, replacing: bool = False, unsaved: str | None = None) -> None:
        """Raises LevelError or OSError. Unless `replacing`, it may raise ChangedOnDisk too.

        `unsaved` is the text of any work that stays unsaved. It replaces the draft in one step.
        """

        def check_unchanged() -> None:
            found = disk.read(self.path, MAX_BYTES + 1)
            if not replacing and found and found not in (self._base, data):
                raise ChangedOnDisk

        parse_level(data := self.encoded(text), fits)
        disk.write(self.path, data, check_unchanged)
        SavedCopies(self.drafts.data_folder).record_save(self.path, self._base, data)
        self._base, self.saved_text, self._on_disk = data, text, True
        self.keep_draft(unsaved or text)

    def keep_draft(self, text: str) -> None:
        if self.holds(text):
            self.discard_draft()
        else:
            draft = Draft(self._draft_file, self.path, self._base, text)
            self._draft_file = self.drafts.keep(draft).file

    def discard_draft(self) -> None:
        self.drafts.remove(self._draft_file)
        self._draft_file = self.drafts.unused_file()
