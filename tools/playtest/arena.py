"""Is Arena a good game? The autopilot plays, and never rejoins."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable
from dataclasses import asdict, dataclass, field, replace
from random import Random
from typing import NamedTuple

from eatgrow.play.arena_round import ArenaRound
from eatgrow.play.spec import Arena, RoundSpec
from eatgrow.rules.arena.bodies import Cell, Contestant
from eatgrow.rules.arena.setup import PERSONALITIES, standard_setup
from eatgrow.rules.arena.world import World
from eatgrow.rules.events import Ate
from eatgrow.rules.geometry import Point, distance
from eatgrow.rules.minds.skill import SKILLS
from eatgrow.rules.tempo import ARENA
from tools.autopilots.arena import ArenaPilot
from tools.report import Report, in_parallel

FULL_RUN = 30  # rounds a difficulty; fewer cannot judge a win rate
SAMPLE_EVERY = ARENA.steps(0.25)
STUCK_SAMPLES = 13  # three seconds
WIN_TARGETS: dict[str, tuple[str, Callable[[float], bool]]] = {
    "easy": ("at least 60%", lambda rate: rate >= 0.6),
    "normal": ("25 to 55%", lambda rate: 0.25 <= rate <= 0.55),
    "hard": ("under 25%, not never", lambda rate: 0 < rate < 0.25),
}
SPECIALITIES = {
    "grazer": ("food_mass", max),
    "coward": ("deaths", min),
    "hunter": ("kills", max),
    "ambusher": ("mines_landed", max),
}


class Job(NamedTuple):
    difficulty: str
    seed: str
    kind: str = "piloted"  # or "idle", or "no food"


@dataclass
class Findings:
    won: bool = False
    first_meal: float = 999
    first_sighting: float = 999
    early_deaths: int = 0
    lead_changes: int = 0  # after the first half minute, when all are much alike
    stuck: int = 0
    tallies: dict[str, list[dict[str, float]]] = field(default_factory=dict)


class StuckWatch:
    """Counts the times that a rival stays in one spot, or against a wall, for three seconds."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._trails: dict[Contestant, deque[tuple[Point, bool]]] = defaultdict(
            lambda: deque(maxlen=STUCK_SAMPLES)
        )

    def sample(self) -> int:
        stuck, side = 0, self._world.setup.side
        for rival in self._world.rivals:
            trail = self._trails[rival]
            if not rival.cells:
                trail.clear()
                continue
            me = rival.largest
            at_wall = min(me.x, me.y, side - me.x, side - me.y) <= me.radius / 2 + 1
            trail.append((Point(me.x, me.y), at_wall))
            frozen = all(distance(place, me) < 30 for place, _ in trail)
            if len(trail) == STUCK_SAMPLES and (frozen or all(pinned for _, pinned in trail)):
                stuck += 1
                trail.clear()
        return stuck


def play(job: Job) -> Findings:
    setup = standard_setup(job.difficulty)
    spec = RoundSpec(Arena(job.difficulty), Random(job.seed).getrandbits(64))
    round_ = ArenaRound.start(spec, replace(setup, pellets=0) if job.kind == "no food" else setup)
    world, player = round_.world, round_.player
    pilot, watch, outcome = (
        ArenaPilot(round_, Random(f"{job.seed} hand")),
        StuckWatch(world),
        Findings(),
    )
    born = dict.fromkeys(world.contestants, 0)
    leader = None
    if job.kind == "piloted":
        round_.take_seat(pilot)
    while not round_.over:  # with a rejoin left untaken, the rivals play on to the end
        absent = [rival for rival in world.rivals if not rival.cells]
        events = round_.step()
        born |= {rival: world.age for rival in absent if rival.cells}
        now = world.age * ARENA.step_seconds
        for event in events:
            if isinstance(event, Ate):
                if isinstance(event.meal, Cell):
                    outcome.early_deaths += world.age - born[event.meal.owner] <= ARENA.steps(5)
                if event.eater in player.cells:
                    outcome.first_meal = min(outcome.first_meal, now)
        if world.age % SAMPLE_EVERY == 0:
            outcome.stuck += watch.sample()
            if now < outcome.first_sighting and player.cells and pilot.look().cells:
                outcome.first_sighting = now
            previous, leader = leader, world.ranking()[0]
            outcome.lead_changes += now > 30 and leader is not previous
    outcome.won = round_.outcome().won
    for rival in world.rivals:
        outcome.tallies.setdefault(str(rival.entrant.personality), []).append(asdict(rival.tally))
    return outcome


def playtest(seed: int, rounds: int, report: Report) -> None:
    extras = max(1, rounds // 10)
    jobs = [
        Job(difficulty, f"{seed} {difficulty} {kind} {number}", kind)
        for difficulty in SKILLS
        for kind, count in (("piloted", rounds), ("idle", extras), ("no food", extras))
        for number in range(count)
    ]
    results = list(zip(jobs, in_parallel(play, jobs), strict=True))
    everything = [outcome for _, outcome in results]
    piloted = [outcome for job, outcome in results if job.kind == "piloted"]
    full = rounds >= FULL_RUN

    for difficulty, (target, meets) in WIN_TARGETS.items():
        wins = sum(o.won for job, o in results if job[::2] == (difficulty, "piloted"))
        figure = f"{wins}/{rounds} = {wins / rounds:.0%}"
        met = meets(wins / rounds) if full else None
        report.check(f"autopilot wins on {difficulty}", figure, target, met)
    for measure, hits, least in [
        ("first meal within 2 s", [o.first_meal <= 2 for o in piloted], 0.95),
        ("a rival in view within 10 s", [o.first_sighting <= 10 for o in piloted], 0.95),
        (
            "the lead changes hands after the first 30 s",
            [o.lead_changes > 0 for o in piloted],
            0.51,
        ),
    ]:
        share = sum(hits) / len(hits)
        report.check(measure, f"{share:.0%}", f"at least {least:.0%} of rounds", share >= least)
    idle = [outcome.won for job, outcome in results if job.kind == "idle"]
    for measure, count in [
        (f"wins of a player who never moves, in {len(idle)} rounds", sum(idle)),
        ("cells eaten within 5 s of spawning", sum(o.early_deaths for o in everything)),
        ("rivals frozen or pinned for 3 s, with food or without", sum(o.stuck for o in everything)),
    ]:
        report.check(measure, count, "none", count == 0)
    _check_personalities(piloted, report, full)


def _check_personalities(outcomes: list[Findings], report: Report, judged: bool) -> None:
    means: dict[str, Counter[str]] = {name: Counter() for name in PERSONALITIES}
    for outcome in outcomes:
        for name, tallies in outcome.tallies.items():
            for tally in tallies:
                means[name].update({k: v / len(tallies) / len(outcomes) for k, v in tally.items()})
    for name, (measure, best) in SPECIALITIES.items():
        others = best(means[other][measure] for other in PERSONALITIES if other != name)
        own = means[name][measure]
        met = (own != others and best(own, others) == own) if judged else None
        label = f"{name}: {measure.replace('_', ' ')} a round"
        report.check(label, f"{own:.2f}", f"better than the others' best, {others:.2f}", met)
