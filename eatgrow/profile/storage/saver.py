"""Keeps the game and its file in step, with all disk work on another thread."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import partial

from eatgrow.profile.data import Profile
from eatgrow.profile.notices import Notice
from eatgrow.profile.storage.merge import merge
from eatgrow.profile.storage.store import ProfileStore, Synced

LONGEST_WAIT = 0.03  # seconds for which an action may hold up its frame
POLL_SECONDS = 1  # between checks for a change from outside
RETRY_SECONDS = 5


class Saver:
    """Only the store's syncs run on the other thread, so nothing here needs a lock."""

    def __init__(
        self,
        store: ProfileStore | None,
        profile: Profile,
        adopt: Callable[[Profile], None],
        tell: Callable[[Notice], None],
    ) -> None:
        """A second copy of the game passes no store, and then nothing is saved."""
        self._store = store
        self._adopt = adopt
        self._tell = tell
        self._worker = ThreadPoolExecutor(max_workers=1)
        self._syncing: Future[Synced] | None = None
        self._latest = profile
        self._sent: Profile | None = None  # what the last sync was given
        self._trouble: Notice | None = None
        self._now = self._sent_at = 0.0

    @property
    def all_saved(self) -> bool:
        return self._latest is self._sent and not (self._syncing or self._trouble)

    def save(self, profile: Profile) -> None:
        self._latest = profile
        # Waiting for the previous sync keeps a working disk within one action of the game.
        self._finish(LONGEST_WAIT)
        self._start_if_due()

    def tick(self, seconds: float) -> None:
        self._now += seconds
        self._finish(0)
        self._start_if_due()

    def wait(self) -> None:
        """Block until the disk has answered for everything asked of it so far."""
        self._start_if_due()
        while self._syncing:
            self._finish(None)
            self._start_if_due()

    def flush(self) -> None:
        """Save as if for the last time, and block until that is done."""
        self._finish(None)
        if self._store:
            self._start(self._store.last_sync)
        self._finish(None)

    def close(self) -> None:
        """Release the folder. Call `flush` first."""
        self._worker.shutdown()
        if self._store:
            self._store.close()

    def _start_if_due(self) -> None:
        pause = RETRY_SECONDS if self._trouble else POLL_SECONDS
        due = self._latest is not self._sent or self._now >= self._sent_at + pause
        if due and self._store and not self._syncing:
            self._start(partial(self._store.sync, now=self._now))

    def _start(self, sync: Callable[[Profile], Synced]) -> None:
        self._sent, self._sent_at = self._latest, self._now
        self._syncing = self._worker.submit(sync, self._latest)

    def _finish(self, timeout: float | None) -> None:
        if not (self._syncing and self._sent and wait([self._syncing], timeout).done):
            return
        finished, self._syncing = self._syncing, None
        profile, notices, trouble = finished.result()
        if profile is not self._sent:
            # The player may have acted while the other thread was merging.
            acted = self._latest is not self._sent
            self._latest = merge(self._latest, profile) if acted else profile
            self._sent = profile
            self._adopt(self._latest)
        for notice in notices:
            self._tell(notice)
        if trouble and trouble != self._trouble:
            self._tell(trouble)
        self._trouble = trouble
