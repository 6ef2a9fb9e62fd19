"""The name under which this computer and folder count their gains.

Two histories must never count under one name, or a merge would keep only the larger of them.
"""

import os
import zlib
from pathlib import Path

from PySide6.QtCore import QFileInfo, QSysInfo

from eatgrow.profile.storage import disk

NAME_BYTES = 4


def unused_name() -> str:
    return os.urandom(NAME_BYTES).hex()


def folder_name(folder: Path, renew: bool) -> str:
    """Returns a name that lasts until the folder is copied, moved or restored, or `renew` is set.

    It is made from a small file that only this folder writes, and from when that file was created.
    """
    place = _digest(QSysInfo.machineUniqueId().data(), os.path.realpath(folder))
    mark = folder / f"{place}.writer"
    try:
        if renew or not mark.exists():
            mark.write_text(unused_name())
        name = disk.read(mark, 2 * NAME_BYTES) or b""
        if _birth(mark):
            mark.write_bytes(name + unused_name().encode())  # a restore must see it as changed
        return _digest(place, name, _birth(mark) or mark.stat().st_ctime_ns)
    except OSError:
        return unused_name()


def _birth(path: Path) -> int:
    """Returns when a file was created, or 0 if unknown. Wine gives its last write instead."""
    return QFileInfo(str(path)).birthTime().toMSecsSinceEpoch()


def _digest(*values: object) -> str:
    return f"{zlib.crc32(ascii(values).encode()):08x}"
