"""A wait for sockets that a signal or another thread can end."""

import select
import signal
import socket
import threading
from contextlib import suppress


class Alarm:
    def __init__(self) -> None:
        self._ear, self._bell = socket.socketpair()
        self._ear.setblocking(False)
        self._bell.setblocking(False)
        self._earlier_wakeup: int | None = None

    def ring(self) -> None:
        with suppress(OSError):  # It has rung enough, or is closed.
            self._bell.send(b"!")

    def wait(self, sockets: list[socket.socket], seconds: float) -> None:
        if self._earlier_wakeup is None and threading.current_thread() is threading.main_thread():
            # Without this, Python would run a signal's handler and then go on waiting.
            bell = self._bell.fileno()
            self._earlier_wakeup = signal.set_wakeup_fd(bell, warn_on_full_buffer=False)
            return  # A signal may have come just before.
        select.select([*sockets, self._ear], [], [], seconds)
        with suppress(BlockingIOError):
            self._ear.recv(4096)

    def close(self) -> None:
        if self._earlier_wakeup is not None:
            signal.set_wakeup_fd(self._earlier_wakeup)
        self._ear.close()
        self._bell.close()
