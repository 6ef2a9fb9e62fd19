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
    """The same at every launch, until the folder is copied, moved or restored, or `renew` is set.

    It goes by a small file that only this folder writes, and by when that file came there.
    """
    place = _digest(QSysInfo.machineUniqueId().data(), os.path.realpath(folder))
    mark = folder / f"{place}.writer"
    try:
        if renew or not mark.exists():
            mark.write_text(unused_name())
        name = disk.read(mark, 2 * NAME_BYTES) or b""
        if _birth(mark):
            mark.write_bytes(name + unused_name().encode())  # or a restore would leave it in place
        return _digest(place, name, _birth(mark) or mark.stat().st_ctime_ns)
    except OSError:
        return unused_name()


def _birth(path: Path) -> int:
    """It is 0 if the disk has no record. Wine gives the last write, so each launch counts anew."""
    return QFileInfo(str(path)).birthTime().toMSecsSinceEpoch()


def _digest(*values: object) -> str:
    return f"{zlib.crc32(ascii(values).encode()):08x}"
