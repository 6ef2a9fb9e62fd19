"""What only a real desktop can show: keyboard layouts, window states, focus and signals."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tools.desktop import Desktop, running, virtual_desktop, wait_until
from tools.endings import check_endings
from tools.smoke import SETTLE_SECONDS, Hand

GAME = (sys.executable, "-m", "eatgrow")
TITLE = "Eat and Grow"
P, M = 33, 58  # the key codes of a US keyboard's letters
MAXIMIZED = "maximized_vert,maximized_horz"


@contextmanager
def playing(desktop: Desktop, folder: Path) -> Iterator[Hand]:
    with running([*GAME, "--data-dir", str(folder)], env=desktop.environment) as game:
        yield Hand(desktop, folder)
        desktop.run("wmctrl", "-c", TITLE)
        assert game.wait(30) == 0


def check_layouts(desktop: Desktop, folder: Path) -> None:
    with playing(desktop, folder) as hand:
        hand.key("Return")  # Claim. Xvfb forgets a layout that is set before the first key.
        for rounds, layout in enumerate(("ru", "gr", "il"), 1):
            desktop.run("setxkbmap", layout)
            hand.key(str(M))
            hand.expect(f"M mutes under {layout}", lambda saved: saved["muted"])
            hand.key(str(M))
            hand.expect("and unmutes", lambda saved: not saved["muted"])
            hand.click(760, 355)  # Play
            hand.key(str(P))  # a pause saves the round
            hand.expect_rounds(f"P pauses under {layout}", rounds)
            hand.click(760, 662)  # End Round
            hand.click(760, 662)  # Menu
        desktop.run("setxkbmap", "us")


def check_focus_click(desktop: Desktop, folder: Path) -> None:
    with playing(desktop, folder) as hand:
        hand.key("Return")
        hand.click(760, 355)  # Play
        corner = ("-geometry", "80x80+0+0")
        with running(["xev", *corner], env=desktop.environment, stdout=subprocess.DEVNULL):
            hand.expect_rounds("another window pauses the round", 1)
            time.sleep(SETTLE_SECONDS)
            hand.click(642, 551)  # Restart, which would cost a life
            hand.expect("the click for focus presses nothing", lambda saved: saved["lives"] == 4)
            hand.click(642, 551)
            hand.expect("the next click does", lambda saved: saved["lives"] == 3)


def check_window_states(desktop: Desktop, folder: Path) -> None:
    def change(how: str) -> None:
        desktop.run("wmctrl", "-r", TITLE, "-b", how)
        time.sleep(SETTLE_SECONDS)

    def expect(what: str, state: str | None) -> None:
        def holds() -> bool:
            window = desktop.find_window(TITLE)
            states = desktop.run("xprop", "-id", window, "_NET_WM_STATE")
            normal = "900x600" in desktop.xdotool("getwindowgeometry", window)
            return state in states and not normal if state else normal

        wait_until(holds, what)
        print(f"ok: {what}", flush=True)

    with playing(desktop, folder):
        desktop.xdotool("windowsize", desktop.find_window(TITLE), 900, 600)
        time.sleep(SETTLE_SECONDS)
        change(f"add,{MAXIMIZED}")
    with playing(desktop, folder):
        expect("it comes back maximised", "MAXIMIZED_VERT")
        change("add,fullscreen")
    with playing(desktop, folder) as hand:
        expect("it comes back full screen", "FULLSCREEN")
        hand.key("F11")
        expect("it is maximised beneath", "MAXIMIZED_VERT")
        change(f"remove,{MAXIMIZED}")
        expect("and has its normal size beneath that", None)
    with playing(desktop, folder):
        expect("it comes back at its normal size", None)


if __name__ == "__main__":
    with virtual_desktop() as private:
        for check in (check_layouts, check_focus_click, check_window_states):
            with tempfile.TemporaryDirectory() as data:
                check(private, Path(data))
        check_endings(private, GAME)
