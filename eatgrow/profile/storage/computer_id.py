"""What tells this computer from another that shares its data folder."""

from PySide6.QtCore import QSysInfo


def computer_id() -> bytes:
    return bytes(QSysInfo.machineUniqueId().data()) or QSysInfo.machineHostName().encode()
