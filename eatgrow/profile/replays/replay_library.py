"""The folder of replays: the latest, each best, the starred, and whatever the player put there."""

import os
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import NamedTuple

from eatgrow.client.replays.replay import Replay
from eatgrow.levels.files import campaign
from eatgrow.profile.notices import Notice, Topic, cause_of
from eatgrow.profile.replays.files import load_replay
from eatgrow.profile.replays.index import Index, IndexFile, RecordedRun
from eatgrow.profile.storage import disk
from eatgrow.protocol.contests import Arena, CampaignLevel, Contest
from eatgrow.protocol.flaws import Unreadable
from eatgrow.protocol.outcome import Outcome
from eatgrow.protocol.replay_format import SUFFIX
from eatgrow.rules.geometry import clamp

LATEST_KEPT = 20  # of the rounds on this computer, and as many again of those online
OUTDATED = " (outdated)"  # ends the contest of a run whose level has since been changed
ABSENT_REMEMBERED = 200  # entries are kept for so many missing files, which may come back
NAMEABLE_MOMENTS = (86_400, 3e10)  # Windows cannot turn other times into dates


class ListedReplay(NamedTuple):
    path: Path
    best: bool
    starred: bool


class ReplayLibrary:
    """Each method waits for any replay that is being added, so one thread has the index."""

    def __init__(self, folder: Path, tell: Callable[[Notice], None]) -> None:
        self.folder = folder
        self._tell_player = tell
        self._index = IndexFile(folder, self._tell)
        self._last_failure: Notice | None = None
        self._worker = ThreadPoolExecutor(max_workers=1)
        self._adding: Future[bytes] | None = None
        self._held_notices: list[Notice] | None = None  # those of the worker, while it adds

    def wait(self) -> None:
        """Blocks until the disk has answered, and tells the player of any trouble."""
        adding, self._adding = self._adding, None
        if adding:
            try:
                adding.result()
            finally:
                held, self._held_notices = self._held_notices, None
                for notice in held or ():
                    self._tell_player(notice)

    def report(self) -> None:
        """Like `wait`, but does nothing until the disk has answered."""
        if self._adding and self._adding.done():
            self.wait()

    def listing(self) -> list[ListedReplay]:
        """Lists the newest first."""
        self.wait()
        files, index = self._files(), self._index.read()
        current = (each for each in index.recordings if OUTDATED not in (each.contest or ""))
        bests = _bests(each for each in current if each.file in files)
        order = {each.file: n for n, each in enumerate(index.recordings)}
        names = sorted(files, key=lambda name: (files[name], order.get(name, 0)), reverse=True)
        starred = index.starred
        return [ListedReplay(self.folder / name, name in bests, name in starred) for name in names]

    def best(self, contest: Contest) -> Replay | None:
        """Returns the best run, passing over those of a level that has since been changed."""
        self.wait()
        files, recordings = self._files(), self._index.read().recordings
        runs = [each for each in recordings if each.contest == contest.key and each.file in files]
        for run in sorted(runs, key=lambda run: run.sort_key, reverse=True):
            with suppress(Unreadable, OSError):  # the list in Records says what is wrong with it
                replay = load_replay(self.folder / run.file)
                then, now = replay.spec.level, contest.level
                if not (then and now) or then.plays_like(now):
                    return replay
                if isinstance(contest, CampaignLevel) and now == campaign().get(contest.key):
                    self._mark_outdated(run.file)
        return None

    def add(
        self, encode: Callable[[], bytes], outcome: Outcome, now: float, is_online: bool = False
    ) -> Future[bytes]:
        """Encodes a round's replay on a thread, and saves it unless it was a test in the editor."""
        self.wait()
        self._held_notices = []
        self._adding = self._worker.submit(self._add, encode, outcome, now, is_online)
        return self._adding

    def set_starred(self, path: Path, starred: bool) -> None:
        self.wait()
        with self._changing() as index:
            index.set_star(path.name, starred)

    def is_starred(self, replay: Replay) -> bool:
        self.wait()
        return self._name_of(replay) in self._index.read().starred

    def star_replay(self, replay: Replay, starred: bool) -> None:
        """Copies in a replay from elsewhere, which can then be deleted if it loses its star."""
        self.wait()
        with self._changing() as index:
            name, moment = self._name_of(replay), replay.label.recorded_at
            if name is None:
                name = self._write(replay.data, replay.spec.contest, moment, index.names)
                index.recordings.append(RecordedRun(name, None, [], None))
            index.set_star(name, starred)

    def forget_bests(self) -> None:
        """Keeps the old runs from being ghosts after the player's progress is reset."""
        self.wait()
        with self._changing() as index:
            for recording in index.recordings:
                recording.contest = None

    def _add(
        self, encode: Callable[[], bytes], outcome: Outcome, now: float, is_online: bool
    ) -> bytes:
        data, spec = encode(), outcome.spec
        if not spec.is_editor_test:
            with self._changing() as index:
                name = self._write(data, spec.contest, now, index.names)
                contest = None if spec.is_friendly_race or spec.party else spec.contest.key
                size = None if spec.level else outcome.score
                run = RecordedRun(name, contest, _sort_key(outcome), size, is_online=is_online)
                index.recordings.append(run)
                if self._index.is_whole:
                    self._delete_old(index)
        return data

    def _tell(self, notice: Notice) -> None:
        if self._held_notices is None:
            self._tell_player(notice)
        else:
            self._held_notices.append(notice)

    def _mark_outdated(self, name: str) -> None:
        """Files a run apart, so that it is kept and no longer competes with newer ones."""
        with self._changing() as index:
            for run in index.recordings:
                if run.file == name and run.contest:
                    run.contest += OUTDATED

    @contextmanager
    def _changing(self) -> Iterator[Index]:
        try:
            yield self._index.read()
            if self.folder.is_dir():
                self._index.write()
        except OSError as error:
            failure = Notice(Topic.REPLAY_NOT_SAVED, self.folder, cause_of(error))
            if failure != self._last_failure:
                self._tell(failure)
            self._last_failure = failure
        else:
            self._last_failure = None

    def _delete_old(self, index: Index) -> None:
        """While a best is absent, the best of those that are here is kept too, as the ghost."""
        files = self._files()
        here = [each for each in index.recordings if each.file in files]
        absent = [each for each in index.recordings if each.file not in files]
        kept = _bests(index.recordings) | _bests(here) | index.starred
        # A server's rounds follow each other unasked, so they push out only other online rounds.
        older = _before_latest([each for each in here if each.is_online])
        older += _before_latest([each for each in here if not each.is_online])
        for old in older + absent[:-ABSENT_REMEMBERED]:
            if old.file not in kept and not old.salvaged:
                with suppress(OSError):  # a file that is in use is deleted another time
                    if old.file in files:
                        (self.folder / old.file).unlink(missing_ok=True)
                    index.recordings.remove(old)

    def _write(self, data: bytes, contest: Contest, moment: float, taken: Container[str]) -> str:
        moment = clamp(moment, *NAMEABLE_MOMENTS)
        stem = f"{datetime.fromtimestamp(moment):%Y-%m-%d %H%M%S} {_file_word(contest)}"
        names = (f"{stem}{f' {number}' if number > 1 else ''}{SUFFIX}" for number in count(1))
        name = next(n for n in names if n not in taken and not os.path.lexists(self.folder / n))
        self.folder.mkdir(parents=True, exist_ok=True)
        disk.write(self.folder / name, data)
        return name

    def _name_of(self, replay: Replay) -> str | None:
        size = len(replay.data)
        for name in self._files():
            with suppress(OSError):
                path = self.folder / name
                if path.stat().st_size == size and disk.read(path, size) == replay.data:
                    return name
        return None

    def _files(self) -> dict[str, float]:
        """Returns the time at which each file was written, by its name."""
        files = {}
        with suppress(OSError):
            for path in self.folder.glob(f"*{SUFFIX}"):
                with suppress(OSError):
                    files[path.name] = path.stat().st_mtime
        return files


