"""Runs a scene of any revision's own benchmark, taking turns with a partner frame by frame.

Arguments: 0 or 1 for this side, a socket to the partner, then those of `tools.bench.game`.
This file is run by its path, so `tools` is the package of the revision that is being measured. It
relies only on `scenes`, `frames`, `game.SCENES` and `game.main`, which all revisions keep.
"""

import os
import runpy
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from random import Random
from time import perf_counter, sleep, thread_time

from tools.bench import scenes


class FrameTime(float):
    """A frame's milliseconds, which the scenes treat as a plain number."""

    cpu: float  # the part in which the thread was running


class Turns:
    """Lets two processes run one frame each on the same core, so that both meet the same noise."""

    def __init__(self, side: int, partner: int) -> None:
        self._side = side
        self._partner = partner
        self._order = Random(0)  # both sides draw the same numbers

    def paced(self, frame: Callable[[], object], count: int) -> list[float]:
        """Run frames at up to 60 a second, and return the milliseconds of work in each."""
        times: list[float] = []
        for _ in range(count):
            due = perf_counter() + scenes.FRAME_SECONDS
            with self.turn():
                times.append(time_frame(frame))
            sleep(max(0, due - perf_counter()))
        return times

    @contextmanager
    def turn(self) -> Iterator[None]:
        """The partner waits meanwhile. Between turns both sides work at once, on any core."""
        goes_first = self._order.getrandbits(1) == self._side
        cores = os.sched_getaffinity(0)
        os.sched_setaffinity(0, {max(cores)})
        self._meet(1 if goes_first else 2)
        yield
        self._meet(2 if goes_first else 1)
        os.sched_setaffinity(0, cores)

    def _meet(self, times: int) -> None:
        """Wait until the partner has come as far, or has ended."""
        with suppress(ConnectionError):
            for _ in range(times):
                os.write(self._partner, b".")
                os.read(self._partner, 1)


def time_frame(frame: Callable[[], object]) -> FrameTime:
    """Return a frame's CPU time and its waits, as for a disk, but not its waits for a core.

    The frame also waits for the X server, so that server's waits for a core are left out too.
    """
    queued, wall, cpu = queued_seconds(), perf_counter(), thread_time()
    frame()
    cpu, wall = thread_time() - cpu, perf_counter() - wall
    spent = FrameTime(1000 * max(cpu, wall - (queued_seconds() - queued)))
    spent.cpu = 1000 * cpu
    return spent


def queued_seconds() -> float:
    """Return how long this thread and the X server have been ready to run without a core."""
    tasks = ("thread-self", os.environ[scenes.X_SERVER])
    return sum(int(Path(f"/proc/{task}/schedstat").read_bytes().split()[1]) for task in tasks) / 1e9


def lend_timings() -> None:
    """Give this one to an older revision, whose scenes take theirs from `frames`."""
    from tools.bench import frames

    vars(frames)["Timings"] = runpy.run_path(str(Path(__file__).with_name("timings.py")))["Timings"]


def main() -> None:
    side, partner = int(sys.argv.pop(1)), int(sys.argv.pop(1))
    scenes.paced = Turns(side, partner).paced  # before the scenes import it by name
    lend_timings()
    from tools.bench import game

    for name in ("arena", "huge", "evolve"):  # A revision with no OpenGL draws these as raster.
        game.SCENES.setdefault(f"{name}_4k", (game.SCENES[name][0], scenes.ULTRA_HD))
    game.SCENES.setdefault("online", game.SCENES["arena"])
    game.main()


if __name__ == "__main__":
    main()
