"""The name under which this computer and folder count their gains.

Two histories must never count under one name, or a merge would keep only the larger of them.
"""

import os
import zlib
from pathlib import Path

from PySide6.QtCore import QSysInfo


def unused_name() -> str:
    return os.urandom(4).hex()


def folder_name(folder: Path, renew: bool) -> str:
    """The same at every launch, until the folder is copied, moved or restored, or `renew` is set.

    It goes by when an empty file came into the folder, which no copy of that file can keep.
    """
    mark = folder / "profile.writer"
    try:
        if renew:
            mark.unlink(missing_ok=True)
        if not mark.exists():
            mark.touch()
        status = mark.stat()
    except OSError:
        return unused_name()
    place = QSysInfo.machineUniqueId().data(), os.path.realpath(folder), status.st_ctime_ns
    return f"{zlib.crc32(ascii(place).encode()):08x}"
