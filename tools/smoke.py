"""Plays the game in a real window, from launch to Exit, and judges it by the saved profile."""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from tools.desktop import Desktop, running, virtual_desktop, wait_until

SETTLE_SECONDS = 1.2  # a popup takes no clicks while it slides
SEED = 1
NEAREST_FOOD = (638, 169)  # in that seed's first round
SECONDS_TO_FOOD = 5


class Hand:
    """Works a 1520x800 window, in which a unit is a pixel."""

    def __init__(self, desktop: Desktop, folder: Path) -> None:
        self._desktop = desktop
        self._profile = folder / "profile.json"
        wait_until(lambda: desktop.find_window("Eat and Grow"), "the window opens")
        self._window = desktop.find_window("Eat and Grow")
        time.sleep(SETTLE_SECONDS)

    def move(self, x: int, y: int) -> None:
        self._desktop.xdotool("mousemove", "--window", self._window, x, y)

    def click(self, x: int, y: int) -> None:
        self.move(x, y)
        self._desktop.xdotool("click", 1)
        time.sleep(SETTLE_SECONDS)

    def key(self, name: str) -> None:
        self._desktop.xdotool("key", name)
        time.sleep(SETTLE_SECONDS)

    def expect(self, what: str, condition: Callable[[dict[str, Any]], object]) -> None:
        path = self._profile
        wait_until(lambda: path.exists() and condition(json.loads(path.read_bytes())), what)
        print(f"ok: {what}", flush=True)

    def read(self, name: str) -> str:
        return (self._profile.parent / name).read_text(encoding="utf-8")

    def expect_rounds(self, what: str, count: int) -> None:
        self.expect(what, lambda profile: profile["totals"].get("rounds") == count)


def play_menu(hand: Hand) -> None:
    hand.expect("the bonus is paid", lambda profile: profile["coins"] >= 2)
    hand.click(760, 652)  # Claim
    hand.click(1420, 690)  # Color
    hand.expect("Color turns the background gray", lambda profile: profile["gray_background"])
    hand.click(280, 95)  # the lives widget
    hand.click(760, 550)  # Use Life
    hand.expect("Use Life takes one", lambda profile: profile["lives"] == 4)
    hand.click(760, 647)  # Refill Lives
    hand.expect("Refill Lives fills up", lambda profile: profile["lives"] == 5)
    hand.key("Escape")


def play_classic(hand: Hand) -> None:
    hand.click(760, 355)  # Play
    hand.expect("Play costs a life", lambda profile: profile["lives"] == 4)
    hand.move(*NEAREST_FOOD)
    time.sleep(SECONDS_TO_FOOD)
    leave_round(hand)
    hand.expect("a meal is scored", lambda profile: profile["best_scores"].get("classic", 0) > 25)


def play_arena(hand: Hand) -> None:
    hand.click(335, 610)  # Arena
    hand.click(760, 652)  # Start
    hand.move(1100, 300)
    hand.key("space")
    leave_round(hand, x=440)
    hand.expect("Arena is scored", lambda profile: profile["best_scores"].get("arena.easy", 0) > 30)


def play_level(hand: Hand) -> None:
    hand.click(505, 610)  # Levels
    hand.click(362, 284)  # Level 1
    hand.click(760, 652)  # Start
    leave_round(hand)
    hand.expect_rounds("a level is counted", 3)
    hand.key("Escape")


def race_a_replay(hand: Hand) -> None:
    hand.click(136, 730)  # Records
    hand.click(1020, 232)  # Replays
    hand.click(760, 312)  # the latest
    hand.key("Left")
    hand.click(1218, 748)  # Race This
    hand.click(760, 652)  # Start
    hand.key("Escape")
    hand.expect_rounds("a replay is raced", 4)
    hand.click(760, 662)  # End Round
    hand.click(640, 662)  # Map
    hand.key("Escape")


def play_together(hand: Hand) -> None:
    hand.click(845, 610)  # Together
    for key in ("w", "Up", "Return", "q", "Escape"):
        hand.key(key)
    hand.expect(
        "two have joined", lambda profile: profile["party_choices"].get("devices") == "wasd arrows"
    )
    hand.click(760, 662)  # End Round
    hand.key("Escape")
    hand.key("Escape")


def play_evolve(hand: Hand) -> None:
    hand.click(675, 610)  # Evolve
    hand.click(760, 672)  # Start
    hand.move(1100, 300)
    leave_round(hand, x=440)
    hand.expect_rounds("a run of Evolve is counted", 5)


def edit_a_level(hand: Hand) -> None:
    hand.click(505, 610)  # Levels
    hand.click(988, 94)  # My Levels
    hand.key("ctrl+n")
    hand.click(60, 135)  # the first tool
    hand.click(700, 400)
    hand.key("ctrl+s")
    hand.expect("the editor saves", lambda _: "[[" in hand.read("levels/level-4.toml"))
    for _ in range(4):  # the piece, the editor, My Levels and the map
        hand.key("Escape")


def leave_round(hand: Hand, x: int = 640) -> None:
    hand.key("Escape")
    hand.click(760, 662)  # End Round
    hand.click(x, 662)  # Menu, or Map


PARTS = (
    play_menu,
    play_classic,
    play_arena,
    play_level,
    race_a_replay,
    play_together,
    play_evolve,
    edit_a_level,
)


def play_through(command: Sequence[str], **launch: Any) -> None:
    with virtual_desktop() as desktop, tempfile.TemporaryDirectory() as folder:
        line = [*command, "--seed", str(SEED), "--data-dir", folder]
        environment = desktop.environment | launch.pop("env", {})
        output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        with running(line, env=environment, **output, **launch) as game:
            try:
                hand = Hand(desktop, Path(folder))
                for part in PARTS:
                    part(hand)
                hand.click(760, 465)  # Exit
                wait_until(lambda: game.poll() is not None, "Exit closes the game")
            finally:
                game.terminate()
                print(printed := game.communicate(timeout=30)[0], end="")
        if game.returncode != 0 or printed:
            sys.exit(f"smoke: exit status {game.returncode}, {len(printed)} characters printed")
        print("ok: Exit quits with status 0, and nothing was printed")


if __name__ == "__main__":
    play_through(sys.argv[1:] or [sys.executable, "-m", "eatgrow"])
