"""The name under which this computer and folder count their gains.

Two histories must never count under one name, or a merge would keep only the larger of them.
"""

import os
import zlib
from pathlib import Path

from PySide6.QtCore import QFileInfo, QSysInfo

from eatgrow.profile import disk


def unused_name() -> str:
    return os.urandom(4).hex()


def folder_name(folder: Path, renew: bool) -> str:
    """The same at every launch, until the folder is copied, moved or restored, or `renew` is set.

    It goes by a small file in the folder, and by when that file came there.
    """
    mark = folder / "profile.writer"
    try:
        if renew or not mark.exists():
            mark.write_text(unused_name())
        born = QFileInfo(str(mark)).birthTime().toMSecsSinceEpoch()  # 0 if the disk has no record
        arrival = disk.read(mark, 100), born or mark.stat().st_ctime_ns
    except OSError:
        return unused_name()
    place = QSysInfo.machineUniqueId().data(), os.path.realpath(folder), arrival
    return f"{zlib.crc32(ascii(place).encode()):08x}"
