"""Checks that a built game has all that it needs to draw a round through OpenGL."""

import sys
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from eatgrow.profile.opengl_choice import OpenGLChoice
from tools.checks.opengl.__main__ import MESA
from tools.desktop.hand import SEED, Hand, twin_of
from tools.desktop.virtual import running, virtual_desktop, wait_until


def play_through_opengl(command: Sequence[str], cwd: Path, env: Mapping[str, str]) -> None:
    with virtual_desktop() as desktop, tempfile.TemporaryDirectory() as place:
        folder = Path(place)
        line = [*command, f"--seed={SEED}", f"--data-dir={folder}"]
        with (
            twin_of(folder) as twin,
            running(line, cwd=cwd, env=desktop.environment | MESA | dict(env)) as game,
        ):
            hand = Hand(desktop, folder, twin)
            for name in ("claim", "settings", "opengl"):
                hand.click(name)
            maps = Path(f"/proc/{game.pid}/maps")
            wait_until(lambda: "libLLVM" in maps.read_text(), "Mesa is loaded")
            for name in ("close", "arena", "start"):
                hand.click(name)
            marker = OpenGLChoice(twin.account, folder).marker
            wait_until(marker.exists, "OpenGL takes the round")
            hand.let_it_run()
            wait_until(lambda: not marker.exists(), "OpenGL has drawn some good frames")
            hand.expect("OpenGL stays on", lambda profile: any(profile["opengl"].values()))


if __name__ == "__main__":
    play_through_opengl(sys.argv[1:] or [sys.executable, "-m", "eatgrow"], Path.cwd(), {})
