"""Where the files of rounds in progress are, and the thread that writes them."""

import zlib
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from eatgrow.profile.account import Account
from eatgrow.profile.data import Profile
from eatgrow.profile.notices import Notice, Topic, cause_of
from eatgrow.profile.rounds.checkpoint import read_header
from eatgrow.profile.storage import disk
from eatgrow.profile.storage.tickets import has_ended
from eatgrow.protocol.flaws import Unreadable

Listing = dict[Path, tuple[int, int]]  # each file, with when it was written and its size
Encode = Callable[[], list[bytes]]
DAMAGED = "damaged"
RETRY_SECONDS = 5


class RoundFiles:
    def __init__(self, folder: Path, account: Account, tell: Callable[[Notice], None]) -> None:
        self.path = folder / "suspended.round"
        self.tell = tell
        self.trouble: Notice | None = None  # why the last checkpoint was not written
        self.last_written: str | None = None  # the ticket of the last checkpoint that was written
        self._account = account
        self._worker = ThreadPoolExecutor(max_workers=1)
        self._writing: dict[Future[None], tuple[str, Encode]] = {}  # the oldest first
        self._failed: dict[str, Encode] = {}  # by ticket
        self._retry_at = 0.0
        self._tidied_for: object = None

    def listing(self) -> Listing:
        """Finds the usual file, its copy, those that were moved aside, and sync conflicts."""
        found = {}
        for path in sorted(self.path.parent.glob("suspended*.round")):
            with suppress(OSError):
                found[path] = (status := path.stat()).st_mtime_ns, status.st_size
        return found

    def write(self, ticket: str, encode: Encode, with_copy: bool) -> None:
        """Queues a checkpoint without waiting. A stalled disk gets only the latest one.

        The copy has a name of its own, so another computer's round cannot overwrite it.
        """
        self.report()  # which lets go of the checkpoints that have been written
        for job, (its_ticket, _) in list(self._writing.items()):
            if its_ticket == ticket and job.cancel():
                del self._writing[job]
                with_copy = True  # the cancelled job may have been due to write it
        job = self._worker.submit(self._write, ticket, encode, with_copy, self._account.profile)
        self._writing[job] = ticket, encode
        self._failed.pop(ticket, None)
        self._retry_at = self._account.clock.monotonic() + RETRY_SECONDS

    def wait(self) -> None:
        """Blocks until the disk has answered for everything asked of it so far."""
        self._worker.submit(lambda: None).result()
        self.report()

    def report(self) -> None:
        """Tells the player why a write failed, and not again until one has worked."""
        for job in [job for job in self._writing if job.done()]:
            (ticket, encode), trouble = self._writing.pop(job), None
            try:
                job.result()
                self.last_written = ticket
            except OSError as error:
                if all(later != ticket for later, _ in self._writing.values()):
                    self._failed[ticket] = encode
                trouble = Notice(Topic.ROUND_NOT_SAVED, self.path, cause_of(error))
                if trouble != self.trouble:
                    self.tell(trouble)
            self.trouble = trouble

    def retry(self, at_once: bool = False) -> None:
        """Writes failed checkpoints again, since a round that was left makes no new ones."""
        if at_once or self._account.clock.monotonic() >= self._retry_at:
            while self._failed:
                ticket, encode = self._failed.popitem()
                if not has_ended(self._account.profile, ticket):
                    self.write(ticket, encode, with_copy=True)

    def tidy(self) -> None:
        """Deletes the files of rounds that have ended. Call it only once their end is saved."""
        profile = self._account.profile
        if (rounds := (profile.rounds_begun, profile.open_rounds.keys())) != self._tidied_for:
            self._tidied_for = rounds
            self._worker.submit(self._delete_ended, profile)

    def set_aside(self, path: Path) -> None:
        """Renames a damaged file, which is then never deleted."""
        if DAMAGED not in path.name:
            with suppress(OSError):
                disk.move(path, disk.numbered_path(self.path, DAMAGED))

    def _write(self, ticket: str, encode: Encode, with_copy: bool, profile: Profile) -> None:
        data = encode()
        self._move_other_round_aside(ticket, profile)
        disk.write(self.path, data)
        if with_copy:
            with suppress(OSError):  # the round itself is saved
                disk.write(self.path.with_suffix(f".{zlib.crc32(ticket.encode()):08x}.round"), data)

    def _move_other_round_aside(self, ticket: str, profile: Profile) -> None:
        """Moves aside another computer's round that has arrived under the usual name."""
        if not self.path.exists():
            return
        try:
            other = read_header(self.path).ticket
        except Unreadable:
            disk.move(self.path, disk.numbered_path(self.path, DAMAGED))
            return
        if other != ticket and not has_ended(profile, other):
            disk.move(self.path, disk.numbered_path(self.path, "other"))

    def _delete_ended(self, profile: Profile) -> None:
        for path in self.listing():
            with suppress(OSError, Unreadable):
                if DAMAGED not in path.name and has_ended(profile, read_header(path).ticket):
                    path.unlink()
