"""Plays runs of Evolve, and notes what the playtest judges."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from eatgrow.host.host import Host
from eatgrow.profile.progress.contests import evolve_run
from eatgrow.protocol.commands import Choose
from eatgrow.protocol.contests import Evolve
from eatgrow.protocol.spec import RoundSpec
from eatgrow.rules.arena.beasts import threat_to
from eatgrow.rules.arena.eating import Threat
from eatgrow.rules.evolve.field_guide import met_in
from eatgrow.rules.evolve.genome import MUTATIONS
from eatgrow.rules.evolve.journey import offer_to, route_of
from eatgrow.rules.evolve.novelty import SEEDS_DRAWN, left_in
from eatgrow.rules.evolve.run import journey_of
from eatgrow.rules.evolve.scales import SCALES
from eatgrow.rules.evolve.unlocks import bodies_for
from eatgrow.rules.geometry import gap
from eatgrow.rules.tempo import ARENA
from tools.autopilots.evolve import STYLES, EvolvePilot
from tools.autopilots.lazy import LAZY
from tools.autopilots.newcomer import Newcomer
from tools.autopilots.pilot import fly

LOOK_EVERY = ARENA.steps(0.5)
NEWCOMER = "newcomer"
OTHER_PILOTS = LAZY | {NEWCOMER: Newcomer}
CAREER_RUNS = 10


class Job(NamedTuple):
    pilot: str  # a style, or one of OTHER_PILOTS
    contest: Evolve
    route: Sequence[str] = ()  # the habitats that it chooses
    curious_about: Collection[str] = ()  # what it takes whenever it is offered


class Run(NamedTuple):
    won: bool
    route: tuple[str, ...]  # the habitats that it entered
    passed: tuple[int, ...]  # the seconds that each took, of those whose guardian it beat
    seconds: float
    build: frozenset[str] = frozenset()
    offered: frozenset[str] = frozenset()
    lull: float = 0  # the longest time with no creature in view to eat or flee
    killer: str = ""
    stats: Counter[str] = Counter()  # noqa: RUF012


def play(job: Job) -> Run:
    contest, rng = job.contest, Random(f"{job.contest.seed} hand")
    host = Host.start(RoundSpec(contest, contest.fixed_seed))
    pilot = EvolvePilot(host, rng, STYLES.get(job.pilot, ()), route=job.route)
    pilots = [OTHER_PILOTS[job.pilot](host, rng) if job.pilot in OTHER_PILOTS else pilot]
    world, player, busy_at, lull = host.world, host.world.sole_player, 0, 0
    journey, offered = journey_of(world), set[str]()
    while not host.over:
        if offer := offer_to(journey, player.id):
            offered.update(offer)
            untried = [key for key in offer if key in job.curious_about and key not in journey.met]
            host.command(player.id, Choose(pilot.choose(untried or offer)))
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
    outcome = host.outcome(player.id)
    return Run(
        outcome.won,
        tuple(habitat.key for habitat in route_of(journey)),
        tuple(chapter.seconds for chapter in journey.chapters),
        outcome.seconds,
        frozenset(player.mutations),
        frozenset(offered),
        lull / ARENA.rate,
        outcome.death.eater.beast if outcome.death else "time",
        outcome.stats,
    )


def play_until_finished(jobs: Sequence[Job]) -> list[Run]:
    runs: list[Run] = []
    for job in jobs:
        runs.append(play(job))
        if runs[-1].won:
            break
    return runs


def play_career(seed: str) -> list[int]:
    """Plays a new player's first runs, and returns how many new things each one met.

    The seeds and unlocks are the game's own. The player is curious: they take the route with more
    left to find, and any body or card that they have not tried.
    """
    rng, totals, news = Random(seed), Counter[str](), []
    for _ in range(CAREER_RUNS):
        met, seeds = met_in(totals), [f"{rng.getrandbits(24)}" for _ in range(SEEDS_DRAWN)]
        untried = tuple(body for body in bodies_for(totals) if body not in met)
        contest = evolve_run(totals, 0, untried[:1], seeds)
        forks = (rng.sample(scale, len(scale)) for scale in SCALES)
        route = [max(fork, key=partial(left_in, met=met)).key for fork in forks]
        totals += play(Job(rng.choice(list(STYLES)), contest, route, MUTATIONS.keys() - met)).stats
        news.append(len(met_in(totals) - met))
    return news
