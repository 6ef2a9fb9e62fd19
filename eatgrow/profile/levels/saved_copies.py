"""A copy of each level as it was last saved, under a name that no other data folder has.

Copying an older folder or another computer's over this one replaces the level, but not its copy.
"""

import os
import zlib
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from eatgrow.levels.files import MAX_BYTES
from eatgrow.profile.storage import disk

MAX_COPY_BYTES = 20 * MAX_BYTES


class Copy(Struct):
    level: str  # the name of the level's file
    data: bytes
    history: list[int]  # a checksum of each version that led to this one, and its own
    version: int = 1

    def led_to(self, other: "Copy") -> bool:
        return other.history[: len(self.history)] == self.history


class SavedCopies:
    def __init__(self, data_folder: Path) -> None:
        self._levels = data_folder / "levels"
        self._folder = data_folder / "level-copies"

    def record_save(self, level: Path, before: bytes, data: bytes) -> None:
        """Keeps a copy of a level that was just saved, if it is in the data folder."""
        if os.path.realpath(level.parent) != os.path.realpath(self._levels):
            return
        earlier = self._by_level()[level.name]
        parent = max(earlier.values(), key=lambda copy: copy.data == before, default=None)
        history = [*(parent.history if parent else ()), zlib.crc32(before), zlib.crc32(data)]
        with suppress(OSError):  # the level itself is safe, so this needs no message
            self._folder.mkdir(exist_ok=True)
            file = self._folder / f"{os.urandom(6).hex()}.json"
            disk.write(file, msgspec.json.encode(Copy(level.name, data, history)))
            for file in earlier:
                file.unlink()

    def rescue(self, add: Callable[[bytes], object]) -> None:
        """Calls `add` with each save that an older version, or another computer's, replaced.

        A file that matches no save was edited by hand on purpose, so nothing is rescued from it.
        """
        for name, copies in self._by_level().items():
            with suppress(OSError):  # the copy stays for the next try
                found = disk.read(self._levels / name, MAX_BYTES + 1)
                current = [copy for copy in copies.values() if copy.data == found]
                for file, copy in copies.items():
                    if found is None or copy.data == found:
                        continue
                    if any(map(copy.led_to, current)):
                        file.unlink()
                    elif current or zlib.crc32(found) in copy.history:
                        add(copy.data)
                        file.unlink()

    def _by_level(self) -> dict[str, dict[Path, Copy]]:
        copies: dict[str, dict[Path, Copy]] = defaultdict(dict)
        with suppress(OSError):
            for file in self._folder.glob("*.json"):
                with suppress(OSError, ValueError, RecursionError, msgspec.DecodeError):
                    copy = msgspec.json.decode(disk.read(file, MAX_COPY_BYTES) or b"", type=Copy)
                    if copy.version == 1 and "\0" not in copy.level:
                        copies[copy.level][file] = copy
        return copies
