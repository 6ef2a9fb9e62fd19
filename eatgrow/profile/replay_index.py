"""What the files in the folder of replays cannot say: which are starred, and how each run went.

It is written twice, and every reading joins the index, its backup and what this run of the game
has seen. So an index that is damaged, missing or replaced by an older one loses nothing.
"""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

import msgspec
from msgspec import Struct

from eatgrow.play.level_format.quoting import harmless
from eatgrow.profile import disk
from eatgrow.profile.notices import Notice

VERSION = 2
MOST_BYTES = 5_000_000
MOMENT = len("2025-10-02 120000")  # with which the name of every recording starts

_OBJECT = re.compile(r"\{[^{}]*\}")
_STRING = r'"(?:\\.|[^"\\])*"'
_STARS = re.compile(rf'"starred"\s*:\s*\[((?:[\s,]*{_STRING})*)')


class Recording(Struct, omit_defaults=True):
    """One that this game made. No other file is ever deleted, or taken for a best."""

    file: str
    contest: str | None  # None if it can be no best
    merit: list[int]  # the greater, the better
    size: int | None  # in Arena, which keeps a best size beside its best rank
    may_be_trial: bool = False  # version 1 kept the editor's trials as rounds of own levels
    salvaged: bool = False  # then it may have had a star, and is never deleted


class Index(Struct):
    version: int = 1
    starred: set[str] = msgspec.field(default_factory=set)
    recordings: list[Recording] = msgspec.field(default_factory=list)  # oldest first

    @property
    def names(self) -> set[str]:
        return {each.file for each in self.recordings} | self.starred

    def take_in(self, other: "Index") -> None:
        """Where both know a recording, this one is believed."""
        known = {each.file for each in self.recordings}
        self.starred |= other.starred
        if news := [each for each in other.recordings if each.file not in known]:
            self.recordings += news
            if known:
                self.recordings.sort(key=lambda each: each.file[:MOMENT])


Change = Callable[[Index], object]


class Damaged(Exception):
    def __init__(self, data: bytes) -> None:
        self.data = data


class IndexFile:
    def __init__(self, folder: Path, tell: Callable[[Notice], None]) -> None:
        self._path = folder / "index.json"
        self._backup = folder / "index.backup.json"
        self._tell = tell
        self._seen = Index()
        self._unsaved: list[Change] = []
        self._off_limits: dict[Path, OSError] = {}  # files that must not be replaced just now

    @property
    def is_whole(self) -> bool:
        """Whether the latest reading can have missed no star."""
        return self._path not in self._off_limits

    def read(self) -> Index:
        self._off_limits.clear()
        (index, kept), (backup, _) = self._read(self._path), self._read(self._backup)
        copies = [index, backup, self._seen]
        if kept:
            copies.append(copies.pop(0))  # what was salvaged is believed last
        restored = any(each.names for each in copies[:2])
        index = Index()
        for copy in copies:
            index.take_in(copy)
        for copy in self._conflict_copies():
            copy.starred -= index.names  # or a star could never be taken off
            index.take_in(copy)
        for change in self._unsaved:
            change(index)
        self._seen = index
        if kept:
            self._tell(_repaired(kept, restored))
        if kept or self._unsaved:
            with suppress(OSError):  # the next change says why
                self.write()
        return index

    def change(self, change: Change) -> None:
        """Make it now and at every reading, until it has been written."""
        self._unsaved.append(change)
        change(self._seen)

    def write(self) -> None:
        """What was last read, with the changes since. Raises OSError."""
        self._seen.version = VERSION
        values = msgspec.to_builtins(self._seen) | {"starred": sorted(self._seen.starred)}
        data = json.dumps(values, indent=2).encode()  # msgspec refuses a name that is not UTF-8
        if self._backup not in self._off_limits:
            with suppress(OSError):
                disk.write(self._backup, data)
        if not self.is_whole:
            raise self._off_limits[self._path]
        disk.write(self._path, data)
        self._unsaved.clear()

    def _read(self, path: Path) -> tuple[Index, Path | None]:
        """As much as it holds, and where it has been moved to if it was damaged."""
        try:
            return _load(path), None
        except OSError as error:
            self._off_limits[path] = OSError(f"{path.name} cannot be read: {disk.cause_of(error)}")
            return Index(), None
        except Damaged as damaged:
            index = _salvaged(damaged.data)
        places = (path.with_suffix(f".damaged-{number}.json") for number in count(1))
        kept = next(place for place in places if not place.exists())
        try:
            disk.move(path, kept)
        except OSError as error:
            self._off_limits[path] = error
            return index, None
        return index, kept

    def _conflict_copies(self) -> Iterator[Index]:
        """A sync tool leaves one, by a name of its own, when two machines changed the index."""
        with suppress(OSError):
            for path in sorted(self._path.parent.glob("index?*.json")):
                if path != self._backup and ".damaged-" not in path.name:
                    with suppress(OSError, Damaged):
                        yield _load(path)


def _load(path: Path) -> Index:
    """Empty if there is no file."""
    if (data := disk.read(path, MOST_BYTES)) is None:
        return Index()
    try:
        values = json.loads(data)
        match values:
            case {"version": int(version)} if version > VERSION:
                raise OSError("it is from a newer version of the game")
            case {"recordings": _, "starred": _}:
                return _upgraded(msgspec.convert(values, Index))
    except (ValueError, RecursionError):
        pass
    raise Damaged(data)


def _upgraded(index: Index) -> Index:
    if index.version == 1:
        for each in index.recordings:
            each.may_be_trial = (each.contest or "").startswith("own.")
    return index


def _salvaged(data: bytes) -> Index:
    """Every recording and star that can still be read."""
    text, index = data.decode(json.detect_encoding(data), "replace"), Index()
    for found in _OBJECT.findall(text):
        with suppress(ValueError, RecursionError):
            values = json.loads(found) | {"salvaged": True}
            index.recordings.append(msgspec.convert(values, Recording))
    for found in re.findall(_STRING, " ".join(_STARS.findall(text))):
        with suppress(ValueError):
            index.starred.add(json.loads(found))
    return index


def _repaired(kept: Path, from_backup: bool) -> Notice:
    outcome = "It was restored from its backup" if from_backup else "What could be read is back"
    return Notice(
        "Replays Repaired",
        f"The list of your starred and best replays was damaged. {outcome}, and no replay is "
        f"lost.\n\nThe original is kept as {harmless(str(kept))}",
        kept,
    )
