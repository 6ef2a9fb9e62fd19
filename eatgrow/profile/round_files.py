"""Where the files of rounds in progress are, and the thread that writes them."""

import os
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from pathlib import Path

from eatgrow.play.storage.blocks import Unreadable
from eatgrow.profile import disk, notices
from eatgrow.profile.checkpoint import read_stub
from eatgrow.profile.notices import Notice

Listing = dict[Path, tuple[int, int]]  # each file, with when it was written and its size


class RoundFiles:
    def __init__(self, folder: Path, tell: Callable[[Notice], None]) -> None:
        self.path = folder / "suspended.round"
        self._tell = tell
        self._worker = ThreadPoolExecutor(max_workers=1)
        self._writing: list[Future[None]] = []
        self._trouble: Notice | None = None
        self._ended: set[str] = set()
        self._untidy = False

    def listing(self) -> Listing:
        """The usual file, those that made way for it, and a sync tool's conflicting copies."""
        found = {}
        for path in sorted(self.path.parent.glob("suspended*.round")):
            with suppress(OSError):
                if ".damaged-" not in path.name:
                    found[path] = (status := path.stat()).st_mtime_ns, status.st_size
        return found

    def write(self, ticket: str, encode: Callable[[], bytes]) -> None:
        """It never waits. A stalled disk gets the latest checkpoint when it returns."""
        self._report()
        self._writing = [job for job in self._writing if not job.cancel()]
        self._writing.append(self._worker.submit(self._write, ticket, encode))

    def wait(self) -> None:
        """Block until the disk has answered for everything asked of it so far."""
        self._worker.submit(lambda: None).result()
        self._report()

    def discard(self, ticket: str) -> None:
        """The file stays until `tidy`, in case the game dies before the round's end is saved."""
        self._ended, self._untidy = self._ended | {ticket}, True

    def tidy(self) -> None:
        """Delete the files of the rounds that have ended."""
        if self._untidy:
            self._untidy = False
            self._worker.submit(self._delete_ended)

    def set_aside(self, path: Path) -> Path:
        """Returns where the damaged file now is."""
        try:
            disk.move(path, kept := self._unused_path("damaged"))
        except OSError:
            return path
        return kept

    def _write(self, ticket: str, encode: Callable[[], bytes]) -> None:
        data = encode()
        self._make_way(ticket)
        disk.write(self.path, data)

    def _delete_ended(self) -> None:
        for path in self.listing():
            with suppress(OSError, Unreadable):
                if read_stub(path).ticket in self._ended:
                    path.unlink()

    def _make_way(self, ticket: str) -> None:
        """Another computer's round may have arrived under the usual name."""
        if not self.path.exists():
            return
        try:
            other = read_stub(self.path).ticket
        except Unreadable:
            disk.move(self.path, self._unused_path("damaged"))
            return
        if other != ticket and other not in self._ended:
            disk.move(self.path, self._unused_path("other"))

    def _unused_path(self, label: str) -> Path:
        places = (self.path.with_suffix(f".{label}-{number}.round") for number in count(1))
        return next(place for place in places if not os.path.lexists(place))

    def _report(self) -> None:
        """Says what went wrong, once until a write has worked again."""
        while self._writing and self._writing[0].done():
            trouble = None
            try:
                self._writing.pop(0).result()
            except OSError as error:
                trouble = notices.round_not_saved(self.path, disk.cause_of(error))
                if trouble != self._trouble:
                    self._tell(trouble)
            self._trouble = trouble
