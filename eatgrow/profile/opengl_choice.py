"""Whether this computer draws with OpenGL, and whether its last attempt came to a good end."""

import zlib
from contextlib import suppress
from pathlib import Path

from eatgrow.profile.account import Account
from eatgrow.profile.storage import disk
from eatgrow.profile.storage.computer_id import computer_id


class OpenGLChoice:
    """A driver that crashes or hangs raises nothing, so a marker file stands during each attempt.

    The setting and the marker bear the computer's name, as the folder may be synced to another.
    """

    def __init__(self, account: Account, folder: Path) -> None:
        self._account = account
        self._computer = f"{zlib.crc32(computer_id()):08x}"
        self.marker = folder / f"{self._computer}.opengl-starting"
        self.warning = ""  # what Settings says about the latest attempt
        self._attempting = False

    @property
    def on(self) -> bool:
        return self._account.profile.opengl.get(self._computer, False)

    def switch(self, on: bool) -> None:
        """Switching it on forgives the last attempt. Until then, its marker stays."""
        if on:
            self._remove_marker()
        self._account.change(opengl=self._account.profile.opengl | {self._computer: on})

    @property
    def last_attempt_failed(self) -> bool:
        with suppress(OSError):
            return self.marker.is_file()
        return False

    def take_unreported_failure(self) -> bool:
        """Whether to tell of a failure. A crash may have come before the setting was saved."""
        if unreported := disk.holds(self.marker, b""):
            with suppress(OSError):
                disk.write(self.marker, b"reported")
        return unreported

    def begin_attempt(self) -> None:
        """Raises OSError if the marker cannot be written."""
        disk.write(self.marker, b"")
        self._attempting = True

    def end_attempt(self) -> None:
        if self._attempting:
            self._attempting = False
            self._remove_marker()

    def _remove_marker(self) -> None:
        with suppress(OSError):
            self.marker.unlink()
