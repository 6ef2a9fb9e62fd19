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


class ScreenSaverInhibitor(QObject):
    """The desktop is asked on a thread, as it may be slow to answer."""

    def __init__(self) -> None:
        super().__init__()
        self._held = False
        self._requests: SimpleQueue[bool] = SimpleQueue()
        self._x11_timer = QTimer(self, interval=X11_RESET_MS)
        self._x11_timer.timeout.connect(_reset_x11_idle_time)

    def start(self) -> None:
        # Every system lets go of a process's hold when it ends, so nothing waits for the thread.
        if QGuiApplication.platformName() != "offscreen":
            Thread(target=self._serve_requests, name="screen saver", daemon=True).start()

    def hold_off(self, held: bool) -> None:
        if held != self._held:
            self._held = held
            self._requests.put(held)
            if QGuiApplication.platformName() == "xcb":
                self._x11_timer.start() if held else self._x11_timer.stop()

    def _serve_requests(self) -> None:
        from wakepy import keep  # This slow library is loaded on the thread that uses it.

        with ExitStack() as hold:
            while True:
                if self._requests.get():
                    hold.enter_context(keep.presenting(on_fail="pass"))
                else:
                    with suppress(RuntimeError):  # If the service has gone, so has the hold.
                        hold.close()


def _reset_x11_idle_time() -> None:
    """Under a plain window manager there is no service to ask, and the X server itself blanks."""
    connection = ctypes.c_void_p(QGuiApplication.instance().nativeInterface().connection())  # type: ignore[union-attr]
    _xcb().xcb_force_screen_saver(connection, XCB_SCREEN_SAVER_RESET)
    _xcb().xcb_flush(connection)


@cache
def _xcb() -> ctypes.CDLL:
    return ctypes.CDLL("libxcb.so.1")  # Qt has already loaded it.
