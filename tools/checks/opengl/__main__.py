"""Runs each part in a process of its own, since Mesa reads its settings only once."""

import signal
import subprocess
import sys
import tempfile
from pathlib import Path

from tools.desktop.virtual import Desktop, virtual_desktop

MESA = {"LIBGL_ALWAYS_SOFTWARE": "1", "GALLIUM_DRIVER": "llvmpipe"}
BAD_DRIVERS = {
    "NO_CONTEXT": {"QT_XCB_GL_INTEGRATION": "none"},
    "TOO_OLD": {"MESA_GL_VERSION_OVERRIDE": "1.4"},
    "NO_MULTISAMPLING": {"GALLIUM_DRIVER": "softpipe"},
}


def check_opengl(desktop: Desktop, folder: Path) -> None:
    def run(part: str, data: str, *arguments: str, **settings: str) -> int:
        program = [sys.executable, "-m", "tools.checks.opengl.parts"]
        command = [*program, part, str(folder / data), str(desktop.screen_file), *arguments]
        return subprocess.run(command, env=desktop.environment | MESA | settings).returncode

    assert run("play", "good") == 0
    for fault, settings in BAD_DRIVERS.items():
        assert run("fall_back", fault, fault, **settings) == 0
    assert run("crash", "crashed") == -signal.SIGKILL
    assert run("fall_back", "crashed", "LAST_START_FAILED") == 0


if __name__ == "__main__":
    with virtual_desktop() as private, tempfile.TemporaryDirectory() as data_folder:
        check_opengl(private, Path(data_folder))
