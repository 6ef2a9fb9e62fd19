"""Holds the screen saver off, since neither a gamepad nor watching a replay counts as activity."""

import ctypes
from contextlib import ExitStack, suppress
from functools import cache
from queue import SimpleQueue
from threading import Thread

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QGuiApplication

X11_RESET_MS = 900
XCB_SCREEN_SAVER_RESET = 0


class ScreenSaver(QObject):
    """The desktop is asked on a thread, as it may be slow to answer."""

    def __init__(self) -> None:
        super().__init__()
        self._held = False
        self._wishes: SimpleQueue[bool] = SimpleQueue()
        self._x11_timer = QTimer(self, interval=X11_RESET_MS)
        self._x11_timer.timeout.connect(_reset_x11_idle_time)

    def start(self) -> None:
        # Every system lets go of a process's hold when it ends, so nothing waits for the thread.
        if QGuiApplication.platformName() != "offscreen":
            Thread(target=self._obey, name="screen saver", daemon=True).start()

    def hold_off(self, held: bool) -> None:
        if held != self._held:
            self._held = held
            self._wishes.put(held)
            if QGuiApplication.platformName() == "xcb":
                self._x11_timer.start() if held else self._x11_timer.stop()

    def _obey(self) -> None:
        from wakepy import keep  # not at the launch, which it would slow

        with ExitStack() as hold:
            while True:
                if self._wishes.get():
                    hold.enter_context(keep.presenting(on_fail="pass"))
                else:
                    with suppress(RuntimeError):  # the desktop's service has gone, and the hold too
                        hold.close()


def _reset_x11_idle_time() -> None:
    """For a plain window manager, where the X server blanks the screen and nobody can be asked."""
    connection = ctypes.c_void_p(QGuiApplication.instance().nativeInterface().connection())  # type: ignore[union-attr]
    _xcb().xcb_force_screen_saver(connection, XCB_SCREEN_SAVER_RESET)
    _xcb().xcb_flush(connection)


@cache
def _xcb() -> ctypes.CDLL:
    return ctypes.CDLL("libxcb.so.1")  # which Qt has already loaded
