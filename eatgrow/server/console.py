"""Reads the operator's lines from the standard input, in a thread."""

import errno
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from queue import Queue

LONGEST_LINE = 1000  # bytes
MOST_WAITING = 20
PAUSE_SECONDS = 0.05  # after each line, so that a pipe full of junk costs the round nothing
RETRY_SECONDS = 1


class Console:
    """`wake` is called in its thread when a line has come. The end of the input stops nothing."""

    def __init__(self, wake: Callable[[], None]) -> None:
        self._lines: Queue[str] = Queue(MOST_WAITING)
        self._wake = wake
        if sys.platform != "win32":
            # By default these suspend a program that uses its terminal from the background.
            signal.signal(signal.SIGTTIN, signal.SIG_IGN)
            signal.signal(signal.SIGTTOU, signal.SIG_IGN)
        if sys.stdin is not None:  # If it is closed, its number may be a socket's by now.
            threading.Thread(target=self._read, name="console", daemon=True).start()

    def take_lines(self) -> list[str]:
        return [self._lines.get() for _ in range(self._lines.qsize())]

    def _read(self) -> None:
        for line in _lines_of(sys.stdin.fileno()):
            self._lines.put(line[:LONGEST_LINE].decode(sys.stdin.encoding, "replace"))
            self._wake()
            time.sleep(PAUSE_SECONDS)


def _lines_of(descriptor: int) -> Iterator[bytes]:
    """It goes round `sys.stdin`, whose lock a waiting thread would still hold at exit."""
    rest = b""
    while data := _read_some(descriptor):
        *lines, rest = (rest[:LONGEST_LINE] + data).split(b"\n")
        yield from lines
        time.sleep(PAUSE_SECONDS)
    yield rest


def _read_some(descriptor: int) -> bytes:
    while True:
        try:
            return os.read(descriptor, LONGEST_LINE)
        except OSError as error:
            if error.errno not in (errno.EIO, errno.EAGAIN):
                return b""
        time.sleep(RETRY_SECONDS)  # A job in the background may be brought back with `fg`.
