"""Checks that an installed game can serve a room on loopback, and join it."""

import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from tools.desktop.virtual import running, wait_until

DISPLAYS = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "DBUS_SESSION_BUS_ADDRESS")


def host_and_join(command: Sequence[str], cwd: Path, env: Mapping[str, str] | None = None) -> None:
    headless = {name: value for name, value in os.environ.items() if name not in DISPLAYS}
    headless |= env or {}
    with tempfile.TemporaryDirectory() as folder, Path(folder, "log").open("w") as output:

        def logged(pattern: str) -> list[str]:
            return re.findall(pattern, Path(output.name).read_text(encoding="utf-8"))

        def line(*flags: str, data: str) -> list[str]:
            return [*command, *flags, "--listen=127.0.0.1", f"--data-dir={folder}/{data}"]

        serve = line("--serve", "--port=0", data="server")
        to_log = {"cwd": cwd, "stdin": subprocess.DEVNULL, "stdout": output, "stderr": output}
        try:
            with running(serve, env=headless, **to_log) as server:
                wait_until(lambda: logged(r"Invite: \w+\n"), "the server prints its invite")
                if "libQt6" in Path(f"/proc/{server.pid}/maps").read_text():
                    sys.exit("check-package: the server has loaded Qt")
                join = line("--join", logged(r"Invite: (\w+)")[0], data="guest")
                with running(join, env=headless | {"QT_QPA_PLATFORM": "offscreen"}, **to_log):
                    wait_until(lambda: logged("joined"), "the guest joins")
                wait_until(lambda: logged("left"), "the guest leaves")
        finally:
            print(Path(output.name).read_text(encoding="utf-8"), end="")
        if server.returncode != 0 or logged("Traceback"):
            sys.exit(f"check-package: online play failed, with exit status {server.returncode}")
    print("ok: it serves without Qt, a guest joins and leaves, and SIGTERM ends it", flush=True)
