"""Judges this tree's figures against another revision's, and measures the doubtful ones again."""

import math
import statistics
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tools.bench.measures import OVER_PYGAME, Measure
from tools.bench.runner import Samples

TOLERANCE = 1.05
MAX_PASSES = 5  # over a scene that still has a figure past the tolerance


@dataclass(frozen=True)
class Comparison:
    """One figure in both trees. Values at the same index were measured side by side."""

    measure: Measure
    unit: str
    ours: list[float]
    theirs: list[float]
    judged: bool

    @property
    def ratios(self) -> list[float]:
        pairs = zip(self.ours, self.theirs, strict=True)
        return [1 if a == b else a / b if b else math.inf for a, b in pairs]

    @property
    def worse(self) -> bool:
        if not self.judged:
            return False
        ratio = statistics.median(self.ratios)
        rose, fell = ratio > TOLERANCE, ratio < 1 / TOLERANCE
        return {"lower": rose, "higher": fell, "same": rose or fell}[self.measure.better]

    def row(self) -> str:
        verdict = "WORSE" if self.worse else "ok" if self.judged else "-"
        title = f"{self.measure.title}, {self.unit}"
        start = f"{verdict:6}{title:46}{statistics.median(self.ours):10.2f}"
        if not self.theirs:
            return f"{start}{'none':>10}"
        ratios = self.ratios
        runs = f"{min(ratios):.3f} to {max(ratios):.3f} in {len(ratios)} runs"
        return (
            f"{start}{statistics.median(self.theirs):10.2f}{statistics.median(ratios):8.3f}"
            f"   {runs if len(ratios) > 1 else 'one run'}"
        )


def compare(
    measure: Measure, ours: Samples, theirs: Samples, baseline: Samples
) -> list[Comparison]:
    """Return a figure's rows of the table."""

    def row(figure: str, unit: str, divisor: float = 1, judged: bool = True) -> Comparison:
        mine, other = ([v / divisor for v in side.get(figure, [])] for side in (ours, theirs))
        return Comparison(measure, unit, mine, other, judged and bool(other))

    figure, unit = measure.figure, measure.unit
    if unit == OVER_PYGAME:
        return [row(figure, unit, statistics.median(baseline[figure]))]
    if f"{figure} ms" in ours:  # in empty frames, a slower empty frame would flatter the rest
        figure, unit = f"{figure} ms", "ms"
    if f"{measure.figure} cpu" in ours:  # stray waits would decide the slowest frames
        return [row(f"{measure.figure} cpu", "CPU ms"), row(figure, unit, judged=False)]
    return [row(figure, unit)]


def measure_until_sure(
    scenes: Sequence[str],
    measure: Callable[[str], None],
    results: Callable[[], list[Comparison]],
    seconds: float,
    clock: Callable[[], float] = time.monotonic,
) -> list[Comparison]:
    """Measure every scene, then again those that look worse, while they fit in the seconds given.

    No run is thrown away: the verdict is on the median of them all.
    """
    deadline, cost = clock() + seconds, dict[str, float]()
    for _ in range(MAX_PASSES):
        for scene in scenes:
            start = clock()
            if scene not in cost or start + cost[scene] <= deadline:
                measure(scene)
                cost[scene] = clock() - start
        scenes = list(dict.fromkeys(each.measure.scene for each in results() if each.worse))
    return results()


def print_table(comparisons: Sequence[Comparison], revision: str) -> int:
    """Return the exit status."""
    print(f"{'':52}{'this tree':>10}{revision[:9]:>10}{'ratio':>8}")
    for comparison in comparisons:
        print(comparison.row())
    worse = sum(each.worse for each in comparisons)
    print(f"figures over {TOLERANCE - 1:.0%} worse than in {revision}: {worse or 'none'}")
    return 1 if worse else 0
