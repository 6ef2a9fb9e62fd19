"""What the game and the baseline are both asked to show, and how both are timed."""

import json
import math
import os
import sys
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from eatgrow.rules.tempo import ARENA

if TYPE_CHECKING:  # a timed launch must load only what it would anyway
    from eatgrow.host.host import Host
    from eatgrow.rules.classic import ClassicWorld

SEED = 1
FRAME_SECONDS = 1 / 60
USUAL_WINDOW, FULL_HD, ULTRA_HD = (1520, 800), (1920, 1080), (3840, 2160)
X_SERVER = "BENCH_X_SERVER"  # this variable holds the X server's process id
CPU_SECONDS = 4
HUGE_FRAMES = 400
GIANT_SIZE = 1730  # at this size the camera shows a sixth of the Huge world


def round_seed() -> int:
    """Return the seed that the game gives its first round when it is started with `SEED`."""
    return Random(SEED).getrandbits(64)


def fill_field(world: "ClassicWorld") -> None:
    """Run Classic on until it has all the food and mines that it may."""
    from eatgrow.rules.geometry import Point

    while len(world.food) < 30 or len(world.mines) < 10:
        world.step(Point(world.player.x, world.player.y))


def circling(seconds: float) -> tuple[float, float]:
    """Return the place of a pointer that keeps Classic's player on the move."""
    return 760 + 300 * math.cos(seconds), 400 + 300 * math.sin(seconds)


def zoom_out(round_: "Host", step: Callable[[], object]) -> None:
    """Let the rivals grow for half a minute, then make the player a shielded giant."""
    player = round_.world.sole_player
    player.shield = ARENA.steps(round_.world.seconds)
    for _ in range(ARENA.steps(30)):
        step()
    player.largest.set_mass(GIANT_SIZE**2)
    player.update_mass_and_centre()


def paced(frame: Callable[[], object], count: int) -> list[float]:
    """Run frames at 60 a second, and return the milliseconds of work in each."""
    times = []
    for _ in range(count):
        start = time.perf_counter()
        frame()
        times.append(spent := time.perf_counter() - start)
        time.sleep(max(0, FRAME_SECONDS - spent))
    return [1000 * each for each in times]


def cpu_percent(run: Callable[[], object]) -> float:
    """Return the percent of one core used by this process and by the X server that shows it."""
    server = Path(f"/proc/{os.environ[X_SERVER]}/schedstat")

    def spent() -> float:
        return time.process_time() + int(server.read_text().split()[0]) / 1e9

    wall, cpu = time.perf_counter(), spent()
    run()
    return 100 * (spent() - cpu) / (time.perf_counter() - wall)


def answer(figures: Mapping[str, float]) -> None:
    """Hand the figures to the benchmark, with the peak memory and the time of day."""
    status = Path("/proc/self/status").read_text()
    megabytes = int(status.split("VmHWM:")[1].split()[0]) / 1024
    json.dump({**figures, "memory": megabytes, "answered_at": time.time()}, sys.stdout)
    sys.stdout.flush()
