"""What must not grow, always read in the same state of the game."""

import ctypes
import gc
import statistics
import time
from pathlib import Path
from random import Random

from PySide6.QtCore import QPointF
from PySide6.QtGui import QImage, QPixmapCache
from PySide6.QtWidgets import QApplication

from eatgrow.profile.data import Profile
from eatgrow.ui.screens.arena import ArenaScreen
from tools.driver import Driver
from tools.soak.plays import reach_menu

FRAMES = 300


def read_vitals(game: Driver) -> dict[str, float]:
    """In the first seconds of one fixed round of Arena, with default settings."""
    reach_menu(game)
    game.window.showNormal()
    game.resize(1520, 800)
    game.account.change(**vars(Profile(bonus_dates=game.account.profile.bonus_dates)))
    game.wait(60, fps=4)  # for any toasts
    game.game.director.navigator.start_round(lambda stage, _: ArenaScreen(stage, Random(0)))
    game.move(QPointF(900, 400))
    game.wait()
    cost = _frame_cost(game)
    vitals = {
        "items": len(game.window.scene().items()),
        "widgets": len(QApplication.allWidgets()),
        "frame cost": cost,
        "memory, MB": _retained_megabytes(),
    }
    reach_menu(game)
    return vitals


def _frame_cost(game: Driver) -> float:
    """Against a fixed piece of work done in turn with it, as the machine's own speed drifts."""
    canvas, ratios = QImage(1520, 800, QImage.Format.Format_RGB32), []
    for _ in range(FRAMES):
        start = time.process_time()
        game.frame(1 / 60)
        game.process_events()
        middle = time.process_time()
        canvas.fill(sum(number * number % 7 for number in range(20_000)))
        ratios.append((middle - start) / (time.process_time() - middle))
    return statistics.median(ratios)


def _retained_megabytes() -> float:
    """Resident memory, once the bounded picture cache and the allocator's spare pages are gone."""
    QPixmapCache.clear()
    gc.collect()
    ctypes.CDLL("libc.so.6").malloc_trim(0)
    return int(Path("/proc/self/status").read_text().split("VmRSS:")[1].split()[0]) / 1024
