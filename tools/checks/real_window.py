"""Checks keyboard layouts, window states, focus, kills and OpenGL, which need a real window."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QTransform

from eatgrow.ui.input.stray_presses import BURST_GAP
from eatgrow.ui.input.window import TITLE
from tools.checks.endings import check_endings
from tools.checks.opengl.__main__ import check_opengl
from tools.desktop.hand import SEED, Hand, expect_saved, twin_of
from tools.desktop.sight import screenshot, wait_to_see
from tools.desktop.virtual import Desktop, running, virtual_desktop, wait_until

GAME = (sys.executable, "-m", "eatgrow")
P, M = 33, 58  # the key codes of a US keyboard's letters
MAXIMIZED = "maximized_vert,maximized_horz"
DIMMED, DIMMED_TWICE = 0x87, 0x47  # the grays that white turns behind a popup


def command(folder: Path) -> list[str]:
    return [*GAME, "--seed", str(SEED), "--data-dir", str(folder)]


@contextmanager
def launched(desktop: Desktop, folder: Path) -> Iterator[None]:
    with running(command(folder), env=desktop.environment) as game:
        wait_until(lambda: desktop.find_window(TITLE), "the window opens")
        yield
        desktop.run("wmctrl", "-c", TITLE)
        assert game.wait(60) == 0


@contextmanager
def playing(desktop: Desktop, folder: Path) -> Iterator[Hand]:
    with twin_of(folder) as twin, launched(desktop, folder):
        yield Hand(desktop, folder, twin)


def check_layouts(desktop: Desktop, folder: Path) -> None:
    with playing(desktop, folder) as hand:
        hand.key("Return")  # claims the bonus; Xvfb forgets a layout set before the first key
        for layout in ("ru", "gr", "il"):
            desktop.run("setxkbmap", layout)
            hand.key("M", code=M)
            hand.expect(f"M mutes under {layout}", lambda saved: saved["muted"])
            hand.key("M", code=M)
            hand.expect("and unmutes", lambda saved: not saved["muted"])
            hand.click("play")
            hand.key("P", code=P)
            hand.click("end_round")
            print(f"ok: P pauses under {layout}", flush=True)
            hand.click("menu")
        desktop.run("setxkbmap", "us")


def check_focus_click(desktop: Desktop, folder: Path) -> None:
    with playing(desktop, folder) as hand:
        hand.key("Return")
        hand.click("play")
        hand.expect("Play costs a life", lambda saved: saved["lives"] == 4)
        corner = ("-geometry", "80x80+0+0")
        with running(["xev", *corner], env=desktop.environment, stdout=subprocess.DEVNULL):
            hand.twin.key(Qt.Key.Key_Escape)  # the twin has no second window to pause it
            hand.see("restart")
            print("ok: another window pauses the round", flush=True)
            desktop.xdotool("click", 1)
            hand.see("restart")
            hand.expect("the click for focus presses nothing", lambda saved: saved["lives"] >= 4)
            time.sleep(BURST_GAP)  # otherwise the next click would count as a double click
            lives = hand.saved()["lives"]
            hand.click("restart")
            hand.expect("the next click does", lambda saved: saved["lives"] < lives)


def check_kill(desktop: Desktop, folder: Path) -> None:
    def kill_a_round(*buttons: str) -> str:
        """Start a round by these buttons, kill the game, and return the round's ticket."""
        with (
            twin_of(folder) as twin,
            running(command(folder), env=desktop.environment) as game,
        ):
            hand = Hand(desktop, folder, twin)
            for name in ("claim", *buttons):
                hand.click(name)
            hand.let_it_run()
            before = checkpoint()
            wait_until(lambda: checkpoint() != before, "the round writes a checkpoint")
            hand.expect("a running round is on record", lambda saved: saved["suspended_round"])
            game.kill()
        return str(hand.saved()["suspended_round"])

    def checkpoint() -> bytes:
        path = folder / "suspended.round"
        return path.read_bytes() if path.exists() else b""

    first = kill_a_round("play")
    assert kill_a_round("continue", "resume") == first
    print("ok: Continue takes up a round that was killed", flush=True)
    assert kill_a_round("play", "continue_it", "resume") == first
    print("ok: Play asks first, and Continue takes it up", flush=True)
    assert kill_a_round("play", "end_it") != first
    print("ok: End Round starts a new round", flush=True)


