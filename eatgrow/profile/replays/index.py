"""The index of the replays folder, which says which are starred and how each run went.

It is written twice, and every reading joins the index, each copy beside it and what this run of
the game has seen. So an index that is damaged, missing or replaced by another loses nothing.
"""

import json
import os
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from eatgrow.profile.notices import Fault, Notice, StorageError, Topic, cause_of
from eatgrow.profile.storage import disk

VERSION = 2
BACKUP = "index.backup"  # every backup's name starts with this
MAX_BYTES = 5_000_000
TIMESTAMP_LENGTH = len("2025-10-02 120000")  # every recording's name starts so

_OBJECT = re.compile(r"\{[^{}]*\}")
_STRING = r'"(?:\\.|[^"\\])*"'
_STARS = re.compile(rf'"starred"\s*:\s*\[((?:[\s,]*{_STRING})*)')


class RecordedRun(Struct, omit_defaults=True):
    """A replay that this game recorded. No other file is ever deleted or counted as a best."""

    file: str
    contest: str | None  # None if the run cannot count as a best
    sort_key: list[int] = msgspec.field(name="merit")  # a greater list means a better run
    size: int | None  # Arena keeps a best size beside its best rank
    may_be_trial: bool = False  # version 1 kept the editor's trials as rounds of own levels
    salvaged: bool = False  # it comes from a damaged index, and may have had a star
    is_online: bool = False


class Index(Struct):
    version: int = 1
    # Each star has an id of its own. So an old copy brings back none that was taken off, and
    # taking one off here leaves another computer's.
    stars: dict[str, str] = msgspec.field(default_factory=dict)  # the name of a file, by id
    removed_stars: set[str] = msgspec.field(default_factory=set)
    recordings: list[RecordedRun] = msgspec.field(default_factory=list)  # oldest first

    @property
    def starred(self) -> set[str]:
        return set(self.stars.values())

    @property
    def names(self) -> set[str]:
        return {each.file for each in self.recordings} | self.starred

    def set_star(self, name: str, starred: bool) -> None:
        if starred:
            self.stars[os.urandom(4).hex()] = name
        else:
            self._remove_stars({star for star, file in self.stars.items() if file == name})

    def merge(self, other: "Index") -> None:
        """Where both list a run this index wins, except that a forgotten best stays forgotten."""
        self.stars |= other.stars
        self._remove_stars(other.removed_stars)
        known = {each.file: each for each in self.recordings}
        for each in other.recordings:
            if each.contest is None and each.file in known:
                known[each.file].contest = None
        if unknown := [each for each in other.recordings if each.file not in known]:
            self.recordings += unknown
            if known:
                self.recordings.sort(key=lambda each: each.file[:TIMESTAMP_LENGTH])

    def _remove_stars(self, ids: set[str]) -> None:
        self.removed_stars |= ids
        self.stars = {
            id_: name for id_, name in self.stars.items() if id_ not in self.removed_stars
        }


class DamagedIndex(Exception):
    def __init__(self, data: bytes) -> None:
        self.data = data


