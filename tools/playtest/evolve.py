"""Is Evolve hard but fair on every route, open to many builds, and worth a tenth run?"""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations, cycle, pairwise, product
from statistics import fmean, median

from eatgrow.protocol.contests import Evolve
from eatgrow.rules.evolve.genome import BODIES, FUSIONS, PLAIN_MUTATIONS, pool_of
from eatgrow.rules.evolve.scales import HABITATS, SCALES, TIERS
from tools.autopilots.evolve import STYLES
from tools.autopilots.lazy import LAZY
from tools.playtest.evolve_runs import (
    NEWCOMER,
    Job,
    Run,
    play,
    play_career,
    play_until_finished,
)
from tools.report import Report, in_parallel, share

FULL_RUN = 96  # runs of the autopilot on Easy; the other measures take a share of this
ROUTES = list(product(*([habitat.key for habitat in scale] for scale in SCALES)))
POOLS = pool_of(0), tuple(PLAIN_MUTATIONS)  # a newcomer's mutations, and all of them
FINISHES, MIN_FIRST_SCALES = (0.15, 0.5), 0.85
MINUTES = (10, 15)
MAX_IN_COMMON = 2  # between builds that are clearly different
MIN_BUILDS = 3
MAX_SHARE = 0.6  # of the finishes for which something was a choice
FUSIONS_SOUGHT = 3  # in one run, whose six slots hold their parts
LONGEST_LULL, SAFE_OPENING = 10, 40  # seconds