def check_window_states(desktop: Desktop, folder: Path) -> None:
    def change(how: str) -> None:
        desktop.run("wmctrl", "-r", TITLE, "-b", how)

    def expect(what: str, state: str | None) -> None:
        def holds() -> bool:
            window = desktop.find_window(TITLE)
            states = desktop.run("xprop", "-id", window, "_NET_WM_STATE")
            normal = "900x600" in desktop.xdotool("getwindowgeometry", window)
            return state in states and not normal if state else normal

        wait_until(holds, what)
        print(f"ok: {what}", flush=True)

    with launched(desktop, folder):
        desktop.xdotool("windowsize", desktop.find_window(TITLE), 900, 600)
        expect_saved(folder, "a new size is saved", lambda saved: saved["window_width"] == 900)
        change(f"add,{MAXIMIZED}")
        expect_saved(folder, "so is being maximised", lambda saved: saved["maximized"])
    with launched(desktop, folder):
        expect("it comes back maximised", "MAXIMIZED_VERT")
        change("add,fullscreen")
        expect_saved(folder, "full screen is saved", lambda saved: saved["full_screen"])
    with launched(desktop, folder):
        expect("it comes back full screen", "FULLSCREEN")
        window = desktop.find_window(TITLE)
        wait_until(lambda: desktop.xdotool("getwindowfocus") == window, "it has the focus")
        desktop.xdotool("key", "F11")
        expect_saved(folder, "F11 leaves it", lambda saved: not saved["full_screen"])
        expect("it is maximised beneath", "MAXIMIZED_VERT")
        change(f"remove,{MAXIMIZED}")
        expect("and has its normal size beneath that", None)
        expect_saved(folder, "which is saved", lambda saved: not saved["maximized"])
    with launched(desktop, folder):
        expect("it comes back at its normal size", None)


def check_fractional_scale(desktop: Desktop, folder: Path) -> None:
    """Where the menu's circles pass behind a popup, no edge of a repaint may be dimmed twice."""

    def has_line(gray: int, length: int) -> bool:
        picture = screenshot(desktop).convertToFormat(QImage.Format.Format_RGB888)
        both_ways = (picture, picture.transformed(QTransform().rotate(90)))
        rows = (each.convertToFormat(picture.format()).constBits() for each in both_ways)
        return any(bytes([gray] * 3 * length) in bytes(each) for each in rows)

    line = [*command(folder), "--size=1333x701"]  # here a scene unit is not a whole pixel
    with running(line, env=desktop.environment | {"QT_SCALE_FACTOR": "1.25"}):
        wait_to_see(desktop, "the Daily Bonus", lambda: has_line(DIMMED, 1200))
        for _ in range(20):
            before = screenshot(desktop)
            wait_until(partial(has_changed, desktop, before), "the circles move")
            assert not has_line(DIMMED_TWICE, 20), "a repaint left a dark line"
    print("ok: at a scale of 125%, repaints leave no lines", flush=True)


def has_changed(desktop: Desktop, before: QImage) -> bool:
    return screenshot(desktop) != before


def check_smaller_screen(desktop: Desktop, folder: Path) -> None:
    def size() -> str:
        return desktop.xdotool("getwindowgeometry", desktop.find_window(TITLE)).split()[-1]

    with playing(desktop, folder) as hand:
        hand.see("claim")
        desktop.run("xrandr", "--newmode", "small", 60, *[1280] * 4, *[720] * 4)
        desktop.run("xrandr", "--addmode", "screen", "small")
        desktop.run("xrandr", "--output", "screen", "--mode", "small")
        wait_until(lambda: size() == "1280x673", "the window fits a screen that has shrunk")
        print("ok: the window fits a screen that has shrunk", flush=True)
    expect_saved(folder, "which is not saved as a choice", lambda saved: not saved["window_width"])


CHECKS = (
    check_layouts,
    check_focus_click,
    check_kill,
    check_window_states,
    check_fractional_scale,
    check_opengl,
    check_smaller_screen,  # this comes last, since it leaves the screen small
)

if __name__ == "__main__":
    with virtual_desktop() as private:
        check_endings(private, GAME)
        for check in CHECKS:
            with tempfile.TemporaryDirectory() as data:
                check(private, Path(data))
