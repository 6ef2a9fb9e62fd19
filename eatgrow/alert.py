"""Says why the game cannot start: on the console, or in a box after a double-click.

It imports only the standard library up front, since Qt may be what is wrong.
"""

import ctypes
import os
import stat
import sys
from contextlib import suppress

from eatgrow.system import qt_platform, startup_problem

TITLE = "Eat and Grow"
ERROR_ICON, IN_FRONT = 0x10, 0x10000  # flags of Windows' MessageBox
UNSEEN_PLATFORMS = ("offscreen", "minimal")  # where nobody could close a box


def alert(message: str) -> None:
    print_error(message)
    if not has_console():
        show_box(message)


def print_error(message: str) -> None:
    if sys.stderr is not None:
        with suppress(OSError):
            print("eatgrow:", *message.split("\n\n"), file=sys.stderr, flush=True)


def has_console() -> bool:
    """Returns whether errors can be printed, so that no message box is needed.

    A pipe or a file counts: a script reads those, and must not be left waiting at a box.
    """
    if sys.stderr is None:
        return False
    try:
        status = os.fstat(sys.stderr.fileno())
    except (OSError, ValueError):
        return True  # a stream that Python code has put there, to read it
    in_journal = os.environ.get("JOURNAL_STREAM") == f"{status.st_dev}:{status.st_ino}"
    # A character device is either a terminal or the null device.
    return not (in_journal or stat.S_ISCHR(status.st_mode)) or _has_terminal()


def show_box(message: str) -> None:
    # A file's name can hold bytes that are no text.
    message = message.encode(errors="replace").decode()
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, message, TITLE, ERROR_ICON | IN_FRONT)
    elif qt_platform() not in UNSEEN_PLATFORMS and not startup_problem():
        with suppress(ImportError):
            show_qt_box(message)


def show_qt_box(message: str) -> None:
    from PySide6.QtCore import Qt
    from PySide6.QtWidgets import QApplication, QMessageBox

    if not QApplication.instance():
        QApplication([TITLE])  # PySide keeps it alive
    box = QMessageBox(QMessageBox.Icon.Critical, TITLE, message)
    box.setTextFormat(Qt.TextFormat.PlainText)  # the message may quote an untrusted level
    box.exec()


def _has_terminal() -> bool:
    if sys.platform == "win32":
        return bool(ctypes.windll.kernel32.GetConsoleCP())
    with suppress(OSError):
        os.close(os.open("/dev/tty", os.O_RDONLY))
        return True
    return sys.stderr.isatty()
