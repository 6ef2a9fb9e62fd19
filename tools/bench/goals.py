"""Judges one tree's figures against their goals."""

import statistics

from tools.bench.measures import OVER_PYGAME, Measure
from tools.bench.runner import Samples
from tools.report import Report


def judge(measure: Measure, game: Samples, baseline: Samples, report: Report) -> None:
    ours = values = game[measure.figure]
    beside = ""
    if measure.unit == OVER_PYGAME:
        theirs = baseline[measure.figure]
        values = [a / b for a, b in zip(ours, theirs, strict=True)]
        beside = f"; {statistics.median(ours):.1f} against {statistics.median(theirs):.1f}"
    elif milliseconds := game.get(f"{measure.figure} ms"):
        beside = f"; {statistics.median(milliseconds):.1f} ms"
    title, figure = f"{measure.title}, {measure.unit}", spread(values) + beside
    if measure.most is None:
        report.check(title, figure, "", None)
    else:
        met = statistics.median(values) <= measure.most
        report.check(title, figure, f"at most {measure.most}", met)


def spread(values: list[float]) -> str:
    return "{:.4g} ({:.4g} to {:.4g})".format(
        *(round(pick(values), 2) for pick in (statistics.median, min, max))
    )