def _before_latest(runs: list[RecordedRun]) -> list[RecordedRun]:
    latest = [each for each in runs if not each.may_be_trial][-LATEST_KEPT:]
    return runs[: runs.index(latest[0])] if len(latest) == LATEST_KEPT else []


def _file_word(contest: Contest) -> str:
    """Returns a word for a file's name, which is never text that a player typed."""
    return contest.mode if isinstance(contest, Arena) else contest.prize_key or "level"


def _sort_key(outcome: Outcome) -> list[int]:
    level = outcome.spec.level
    if outcome.spec.contest.for_score:
        return [outcome.score]
    if level is None:
        return [int(outcome.won), int(outcome.place is not None), -outcome.rank, outcome.score]
    if outcome.won and level.goal.stars_by_time:
        return [1, -round(1000 * outcome.seconds)]
    return [int(outcome.won), outcome.progress.done if outcome.progress else 0, outcome.score]


def _bests(recordings: Iterable[RecordedRun]) -> set[str]:
    contests = defaultdict(list)
    for each in recordings:
        if each.contest:
            contests[each.contest].append(each)
    bests = set()
    for runs in contests.values():
        bests.add(max(runs, key=lambda run: run.sort_key).file)
        bests.add(max(runs, key=lambda run: (run.size or 0, run.sort_key)).file)
    return bests
