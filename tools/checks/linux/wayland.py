"""Weston inside the virtual desktop, where xdotool can reach its seat."""

import re
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tools.desktop.virtual import Desktop, running, wait_until

SCREEN = 1800, 1000


class Protocol:
    """What the game has asked of the compositor, from libwayland's own log."""

    def __init__(self, log: Path) -> None:
        self._log = log

    def requests(self, name: str) -> list[str]:
        """Return the arguments of each request that has this name."""
        return re.findall(rf"-> \w+[@#]\d+\.{name}\((.*)\)", self._log.read_text(errors="replace"))

    def size(self) -> tuple[int, int]:
        *_, width, height = self.requests("set_window_geometry")[-1].split(",")
        return int(width), int(height)

    def frames(self) -> int:
        return len(self.requests("attach"))


@contextmanager
def compositor(desktop: Desktop, folder: Path) -> Iterator[dict[str, str]]:
    """Start Weston, and yield the environment for a program that uses it instead of X11."""
    environment = desktop.environment | {"XDG_RUNTIME_DIR": str(folder)}
    weston = ["weston", "--backend=x11-backend.so", "--use-pixman", "--no-config", "--idle-time=0"]
    weston += ["--socket=wayland-game", f"--width={SCREEN[0]}", f"--height={SCREEN[1]}"]
    with running(weston, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL):
        wait_until((folder / "wayland-game").exists, "Weston is up")
        del environment["DISPLAY"]
        yield environment | {"WAYLAND_DISPLAY": "wayland-game", "WAYLAND_DEBUG": "client"}
