"""A private accessibility bus, and a screen reader's view through it."""

import json
import subprocess
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from tools.desktop.virtual import Desktop, running, wait_until

CLIENT = ("/usr/bin/python3", str(Path(__file__).with_name("atspi_client.py")))
LAUNCHER = ("/usr/libexec/at-spi-bus-launcher", "--launch-immediately", "--screen-reader=1")
QUIET = subprocess.DEVNULL


class Reader:
    def __init__(self, client: subprocess.Popen[str]) -> None:
        self._client = client

    def ask(self, *request: object) -> list[Any]:
        print(json.dumps(request), file=self._client.stdin, flush=True)
        assert self._client.stdout
        return list(json.loads(self._client.stdout.readline()))

    def find(self, role: str, text: str) -> dict[str, Any]:
        """Return a visible node that has this role and this text in its name, or an empty one."""
        return next((n for n in self.ask("tree") if n["role"] == role and text in n["name"]), {})


@contextmanager
def screen_reader(desktop: Desktop, folder: Path) -> Iterator[Reader]:
    """Programs that are started on the desktop from now on find the reader running."""
    environment = desktop.environment
    environment |= {"XDG_RUNTIME_DIR": str(folder), "GSETTINGS_BACKEND": "memory"}
    environment["DBUS_SESSION_BUS_ADDRESS"] = address = f"unix:path={folder / 'bus'}"
    environment.pop("AT_SPI_BUS_ADDRESS", None)
    with ExitStack() as stack:
        bus = ["dbus-daemon", "--session", "--nofork", f"--address={address}"]
        stack.enter_context(running(bus, env=environment, stdout=QUIET, stderr=QUIET))
        wait_until((folder / "bus").exists, "the session bus is up")
        stack.enter_context(running(LAUNCHER, env=environment, stdout=QUIET, stderr=QUIET))
        wait_until(lambda: any(folder.glob("at-spi/bus*")), "the accessibility bus is up")
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": QUIET}
        reader = Reader(stack.enter_context(running(CLIENT, env=environment, **pipes)))
        reader.ask("tree")
        yield reader
