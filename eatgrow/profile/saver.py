"""Writes the profile on another thread, and keeps trying while the disk refuses."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait

from eatgrow.profile import notices
from eatgrow.profile.data import Profile
from eatgrow.profile.disk import cause_of
from eatgrow.profile.notices import Notice
from eatgrow.profile.store import ProfileStore

LONGEST_WAIT = 0.03  # seconds for which an action may hold up its frame
RETRY_SECONDS = 5


class Saver:
    """Only `store.write` runs on the other thread, so nothing here needs a lock."""

    def __init__(self, store: ProfileStore, tell: Callable[[Notice], None]) -> None:
        self._store = store
        self._tell = tell
        self._worker = ThreadPoolExecutor(max_workers=1)
        self._writing: tuple[Profile, Future[None]] | None = None
        self._unsaved: Profile | None = None
        self._failing = False
        self._retry_in = 0.0

    def save(self, profile: Profile) -> None:
        if self._store.may_write:
            self._unsaved, self._retry_in = profile, 0
            # Waiting for the write before keeps a working disk within one action of the game.
            self._finish_write(LONGEST_WAIT)
            self._start_write()

    def tick(self, seconds: float) -> None:
        self._finish_write(0)
        self._retry_in -= seconds
        if self._retry_in <= 0:
            self._start_write()

    def wait(self) -> None:
        """Block until the disk has answered for everything asked of it so far."""
        while self._writing:
            self._finish_write(None)
            self.tick(0)

    def close(self) -> None:
        self.wait()
        self._start_write()  # a last try for what the disk has refused
        self._worker.shutdown()
        self._store.close()

    def _start_write(self) -> None:
        if self._unsaved and not self._writing:
            self._writing = self._unsaved, self._worker.submit(self._store.write, self._unsaved)

    def _finish_write(self, timeout: float | None) -> None:
        if not self._writing or not wait([self._writing[1]], timeout).done:
            return
        (profile, outcome), self._writing = self._writing, None
        self._retry_in = RETRY_SECONDS
        try:
            outcome.result()
        except OSError as error:
            if not self._failing:
                self._tell(notices.not_saving(self._store.folder, cause_of(error)))
            self._failing = True
        else:
            self._failing, self._retry_in = False, 0
            if profile is self._unsaved:
                self._unsaved = None
