"""Plays the game in a real window, from launch to Exit, and judges it by the saved profile."""

import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from PySide6.QtCore import QPoint

from eatgrow.ui.render.items import centred
from tools.desktop.hand import SEED, Hand, twin_of
from tools.desktop.virtual import running, virtual_desktop, wait_until

NEAREST_FOOD = (638, 169)  # where it lies in the first round of SEED
SECONDS_TO_FOOD = 5
ON_LOOPBACK = ("--listen", "127.0.0.1", "--port", "0")


def play_menu(hand: Hand) -> None:
    hand.expect("the bonus is paid", lambda profile: profile["coins"] >= 2)
    hand.click("claim")
    hand.click("color")
    hand.expect("Color turns the background gray", lambda profile: profile["gray_background"])
    hand.click("lives")
    hand.click("use_life")
    hand.expect("Use Life takes one", lambda profile: profile["lives"] == 4)
    hand.click("refill_lives")
    hand.expect("Refill Lives fills up", lambda profile: profile["lives"] == 5)
    hand.key("Escape")


def play_classic(hand: Hand) -> None:
    hand.click("play")
    hand.expect("Play costs a life", lambda profile: profile["lives"] == 4)
    hand.move(*NEAREST_FOOD)
    hand.twin.wait(SECONDS_TO_FOOD)
    player = centred(*NEAREST_FOOD, 34, 34).toRect()
    hand.see_box("the player where the food was", player, QPoint(*NEAREST_FOOD))
    leave_round(hand)
    hand.expect("a meal is scored", lambda profile: profile["best_scores"].get("classic", 0) > 25)


def play_arena(hand: Hand) -> None:
    hand.click("arena")
    hand.click("start")
    hand.move(1100, 300)
    hand.let_it_run()
    hand.key("space")
    leave_round(hand)
    hand.expect("Arena is scored", lambda profile: profile["best_scores"].get("arena.easy", 0) > 30)


def play_level(hand: Hand) -> None:
    for name in ("levels", "level_1", "start"):
        hand.click(name)
    hand.let_it_run()
    leave_round(hand, "map")
    hand.expect_rounds("a level is counted", 3)
    hand.key("Escape")


def race_a_replay(hand: Hand) -> None:
    hand.click("records")
    hand.click("replays")
    hand.click_at(760, 312)  # the latest replay
    hand.key("Left")
    hand.click("race_this")
    hand.click("start")
    hand.let_it_run()
    leave_round(hand, "map")
    hand.expect_rounds("a replay is raced", 4)
    hand.key("Escape")


def play_together(hand: Hand) -> None:
    hand.click("together")
    for key in ("w", "Up", "Return"):
        hand.key(key)
    for _ in range(4):  # The countdown takes the first three seconds.
        hand.let_it_run()
    hand.key("q")
    hand.key("Escape")
    hand.expect(
        "two have joined", lambda profile: profile["party_choices"].get("devices") == "wasd arrows"
    )
    hand.click("end_round")
    hand.click("end_match")
    hand.click("lobby")
    hand.key("Escape")


def host_a_room(hand: Hand) -> None:
    hand.click("together")
    hand.click("host")
    hand.click("copy_invite")  # It shows only once the room has answered.
    print("ok: the window hosts a room", flush=True)
    hand.key("Escape")
    hand.key("Escape")


def play_evolve(hand: Hand) -> None:
    hand.click("evolve")
    hand.click("start")
    hand.move(1100, 300)
    hand.let_it_run()
    leave_round(hand)
    hand.expect_rounds("a run of Evolve is counted", 5)


def edit_a_level(hand: Hand) -> None:
    hand.click("levels")
    hand.click("my_levels")
    hand.key("ctrl+n")
    hand.click("tool.mine")
    hand.click_at(700, 400)
    hand.key("ctrl+s")
    hand.expect("the editor saves", lambda _: "[[" in hand.read("levels/level-4-*.toml"))
    for _ in range(4):  # Escape leaves the piece, the editor, My Levels and the map
        hand.key("Escape")


def leave_round(hand: Hand, to: str = "menu") -> None:
    hand.key("Escape")
    hand.click("end_round")
    hand.click(to)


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


def play_to_exit(hand: Hand, game: subprocess.Popen[str], *more: Callable[[Hand], None]) -> None:
    for part in (*PARTS, *more):
        part(hand)
    hand.click("exit")
    wait_until(lambda: game.poll() is not None, "Exit closes the game")


def play_through(command: Sequence[str], **launch: Any) -> None:
    with virtual_desktop() as desktop, tempfile.TemporaryDirectory() as folder:
        line = [*command, "--seed", str(SEED), "--data-dir", folder, *ON_LOOPBACK]
        environment = desktop.environment | launch.pop("env", {})
        output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        with (
            twin_of(Path(folder)) as twin,
            running(line, env=environment, **output, **launch) as game,
        ):
            try:
                play_to_exit(Hand(desktop, Path(folder), twin), game, host_a_room)
            finally:
                game.terminate()
                print(printed := game.communicate(timeout=30)[0], end="")
        if game.returncode != 0 or printed:
            sys.exit(f"smoke: exit status {game.returncode}, {len(printed)} characters printed")
        print("ok: Exit quits with status 0, and nothing was printed")


if __name__ == "__main__":
    play_through(sys.argv[1:] or [sys.executable, "-m", "eatgrow"])
