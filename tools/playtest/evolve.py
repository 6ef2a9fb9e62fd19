"""Is a run of Evolve hard but fair, never dull, and open to more than one build?"""

from collections import Counter
from functools import partial
from itertools import combinations, cycle
from random import Random
from statistics import fmean, median
from typing import NamedTuple

from eatgrow.host.host import Host
from eatgrow.protocol.commands import Choose
from eatgrow.protocol.contests import Evolve
from eatgrow.protocol.spec import RoundSpec
from eatgrow.rules.arena.beasts import threat_to
from eatgrow.rules.arena.eating import Threat
from eatgrow.rules.evolve.genome import MUTATIONS, pool_after
from eatgrow.rules.evolve.journey import offer_to
from eatgrow.rules.evolve.run import journey_of
from eatgrow.rules.evolve.scales import SCALES
from eatgrow.rules.geometry import gap
from eatgrow.rules.tempo import ARENA
from tools.autopilots.evolve import STYLES, EvolvePilot
from tools.autopilots.lazy import LAZY
from tools.autopilots.pilot import fly
from tools.report import Report, in_parallel, share

FULL_RUN = 60  # runs of the autopilot; each lazy pilot makes half as many
FINISHES, MIN_FIRST_SCALES = (0.15, 0.5), 0.85
MINUTES = (10, 15)
MAX_IN_COMMON = 2  # of six mutations, between builds that are clearly different
MIN_BUILDS = 3
LONGEST_LULL = 10  # seconds
LOOK_EVERY = ARENA.steps(0.5)


class Job(NamedTuple):
    pilot: str  # a style, or a lazy pilot
    seed: str
    pool: tuple[str, ...]
    tier: int = 0


class Run(NamedTuple):
    won: bool
    guardians: int
    seconds: float
    build: frozenset[str]
    lull: float  # the longest time with no creature in view to eat or flee
    killer: str


def play(job: Job) -> Run:
    contest, rng = Evolve(job.tier, job.seed, job.pool), Random(f"{job.seed} hand")
    host = Host.start(RoundSpec(contest, contest.fixed_seed))
    pilot = EvolvePilot(host, rng, STYLES.get(job.pilot, ()))
    pilots = [LAZY[job.pilot](host, rng) if job.pilot in LAZY else pilot]
    world, player, busy_at, lull = host.world, host.world.sole_player, 0, 0
    while not host.over:
        if offer := offer_to(journey_of(world), 0):
            host.command(0, Choose(pilot.choose(offer)))
        fly(host, pilots)
        if world.age % LOOK_EVERY == 0 and player.cells:
            matter = (
                each
                for each in world.beasts
                if threat_to(each, min(player.cells, key=partial(gap, each))) is not Threat.NEUTRAL
            )
            if any(map(pilot.sees, matter)):
                busy_at = world.age
            lull = max(lull, world.age - busy_at)
    outcome = host.outcome(0)
    killer = outcome.death.eater.beast if outcome.death else ""
    guardians = outcome.stats["guardians"]
    return Run(
        outcome.won,
        guardians,
        outcome.seconds,
        frozenset(player.mutations),
        lull / ARENA.rate,
        killer,
    )


def playtest(seed: int, rounds: int, report: Report) -> None:
    """Every other run has only a newcomer's mutations to choose from."""
    full, styles, pools = (
        rounds >= FULL_RUN,
        cycle(STYLES),
        cycle((pool_after(0), tuple(MUTATIONS))),
    )
    runs = in_parallel(
        play, [Job(next(styles), f"{seed} {n}", next(pools)) for n in range(rounds)], "run"
    )
    _check_difficulty(runs, report, full)
    _check_builds([run.build for run in runs if run.won], report, full)
    lull = max(run.lull for run in runs)
    report.check(
        "longest with no creature to eat or flee",
        f"{lull} s",
        f"under {LONGEST_LULL} s",
        lull < LONGEST_LULL,
    )
    for pilot in LAZY:
        jobs = [
            Job(pilot, f"{seed} {pilot} {n}", tuple(MUTATIONS)) for n in range(max(1, rounds // 2))
        ]
        passed = Counter(run.guardians for run in in_parallel(play, jobs, "run"))
        measure = f"{pilot} pilot passes scale 2 (scale 1: {len(jobs) - passed[0]}/{len(jobs)})"
        report.check(measure, len(jobs) - passed[0] - passed[1], "never", max(passed) < 2)


def _check_difficulty(runs: list[Run], report: Report, judged: bool) -> None:
    wins, firsts = [run.won for run in runs], [run.guardians > 0 for run in runs]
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
    ends = Counter(f"{SCALES[run.guardians][0].key}: {run.killer}" for run in runs if not run.won)
    print("       ended by", ", ".join(f"{end} {count}" for end, count in ends.most_common()))


def _check_builds(builds: list[frozenset[str]], report: Report, judged: bool) -> None:
    different = next(
        (
            group
            for group in combinations(builds, MIN_BUILDS)
            if all(len(a & b) <= MAX_IN_COMMON for a, b in combinations(group, 2))
        ),
        (),
    )
    target = f"{MIN_BUILDS}, with at most {MAX_IN_COMMON} mutations in common"
    report.check(
        "different builds that finish", len(different), target, bool(different) if judged else None
    )
    for build in different:
        print("      ", ", ".join(sorted(build)))
    needed = ", ".join(sorted(frozenset.intersection(*builds))) if builds else "?"
    report.check(
        "mutations that every finish has", needed or "none", "none", not needed if judged else None
    )
