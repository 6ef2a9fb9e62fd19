"""Judges this tree's figures beside another revision's, and measures the doubtful ones again."""

import math
import statistics
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tools.bench.measures import OVER_PYGAME, Measure
from tools.bench.runner import Samples

MAX_PASSES = 5  # over a scene that still has a figure past its budget


@dataclass(frozen=True)
class Comparison:
    """One figure in both trees. Values at the same index were measured side by side."""

    measure: Measure
    ours: list[float]
    theirs: list[float]  # empty if the other revision was not measured

    @property
    def ratios(self) -> list[float]:
        pairs = zip(self.ours, self.theirs, strict=True) if self.theirs else ()
        return [1 if a == b else a / b if b else math.inf for a, b in pairs]

    @property
    def budgets(self) -> dict[str, bool]:
        """Each budget that can be judged, in words, and whether it is kept."""
        most, most_ratio, kept = self.measure.most, self.measure.most_ratio, {}
        if most is not None:
            kept[f"{most:g}"] = statistics.median(self.ours) <= most
        if most_ratio is not None and self.theirs:
            ratio = statistics.median(self.ratios)
            low, high = ratio <= most_ratio, ratio >= 1 / most_ratio
            sides = {"lower": low, "higher": high, "same": low and high}
            kept[f"{most_ratio:g}x"] = sides[self.measure.better]
        return kept

    @property
    def missed(self) -> bool:
        return not all(self.budgets.values())

    def row(self) -> str:
        verdict = "MISS" if self.missed else "ok" if self.budgets else "-"
        title = f"{self.measure.title}, {self.measure.unit}"
        beside, runs = "", self.ratios or self.ours
        if self.theirs:
            beside = f"{statistics.median(self.theirs):10.2f}{statistics.median(self.ratios):8.3f}"
        spread = f"{min(runs):.3f} to {max(runs):.3f} in {len(runs)} runs"
        return (
            f"{verdict:5}{title:52}{statistics.median(self.ours):10.2f}{beside:18}"
            f"{', '.join(self.budgets):>8}   {spread if len(runs) > 1 else 'one run'}"
        )


def compare(
    measure: Measure, ours: Samples, theirs: Samples, baseline: Samples
) -> list[Comparison]:
    """Return a figure's rows of the table."""

    def row(shown: Measure, figure: str) -> Comparison:
        return Comparison(shown, ours[figure], theirs.get(figure, []))

    figure, unjudged = measure.figure, measure._replace(most=None, most_ratio=None)
    if measure.unit == OVER_PYGAME:
        mine, other = (
            [a / b for a, b in zip(side.get(figure, []), baseline[figure], strict=False)]
            for side in (ours, theirs)
        )
        own_unit = unjudged._replace(unit="%" if figure.endswith("cpu") else "ms")
        return [Comparison(measure, mine, other), row(own_unit, figure)]
    # Stray waits would decide the slowest frames, and with OpenGL the waits are the driver's.
    if f"{figure} cpu" in ours and (not figure.endswith("median") or measure.scene.endswith("4k")):
        return [row(measure._replace(unit="CPU ms"), f"{figure} cpu"), row(unjudged, figure)]
    return [row(measure, figure)]


def measure_until_sure(
    scenes: Sequence[str],
    measure: Callable[[str], None],
    results: Callable[[], list[Comparison]],
    seconds: float,
    clock: Callable[[], float] = time.monotonic,
) -> list[Comparison]:
    """Measure every scene, then again those that missed, while they fit in the seconds given.

    No run is thrown away: the verdict is on the median of them all.
    """
    deadline, cost = clock() + seconds, dict[str, float]()
    for _ in range(MAX_PASSES):
        for scene in scenes:
            start = clock()
            if scene not in cost or start + cost[scene] <= deadline:
                measure(scene)
                cost[scene] = clock() - start
        scenes = list(dict.fromkeys(each.measure.scene for each in results() if each.missed))
    return results()


def print_table(comparisons: Sequence[Comparison], revision: str) -> int:
    """Return the exit status."""
    print(f"{'':57}{'this tree':>10}{revision[:9]:>10}{'ratio':>8}{'budget':>8}")
    for comparison in comparisons:
        print(comparison.row())
    missed = sum(each.missed for each in comparisons)
    print(f"figures past their budget: {missed or 'none'}")
    return 1 if missed else 0
