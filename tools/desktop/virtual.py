"""A private X desktop with a window manager, and a way to wait for what happens on it."""

import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

PATIENCE_SECONDS = 60


@contextmanager
def running(command: Sequence[str], **options: Any) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(command, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(10)
            except subprocess.TimeoutExpired:
                process.kill()


def wait_until(condition: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up after {PATIENCE_SECONDS} s of waiting until {what}")
        time.sleep(0.1)


class Desktop:
    def __init__(self, display: str, server_id: int, screen_file: Path) -> None:
        self.screen_file = screen_file  # what is on screen now, in the XWD format
        self.server_id = server_id  # the process id of the X server
        # With the session bus, the game would hold off the real desktop's screen saver.
        others = ("WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "DBUS_SESSION_BUS_ADDRESS")
        self.environment = {name: value for name, value in os.environ.items() if name not in others}
        self.environment["DISPLAY"] = display

    def xdotool(self, *arguments: object) -> str:
        return self.run("xdotool", *arguments)

    def run(self, *arguments: object) -> str:
        command = list(map(str, arguments))
        result = subprocess.run(command, env=self.environment, capture_output=True, text=True)
        return result.stdout.strip()

    def find_window(self, title: str) -> str:
        return self.xdotool("search", "--onlyvisible", "--name", f"^{title}$")


@contextmanager
def virtual_desktop(
    size: tuple[int, int] = (2000, 1200), watched: bool = True
) -> Iterator[Desktop]:
    """Only a `watched` desktop keeps its screen in a file for screenshots, which slows it down."""
    with ExitStack() as stack:
        screen = ["-screen", "0", "{}x{}x24".format(*size), "-nolisten", "tcp", "-noreset"]
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        if watched:
            screen += ["-fbdir", folder, "-nocursor"]
        quiet = subprocess.DEVNULL
        command = ["Xvfb", "-displayfd", "1", *screen]
        server = stack.enter_context(running(command, stdout=subprocess.PIPE, stderr=quiet))
        number = server.stdout.readline().strip() if server.stdout else ""
        if not number:
            raise OSError("Xvfb did not start")
        desktop = Desktop(f":{number}", server.pid, Path(folder, "Xvfb_screen0"))
        stack.enter_context(
            running(["openbox"], env=desktop.environment, stdout=quiet, stderr=quiet)
        )
        wait_until(lambda: desktop.xdotool("get_num_desktops"), "the window manager is up")
        yield desktop
