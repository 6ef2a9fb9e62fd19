"""The server's output. A thread writes it, so that a reader who stalls or goes stops no round."""

import os
import threading
import time
from contextlib import suppress
from queue import SimpleQueue
from typing import TextIO

MOST_WAITING = 1000  # lines
CLOSING_SECONDS = 1


class Log:
    def __init__(self, stream: TextIO | None) -> None:
        self._lines: SimpleQueue[str | None] = SimpleQueue()
        self._dropped = 0
        self._stamps = "JOURNAL_STREAM" not in os.environ  # systemd's journal adds the time itself.
        self._writer = threading.Thread(target=self._write, args=[stream], name="log", daemon=True)
        self._writer.start()

    def note(self, line: str) -> None:
        """Adds a line with the time before it, unless too many are waiting."""
        if self._lines.qsize() >= MOST_WAITING:
            self._dropped += 1
        else:
            self.say(f"{time.strftime('%Y-%m-%d %H:%M:%S')} {line}" if self._stamps else line)

    def say(self, line: str) -> None:
        """Adds a line that is never dropped, so it must be none that a stranger can cause."""
        if self._dropped:
            self._lines.put(f"Lines left out, as nobody was reading: {self._dropped}")
            self._dropped = 0
        self._lines.put(line)

    def close(self) -> None:
        self._lines.put(None)
        self._writer.join(CLOSING_SECONDS)

    def _write(self, stream: TextIO | None) -> None:
        while (line := self._lines.get()) is not None:
            if stream is not None:
                with suppress(OSError):  # The reader has gone, or the disk is full for now.
                    _write_line(stream, line)


def _write_line(stream: TextIO, line: str) -> None:
    """It goes round the stream's buffer, which Python could not flush at exit if it had stalled."""
    data = f"{line}{os.linesep}".encode(stream.encoding, "backslashreplace")
    with open(stream.fileno(), "wb", buffering=0, closefd=False) as file:
        while data:
            if (written := file.write(data)) is None:  # Another program made it non-blocking.
                time.sleep(0.1)
            data = data[written or 0 :]
