"""Runs the scenes of online play, and judges each figure against its target."""

import math
import os
import statistics
from collections.abc import Callable, Sequence
from typing import NamedTuple
from unittest.mock import patch

from tools.bench.online.crowd import measure_crowd
from tools.bench.online.parts import WITHOUT, taken_away
from tools.bench.online.places import Places, measure_places
from tools.bench.online.presses import measure_presses
from tools.bench.online.rounds import measure_rounds
from tools.bench.online.steering import measure_steering
from tools.bench.runner import SceneFailed
from tools.network.lab import BAD_LINK, NoNamespaces
from tools.report import Report

LEAST_ON_TIME = 0.97


class Length(NamedTuple):
    turns: int
    round_seconds: float
    crowd_seconds: float
    presses: int
    simulated_rounds: int


FULL, SHORT = Length(24, 175, 60, 1000, 60), Length(8, 30, 15, 300, 2)


def steering(report: Report, length: Length) -> None:
    online, solo = map(max, measure_steering(BAD_LINK, length.turns))
    title = f"steering to turning, frames: the worst of {length.turns}"
    report.check(title, f"{online}; solo {solo}", "at most 2, as solo", online <= min(2, solo))


def presses(report: Report, length: Length) -> None:
    made, lost, doubled, wrongly_shown, on_time = measure_presses(BAD_LINK, length.presses)
    _check_pace(report, "the pressing clients'", on_time)
    title = f"of {made} splits and ejects"
    report.check(f"{title}: lost, doubled", f"{lost}, {doubled}", "none", lost == doubled == 0)
    report.check(f"{title}: not shown once", wrongly_shown, "none", wrongly_shown == 0)


def rounds(report: Report, length: Length) -> None:
    minutes, jumps, freezes, payloads, on_time = measure_rounds(BAD_LINK, length.round_seconds)
    _check_pace(report, "the autopilots'", on_time)
    of = f"a minute, in {minutes:.0f} minutes"
    report.check(f"own cell jumps, {of}", f"{jumps:.2f}", "under 1", jumps < 1)
    report.check(f"others stand still, {of}", f"{freezes:.2f}", "under 2", freezes < 2)
    for name, world in (("Arena", "large"), ("Huge", "huge")):
        mean, most = statistics.mean(payloads[world]), max(payloads[world])
        title = f"payload in {name}, kB/s: the mean, the most"
        report.check(title, f"{mean:.1f}, {most:.1f}", "at most 8", most <= 8)


def crowd(report: Report, length: Length) -> None:
    server, bots_alone, payload, on_time = measure_crowd(BAD_LINK, length.crowd_seconds)
    _check_pace(report, "the full server's", on_time)
    ratio = server / bots_alone
    figure = f"{ratio:.1f}; {server:.1%} against {bots_alone:.1%}"
    report.check("a server's CPU with 64 people, over bots alone", figure, "at most 8", ratio <= 8)
    title = "payload in that crowd, kB/s: the mean"
    report.check(title, f"{payload:.1f}", "at most 8", payload <= 8)


def places(report: Report, length: Length) -> None:
    """Whoever is eaten just before the end comes last, so a steadier figure is given too."""
    played = measure_places(BAD_LINK, length.simulated_rounds)
    lost, figure = _places_lost([seconds[-1] for seconds in played])
    title = f"places lost at the end of {len(played)} rounds"
    report.check(title, figure, "within 2", abs(lost) <= 2 if length is FULL else None)
    _, figure = _places_lost([_mean(seconds[-60:]) for seconds in played])
    report.check("places lost over their last minute", figure, "", None)


def _places_lost(rounds: list[Places]) -> tuple[float, str]:
    remote, local = _mean(rounds)
    error = statistics.stdev(each.remote - each.local for each in rounds) / math.sqrt(len(rounds))
    return remote - local, f"{remote - local:.1f} ± {error:.1f}; {remote:.1f} against {local:.1f}"


def _mean(places: list[Places]) -> Places:
    return Places(*map(statistics.fmean, zip(*places, strict=True)))


def _check_pace(report: Report, whose: str, on_time: float) -> None:
    """Steps that were late or skipped spoil a scene's figures, which may then look too good."""
    if on_time < LEAST_ON_TIME:
        advice = f"{LEAST_ON_TIME:.0%}; is this computer busy?"
        report.check(f"{whose} steps that were on time", f"{on_time:.0%}", advice, False)


SCENES: dict[str, Callable[[Report, Length], None]] = {
    each.__name__: each for each in (steering, presses, rounds, crowd, places)
}


def bench_online(scenes: Sequence[str] | None, short: bool, without: str | None) -> int:
    report = Report()
    with patch.dict(os.environ, {WITHOUT: without or ""}), taken_away():
        try:
            for name in scenes or SCENES:
                SCENES[name](report, SHORT if short else FULL)
        except NoNamespaces as problem:
            raise SceneFailed(str(problem)) from None
    return report.exit_status()
