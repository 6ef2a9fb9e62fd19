"""A log of unexpected exceptions beside the profile, of bounded size."""

import platform
import traceback
from datetime import datetime
from pathlib import Path

from eatgrow import __version__
from eatgrow.profile.notices import Notice, Topic, cause_of
from eatgrow.profile.storage import disk

LARGEST_LOG = 200_000  # bytes; the oldest entries make room


class ErrorLog:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "errors.log"
        self._seen: set[object] = set()

    def record(self, error: BaseException, now: float) -> Notice | None:
        """Returns what to tell the player, or None for a fault that this run has logged before."""
        frames = traceback.walk_tb(error.__traceback__)
        fault = (type(error), *((frame.f_code, line) for frame, line in frames))
        if fault in self._seen:
            return None
        self._seen.add(fault)
        heading = f"{datetime.fromtimestamp(now):%Y-%m-%d %H:%M:%S}, version {__version__}"
        entry = f"{heading}, {platform.platform()}\n{''.join(traceback.format_exception(error))}\n"
        try:
            log = (disk.read(self.path, LARGEST_LOG) or b"") + entry.encode(errors="replace")
            disk.write(self.path, log[-LARGEST_LOG:])
        except OSError as failure:
            return Notice(Topic.UNEXPECTED_ERROR_NOT_LOGGED, self.path, cause_of(failure))
        return Notice(Topic.UNEXPECTED_ERROR, self.path)
