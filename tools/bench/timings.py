"""Sums up the timed frames of a scene. The harness lends this file to every revision."""

import math
import statistics
from collections.abc import Sequence


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[math.ceil(share * len(values)) - 1]


class Timings:
    """The frames come in batches, such as one for each boss. The dearest has the slowest median."""

    def __init__(self, _game: object = None) -> None:
        """An older revision passes its game."""
        self.batches: list[Sequence[float]] = []

    def add(self, times: Sequence[float]) -> None:
        self.batches.append(times)

    def figures(self, prefix: str = "") -> dict[str, float]:
        every = [each for batch in self.batches for each in batch]
        dearest = max(self.batches, key=statistics.median)
        return _figures(every, prefix) | _figures(dearest, f"{prefix}dearest ")


def _figures(times: Sequence[float], prefix: str) -> dict[str, float]:
    """A frame that the harness has timed also knows its CPU time."""
    cpu = [getattr(each, "cpu", each) for each in times]
    return {
        f"{prefix}{name}{unit}": percentile(values, share)
        for name, share in (("median", 0.5), ("p99", 0.99), ("worst", 1))
        for unit, values in (("", times), (" cpu", cpu))
    }
