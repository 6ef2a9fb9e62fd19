"""Plays a Windows program in a window, and judges it by the profile in the user's AppData."""

import shutil
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import AbstractContextManager
from pathlib import Path

from tools.checks import smoke
from tools.checks.windows.wine import Wine
from tools.desktop.hand import SEED, Hand, twin_of
from tools.desktop.virtual import Desktop, running, wait_until
from tools.packaging.project import TITLE

Command = Sequence[str | Path]
LAUNCH_SECONDS = 120


def require(condition: object, what: str) -> None:
    if not condition:
        sys.exit(f"check-windows: it is not true that {what}")
    print(f"ok: {what}", flush=True)


def play_through(wine: Wine, command: Command, double_click: bool = False) -> None:
    if wine.saves.exists():
        shutil.rmtree(wine.saves)
    command = [*command, "--seed", str(SEED)]
    with (
        twin_of(wine.saves) as twin,
        wine.desktop() as desktop,
        _start(wine, desktop, command, double_click) as game,
    ):
        try:
            _wait_for_window(desktop, game)
            hand = Hand(desktop, wine.saves, twin)
            hand.see("claim")
            require(_titles(desktop) == [TITLE], "the game's window is the only one")
            smoke.play_to_exit(hand, game)
        finally:
            wine.stop()
            print(printed := game.stdout.read() if game.stdout else "", end="")
    require(game.returncode == 0, "Exit quits with status 0")
    require(not printed and not (wine.saves / "errors.log").exists(), "no error was reported")


def fail_to_start(wine: Wine, program: Command) -> None:
    """Check that a mistake in a shortcut's options shows a box, since there is no console."""
    command = [*program, "--size=big"]
    with wine.desktop() as desktop, _start(wine, desktop, command, double_click=True) as game:
        _wait_for_window(desktop, game)
        require(_titles(desktop) == [TITLE], "a failed start shows a box, and no console")
        desktop.xdotool("windowactivate", "--sync", desktop.find_window(TITLE), "key", "Return")
        wait_until(lambda: game.poll() is not None, "OK ends the program")
        require(game.returncode == 2, "OK ends the program with status 2")


def _start(
    wine: Wine, desktop: Desktop, command: Command, double_click: bool
) -> AbstractContextManager[subprocess.Popen[str]]:
    """As Explorer does, `start` gives a program no streams, and a console only if it asks."""
    stream = subprocess.DEVNULL if double_click else subprocess.PIPE
    return running(
        wine.command(*(("start", "/wait") if double_click else ()), *command),
        env=desktop.environment,
        cwd=wine.project if wine.project.exists() else wine.home,
        start_new_session=True,  # away from this terminal, which Wine would offer as a console
        stdin=stream,
        stdout=stream,
        stderr=subprocess.STDOUT,
        encoding="cp1252",
        errors="replace",
    )


def _wait_for_window(desktop: Desktop, game: subprocess.Popen[str]) -> None:
    """Wine must boot first, which on a busy machine takes longer than `wait_until` allows."""
    deadline = time.monotonic() + LAUNCH_SECONDS
    while not desktop.find_window(TITLE):
        if game.poll() is not None or time.monotonic() > deadline:
            sys.exit(f"check-windows: no window opened; the exit status is {game.poll()}")
        time.sleep(0.2)


def _titles(desktop: Desktop) -> list[str]:
    windows = desktop.xdotool("search", "--onlyvisible", "--name", ".").split()
    return [desktop.xdotool("getwindowname", window) for window in windows]