class IndexFile:
    def __init__(self, folder: Path, tell: Callable[[Notice], None]) -> None:
        self._path = folder / "index.json"
        self._tell = tell
        self._seen = Index()
        self._unsaved = False
        self._backups: list[Path] = []  # the backups that were merged in the latest reading
        self._write_error: OSError | None = None  # why the index must not be replaced just now

    @property
    def is_whole(self) -> bool:
        """Whether the latest reading is sure to have found every star."""
        return self._write_error is None

    def read(self) -> Index:
        self._write_error, self._backups = None, []
        main, kept = self._read_index()
        valid, salvaged = self._read_copies()
        copies = [*valid, self._seen, main, *salvaged] if kept else [main, *valid, self._seen]
        restored = any(each.names for each in [*valid, self._seen])
        self._seen = index = Index()
        for copy in copies:
            index.merge(copy)
        if kept:
            topic = Topic.REPLAY_INDEX_RESTORED if restored else Topic.REPLAY_INDEX_SALVAGED
            self._tell(Notice(topic, kept=kept))
        if kept or self._unsaved:
            with suppress(OSError):  # the next change reports the error
                self.write()
        return index

    def write(self) -> None:
        """Saves the index that was last read. Raises OSError, and each reading then retries."""
        index, self._unsaved = self._seen, True
        index.version = VERSION
        lists = {"starred": sorted(index.starred), "removed_stars": sorted(index.removed_stars)}
        # msgspec's own encoder refuses a name that is not UTF-8.
        data = json.dumps(msgspec.to_builtins(index) | lists, indent=2).encode()
        with suppress(OSError):
            self._back_up(data)
        if self._write_error:
            raise self._write_error
        disk.write(self._path, data)
        self._unsaved = False

    def _back_up(self, data: bytes) -> None:
        """Uses a new name each time, so that no older copy of the folder can overwrite it."""
        disk.write(backup := self._path.with_name(f"{BACKUP}-{os.urandom(4).hex()}.json"), data)
        older, self._backups = self._backups, [backup]
        for path in older:
            path.unlink(missing_ok=True)

    def _read_index(self) -> tuple[Index, Path | None]:
        """Returns what can be read, and where the file was moved to if it was damaged."""
        path = self._path
        try:
            return _load(path), None
        except OSError as error:
            self._write_error = StorageError(Fault.INDEX_UNREADABLE, path.name, cause_of(error))
            return Index(), None
        except DamagedIndex as damaged:
            index = _salvaged(damaged.data)
        kept = disk.numbered_path(path, "damaged")
        try:
            disk.move(path, kept)
        except OSError as error:
            self._write_error = error
            return index, None
        return index, kept

    def _read_copies(self) -> tuple[list[Index], list[Index]]:
        """Returns the valid backups and conflict copies, and what is left of the damaged ones."""
        valid, salvaged = [], []
        with suppress(OSError):
            for path in sorted(self._path.parent.glob("index?*.json")):
                if ".damaged-" in path.name:
                    continue
                try:
                    valid.append(_load(path))
                except DamagedIndex as damaged:  # it stays, as it may still be arriving
                    salvaged.append(_salvaged(damaged.data))
                except OSError:
                    continue
                else:
                    self._backups += [path] if path.name.startswith(BACKUP) else []
        return valid, salvaged


def _load(path: Path) -> Index:
    """Returns an empty index if there is no file."""
    if (data := disk.read(path, MAX_BYTES)) is None:
        return Index()
    try:
        values = json.loads(data)
        match values:
            case {"version": int(version)} if version > VERSION:
                raise StorageError(Fault.INDEX_TOO_NEW)
            case {"recordings": _, "starred": starred}:
                return _upgraded(msgspec.convert(values, Index), msgspec.convert(starred, set[str]))
    except (ValueError, RecursionError):
        pass
    raise DamagedIndex(data)


def _upgraded(index: Index, starred: set[str]) -> Index:
    """Brings an older index up to date. A star with no id takes its file's name for one."""
    index.stars |= {name: name for name in starred - index.starred}
    if index.version == 1:
        for each in index.recordings:
            each.may_be_trial = (each.contest or "").startswith("own.")
    return index


def _salvaged(data: bytes) -> Index:
    """Returns every run and star that can still be read."""
    text, index = data.decode(json.detect_encoding(data), "replace"), Index()
    for found in _OBJECT.findall(text):
        with suppress(ValueError, RecursionError):
            values = json.loads(found) | {"salvaged": True}
            index.recordings.append(msgspec.convert(values, RecordedRun))
    for found in re.findall(_STRING, " ".join(_STARS.findall(text))):
        with suppress(ValueError):
            name = json.loads(found)
            index.stars[name] = name
    return index
