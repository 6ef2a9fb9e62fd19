"""Can every level be won, and well? Do they get harder? The autopilot plays the campaign."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise
from random import Random
from statistics import median
from typing import NamedTuple

from eatgrow.host.host import Host
from eatgrow.levels.files import campaign
from eatgrow.protocol.contests import CampaignLevel
from eatgrow.protocol.spec import RoundSpec
from eatgrow.rules.levels.level import LEVELS_PER_CHAPTER
from eatgrow.ui.text.level_text import CHAPTERS
from tools.autopilots.lazy import LAZY
from tools.autopilots.levels import LevelPilot
from tools.autopilots.pilot import Pilot, fly
from tools.playtest.arena import MAX_LAZY_WINS
from tools.playtest.arena_rounds import AUTOPILOT, IDLE
from tools.report import Report, in_parallel

FULL_RUN = 10  # rounds a level; fewer cannot judge stars or win rates
MAX_TRIES = 80  # for a level that has yet to give three stars
TRIES_AT_ONCE = 4
GENTLE_LEVELS = 2
MIN_WIN_SHARE = 1 / 3  # so far below the usual share that one round a level can judge it
MIN_FIRST_CHAPTER_SHARE = 2 / 3


class Job(NamedTuple):
    level: str
    seed: str
    pilot: str = AUTOPILOT


class Result(NamedTuple):
    stars: int  # 0 for a loss
    seconds: float


Results = dict[str, list[Result]]  # by level


def play(job: Job) -> Result:
    contest = CampaignLevel(job.level, campaign()[job.level])
    host = Host.start(RoundSpec(contest, Random(job.seed).getrandbits(64)))
    pilots: list[Pilot] = []
    if job.pilot != IDLE:
        pilot = LevelPilot if job.pilot == AUTOPILOT else LAZY[job.pilot]
        pilots.append(pilot(host, Random(f"{job.seed} hand")))
    while not host.over:
        fly(host, pilots)
    outcome = host.outcome(0)
    return Result(outcome.stars, outcome.seconds)


def play_all(seed: int, levels: Iterable[str], numbers: range, pilot: str = AUTOPILOT) -> Results:
    jobs = [Job(level, f"{seed} {level} {number}", pilot) for level in levels for number in numbers]
    outcomes = defaultdict(list)
    for job, outcome in zip(jobs, in_parallel(play, jobs), strict=True):
        outcomes[job.level].append(outcome)
    return outcomes


def playtest(seed: int, rounds: int, report: Report) -> None:
    full = rounds >= FULL_RUN
    measured = play_all(seed, campaign(), range(rounds))
    if full and not all(_falls(*pair) for pair in pairwise(_by_chapter(measured))):
        # Chance alone can swap two chapters in so few rounds. All rounds count, old and new.
        for level, outcomes in play_all(seed, campaign(), range(rounds, 2 * rounds)).items():
            measured[level] += outcomes
        rounds *= 2
    idle = play_all(seed, campaign(), range(max(1, rounds // FULL_RUN)), IDLE)
    tries = _try_for_three_stars(seed, measured, rounds) if full else measured

    for level, outcomes in measured.items():
        _check_level(level, outcomes, tries[level], report, full)
    _check_win_rates(measured, report, full)
    idle_rounds = [outcome for outcomes in idle.values() for outcome in outcomes]
    measure = f"wins of a player who never moves, in {len(idle_rounds)} rounds"
    report.check(measure, _wins(idle_rounds), "none", _wins(idle_rounds) == 0)
    for pilot in LAZY:
        _check_lazy(pilot, play_all(seed, campaign(), range(rounds), pilot), report, full)


def _check_lazy(pilot: str, results: Results, report: Report, judged: bool) -> None:
    """The first levels are meant to be won by a player who has only just learnt to steer."""
    parked = pilot == "parked"
    counted = dict(list(results.items())[0 if parked else GENTLE_LEVELS :])
    rounds = [outcome for outcomes in counted.values() for outcome in outcomes]
    won = ", ".join(level[:2] for level, outcomes in counted.items() if _wins(outcomes))
    measure = f"{pilot} pilot wins" + (f", in levels {won}" if won else "")
    if parked:
        report.check(measure, _share(rounds), "none", _wins(rounds) == 0)
    else:
        met = _rate(rounds) <= MAX_LAZY_WINS if judged else None
        report.check(measure, _share(rounds), f"at most 5% after level {GENTLE_LEVELS}", met)


def _try_for_three_stars(seed: int, measured: Results, rounds: int) -> Results:
    """The measured rounds and further tries, which stay out of the win rates."""
    tries = {level: list(outcomes) for level, outcomes in measured.items()}
    for first in range(rounds, MAX_TRIES, TRIES_AT_ONCE):
        wanting = [level for level, outcomes in tries.items() if _first_try(outcomes) is None]
        numbers = range(first, min(first + TRIES_AT_ONCE, MAX_TRIES))
        for level, outcomes in play_all(seed, wanting, numbers).items():
            tries[level] += outcomes
    return tries


def _check_level(
    level: str, measured: list[Result], tries: list[Result], report: Report, judged: bool
) -> None:
    times = [outcome.seconds for outcome in measured if outcome.stars]
    measure = f"{level}: wins {len(times)}/{len(measured)}"
    if times:
        measure += f", typically in {median(times):.0f} s"
    first = _first_try(tries)
    figure = f"on try {first}" if first else f"best {max(outcome.stars for outcome in tries)}"
    met = first is not None if judged else None
    report.check(measure, figure, f"a three-star win within {MAX_TRIES} tries", met)


def _check_win_rates(measured: Results, report: Report, judged: bool) -> None:
    chapters = _by_chapter(measured)
    for measure, outcomes, least in [
        ("all levels", [outcome for each in chapters for outcome in each], MIN_WIN_SHARE),
        (CHAPTERS[0], chapters[0], MIN_FIRST_CHAPTER_SHARE),
    ]:
        met = _rate(outcomes) >= least
        report.check(f"autopilot wins in {measure}", _share(outcomes), f"at least {least:.0%}", met)
    for title, (before, outcomes) in zip(CHAPTERS[1:], pairwise(chapters), strict=True):
        falls = _falls(before, outcomes) if judged else None
        target = f"under the chapter before, {_rate(before):.0%}"
        report.check(f"autopilot wins in {title}", _share(outcomes), target, falls)


def _by_chapter(measured: Results) -> list[list[Result]]:
    levels = list(measured.values())
    return [
        [outcome for outcomes in levels[first : first + LEVELS_PER_CHAPTER] for outcome in outcomes]
        for first in range(0, len(CHAPTERS) * LEVELS_PER_CHAPTER, LEVELS_PER_CHAPTER)
    ]


def _falls(before: list[Result], after: list[Result]) -> bool:
    return _rate(after) < _rate(before)


def _first_try(outcomes: list[Result]) -> int | None:
    """The number of the first round with three stars."""
    return next((number for number, each in enumerate(outcomes, 1) if each.stars == 3), None)


def _wins(outcomes: list[Result]) -> int:
    return sum(outcome.stars > 0 for outcome in outcomes)


def _rate(outcomes: list[Result]) -> float:
    return _wins(outcomes) / len(outcomes)


def _share(outcomes: list[Result]) -> str:
    return f"{_wins(outcomes)}/{len(outcomes)} = {_rate(outcomes):.0%}"
