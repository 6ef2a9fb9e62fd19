"""Two safeguards for a disk that is full when the game quits."""

import os
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import IO

SPARE_BYTES = 20_000_000  # for the profile, its backup and the longest round of Huge


class SpareRoom:
    """Space that is held while the game runs, and given up for the last save."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._file: IO[bytes] | None = None

    def hold(self) -> None:
        """Call it only after a write in the folder has worked."""
        if self._file:
            return
        with suppress(OSError):
            # Only Windows shows it in the folder, under a name that sync tools pass over.
            self._file = file = tempfile.TemporaryFile(  # noqa: SIM115
                prefix="~spare-", suffix=".tmp", dir=self._folder, buffering=0
            )
            if hasattr(os, "posix_fallocate"):
                os.posix_fallocate(file.fileno(), 0, SPARE_BYTES)
            else:
                file.write(bytes(SPARE_BYTES))

    def release(self) -> None:
        if self._file:
            self._file.close()
            self._file = None


class FailedSaveMark:
    """Tells the next launch that the last save failed. It is empty, so it fits a full disk."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def leave(self) -> None:
        with suppress(OSError):
            self._path.touch()

    def take(self) -> bool:
        """Remove the mark, and return whether it was there."""
        try:
            self._path.unlink()
        except OSError:
            return False
        return True
