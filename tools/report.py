"""Runs many jobs at once, and judges figures against targets."""

import argparse
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)


def in_parallel(
    play: Callable[[Job], Result], jobs: Sequence[Job], noun: str = "round"
) -> list[Result]:
    results = []
    with ProcessPoolExecutor() as pool:
        for result in pool.map(play, jobs):
            results.append(result)
            if sys.stderr.isatty() or len(results) % max(1, len(jobs) // 10) == 0:
                end = "\r" if sys.stderr.isatty() else "\n"
                print(f"{noun} {len(results)} of {len(jobs)}", end=end, file=sys.stderr, flush=True)
    return results


def share(hits: Sequence[bool]) -> str:
    return f"{sum(hits)}/{len(hits)} = {sum(hits) / len(hits):.0%}"


class Report:
    def __init__(self) -> None:
        self.misses = 0

    def check(self, measure: str, figure: object, target: str, met: bool | None) -> None:
        """`met` is None for a figure that this run is too short to judge."""
        verdict = {True: "ok", False: "MISS", None: "-"}[met]
        print(f"{verdict:5}{measure:50}{figure!s:>24}   {target}", flush=True)
        self.misses += met is False

    def exit_status(self) -> int:
        print(f"{self.misses} targets missed" if self.misses else "every judged target is met")
        return 1 if self.misses else 0
