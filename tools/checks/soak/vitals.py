"""Reads the figures that must not grow, always in the same state of the game."""

import ctypes
import gc
import os
import statistics
import sys
import tempfile
import time
from pathlib import Path
from subprocess import PIPE

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPixmapCache
from PySide6.QtWidgets import QApplication

from eatgrow.options import Options
from eatgrow.profile.data import CHECKS, Profile
from eatgrow.protocol.contests import Arena
from tools.checks.soak.plays import reach_menu
from tools.desktop.virtual import running
from tools.driver import Driver, HandClock
from tools.tour.online import hang_up

TURNS, FRAMES_A_TURN = 60, 5


def read_vitals(game: Driver, timed: bool) -> dict[str, float]:
    """Read them in the first seconds of one fixed round of Arena, with default settings."""
    _start_fixed_round(game)
    vitals: dict[str, float] = {
        "items": len(game.window.scene().items()),
        "widgets": len(QApplication.allWidgets()),
        "memory, MB": retained_megabytes(),
        "sockets": open_sockets(),
    }
    if timed:
        vitals["frame cost, against a new game's"] = _frame_cost(game)
    reach_menu(game)
    return vitals


def _start_fixed_round(game: Driver) -> None:
    hang_up(game)
    reach_menu(game)
    game.resize(1520, 800)
    game.set_profile(**{name: getattr(Profile(), name) for name in CHECKS if name != "bonus_dates"})
    game.wait(60, fps=4)  # any toasts go away meanwhile
    reach_menu(game)  # With the profile reset, a message about an unknown pad comes again.
    game.stage.rounds.seeds.seed(0)
    game.features.navigator.start_round(Arena("easy"))
    game.move(QPointF(900, 400))
    game.wait()
    assert game.screen.in_play, "a popup has stopped the round that is to be measured"


def _take_turn(game: Driver) -> float:
    start = time.process_time()
    for _ in range(FRAMES_A_TURN):
        game.frame(1 / 60)
        game.process_events()
    return time.process_time() - start


def _frame_cost(game: Driver) -> float:
    """A new process plays the same frames in turn on the same core, as a machine's speed drifts."""
    cores, ratios = os.sched_getaffinity(0), []
    os.sched_setaffinity(0, {min(cores)})
    with running([sys.executable, "-m", __name__], stdin=PIPE, stdout=PIPE) as new_game:
        assert new_game.stdin and new_game.stdout
        for _ in range(TURNS):
            print(file=new_game.stdin, flush=True)
            theirs = float(new_game.stdout.readline())
            ratios.append(_take_turn(game) / theirs)
        new_game.communicate()
    os.sched_setaffinity(0, cores)
    return statistics.median(ratios)


def _empty_bounded_caches() -> None:
    """A cache with a limit may fill. One without is left alone, so its growth counts as a leak."""
    QPixmapCache.clear()
    for name, module in list(sys.modules.items()):
        if name.startswith("eatgrow."):
            for each in vars(module).values():
                if hasattr(each, "cache_parameters") and each.cache_parameters()["maxsize"]:
                    each.cache_clear()


def retained_megabytes() -> float:
    """Return the resident memory, less the bounded caches and the allocator's spare pages."""
    _empty_bounded_caches()
    gc.collect()
    ctypes.CDLL("libc.so.6").malloc_trim(0)
    return int(Path("/proc/self/status").read_text().split("VmRSS:")[1].split()[0]) / 1024


def open_sockets() -> int:
    return sum(each.is_socket() for each in Path("/proc/self/fd").iterdir())


def _take_turns_on_request() -> None:
    QApplication([])
    with tempfile.TemporaryDirectory() as folder:
        game = Driver(Options(size=(1520, 800)), Path(folder), HandClock())
        _start_fixed_round(game)
        for _request in sys.stdin:
            print(_take_turn(game), flush=True)
        game.close()


if __name__ == "__main__":
    _take_turns_on_request()