def playtest(seed: int, rounds: int, report: Report) -> None:
    """A short playtest plays Easy alone, and judges no rates."""
    full = rounds >= FULL_RUN
    easy = in_parallel(play, _jobs(f"{seed}", rounds), "run")
    _check_difficulty(easy, report, full)
    _check_lazy_pilots(seed, max(1, rounds // 4), report)
    _check_opening(seed, max(1, rounds // 4), report)
    if full:
        _check_routes(easy, report)
        others = _check_tiers(seed, easy, report) + _check_bodies(seed, rounds // 6, report)
        finishes = [run for run in easy + others if run.won]
        _check_builds([run.build for run in easy if run.won], report)
        _check_favourites(finishes + _seek_rare_fusions(seed, rounds // 2, finishes), report)
        for news in in_parallel(play_career, [f"{seed} {n}" for n in range(2)], "career"):
            figure = " ".join(map(str, news))
            report.check("new things met, run by run", figure, "some in each", all(news))


def _jobs(seed: str, count: int, tier: int = 0, body: str = "") -> list[Job]:
    """Deals out the routes, the styles and the pools evenly."""
    styles = list(STYLES)
    return [
        Job(
            styles[n % len(styles)],
            Evolve(tier, f"{seed} {n}", POOLS[n // len(ROUTES) % len(POOLS)], (body,)),
            ROUTES[n % len(ROUTES)],
        )
        for n in range(count)
    ]


def _check_difficulty(runs: list[Run], report: Report, judged: bool) -> None:
    wins, firsts = [run.won for run in runs], [bool(run.passed) for run in runs]
    met = FINISHES[0] <= fmean(wins) <= FINISHES[1]
    report.check("autopilot finishes", share(wins), "15 to 50%", met if judged else None)
    met = fmean(firsts) >= MIN_FIRST_SCALES
    report.check(
        "and passes the first scale", share(firsts), "at least 85%", met if judged else None
    )
    minutes = median([run.seconds / 60 for run in runs if run.won] or [0])
    met = MINUTES[0] <= minutes <= MINUTES[1]
    report.check(
        "a whole run takes, typically", f"{minutes:.1f} min", "10 to 15", met if judged else None
    )
    lull = max(run.lull for run in runs)
    measure = "longest with no creature to eat or flee"
    report.check(measure, f"{lull} s", f"under {LONGEST_LULL} s", lull < LONGEST_LULL)
    ends = Counter(f"{run.route[-1]}: {run.killer}" for run in runs if not run.won)
    print("       ended by", ", ".join(f"{end} {count}" for end, count in ends.most_common()))


def _check_routes(runs: list[Run], report: Report) -> None:
    """A route's figures come from its habitats', as each habitat has far more runs than a route."""
    passes, seconds = {}, {}
    for key in HABITATS:
        visits = [(run, run.route.index(key)) for run in runs if key in run.route]
        times = [run.passed[scale] for run, scale in visits if scale < len(run.passed)]
        passes[key], seconds[key] = len(times) / max(1, len(visits)), median(times or [0])
        print(f"       {key} is passed in {len(times)} of {len(visits)}, in {seconds[key]:.0f} s")
    for route in ROUTES:
        finishes = math.prod(passes[key] for key in route)
        minutes = sum(seconds[key] for key in route) / 60
        finished = sum(run.won and run.route == route for run in runs)
        report.check(
            f"{', '.join(route[1:-1])} (finished {finished} times)",
            f"{finishes:.0%} in {minutes:.1f} min",
            "15 to 50% in 10 to 15, and finished",
            FINISHES[0] <= finishes <= FINISHES[1]
            and MINUTES[0] <= minutes <= MINUTES[1]
            and finished > 0,
        )


def _check_tiers(seed: int, easy: list[Run], report: Report) -> list[Run]:
    tiers = [easy]
    for number in range(1, len(TIERS)):
        tiers.append(in_parallel(play, _jobs(f"{seed} t{number}", len(easy) // 2, number), "run"))
    for tier, (easier, runs) in zip(TIERS[1:], pairwise(tiers), strict=True):
        wins, beaten = [run.won for run in runs], _guardians(runs)
        met = 0 < fmean(wins) < fmean(run.won for run in easier)
        report.check(f"finishes on {tier.difficulty}", share(wins), "some, but fewer", met)
        target = f"under {_guardians(easier):.1f}"
        report.check("and beats guardians", f"{beaten:.1f}", target, beaten < _guardians(easier))
    return [run for runs in tiers[1:] for run in runs]


def _guardians(runs: list[Run]) -> float:
    return fmean(len(run.passed) for run in runs)


def _check_bodies(seed: int, tries: int, report: Report) -> list[Run]:
    jobs = [_jobs(f"{seed} {body}", tries, body=body) for body in BODIES]
    results = in_parallel(play_until_finished, jobs, "body")
    for body, runs in zip(BODIES, results, strict=True):
        figure = f"in run {len(runs)}" if runs[-1].won else "never"
        report.check(f"the {body} body finishes", figure, f"within {tries} runs", runs[-1].won)
    return [run for runs in results for run in runs]


def _check_builds(builds: list[frozenset[str]], report: Report) -> None:
    powers = [
        frozenset(part for key in build for part in FUSIONS.get(key, (key,))) for build in builds
    ]
    different = next(
        (
            group
            for group in combinations(powers, MIN_BUILDS)
            if all(len(a & b) <= MAX_IN_COMMON for a, b in combinations(group, 2))
        ),
        (),
    )
    target = f"{MIN_BUILDS}, with at most {MAX_IN_COMMON} mutations in common"
    report.check("different builds that finish", len(different), target, bool(different))
    for build in different:
        print("      ", ", ".join(sorted(build)))
    needed = ", ".join(sorted(frozenset.intersection(*powers))) if powers else "?"
    report.check("mutations that every finish has", needed or "none", "none", not needed)


def _seek_rare_fusions(seed: int, count: int, finishes: Sequence[Run]) -> list[Run]:
    """Returns the finishes of further runs, which go for the parts of the least offered fusions.

    A share of two or three finishes says little. The fusion itself is still the pilot's choice.
    """
    by_rarity = sorted(FUSIONS, key=lambda key: sum(key in run.offered for run in finishes))
    sought = cycle(combinations(by_rarity[: len(by_rarity) // 2], FUSIONS_SOUGHT))
    jobs = [
        job._replace(
            contest=replace(job.contest, pool=POOLS[-1]),
            curious_about={part for key in next(sought) for part in FUSIONS[key]},
        )
        for job in _jobs(f"{seed} seek", count)
    ]
    return [run for run in in_parallel(play, jobs, "run") if run.won]


def _check_favourites(finishes: Sequence[Run], report: Report) -> None:
    forks = [habitat.key for scale in SCALES if len(scale) > 1 for habitat in scale]
    for key in (*forks, *FUSIONS):
        taken = [key in {*run.route, *run.build} for run in finishes if key in run.offered]
        figure = share(taken) if taken else "never offered"
        met = fmean(taken) <= MAX_SHARE if taken else None
        report.check(f"finishes with {key}, where it was a choice", figure, "at most 60%", met)


def _check_lazy_pilots(seed: int, rounds: int, report: Report) -> None:
    for pilot in LAZY:
        jobs = [job._replace(pilot=pilot) for job in _jobs(f"{seed} {pilot}", rounds)]
        passed = Counter(len(run.passed) for run in in_parallel(play, jobs, "run"))
        measure = f"{pilot} pilot passes scale 2 (scale 1: {len(jobs) - passed[0]}/{len(jobs)})"
        report.check(measure, len(jobs) - passed[0] - passed[1], "never", max(passed) < 2)


def _check_opening(seed: int, rounds: int, report: Report) -> None:
    jobs = [Job(NEWCOMER, Evolve(0, f"{seed} new {n}", gentle=True)) for n in range(rounds)]
    lives = [run.seconds for run in in_parallel(play, jobs, "run")]
    report.check(
        f"a wandering newcomer's shortest run (median {median(lives):.0f} s)",
        f"{min(lives):.0f} s",
        f"over {SAFE_OPENING} s",
        min(lives) > SAFE_OPENING,
    )
