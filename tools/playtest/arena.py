"""Is Arena a good game? It must reward the autopilot's skill, and punish the lazy pilots."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from itertools import chain, product
from statistics import fmean

from eatgrow.rules.ai.skill import SKILLS
from eatgrow.rules.arena.setup import PERSONALITIES
from tools.autopilots.lazy import LAZY
from tools.playtest.arena_rounds import AUTOPILOT, GRAZER, IDLE, NO_FOOD, Findings, Job, play
from tools.report import Report, in_parallel, share

FULL_RUN = 60  # rounds a difficulty; fewer cannot judge a win rate
MAX_LAZY_WINS = 0.05
MIN_GRAZERS_EATEN = 1 / 3
MAX_OWN_FAULT_HITS = 12
MIN_THREAT = 0.4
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

Results = dict[tuple[str, str], list[Findings]]  # by difficulty and pilot


def play_all(mode: str, seed: int, counts: Mapping[tuple[str, str], int]) -> Results:
    jobs = [
        Job(mode, difficulty, pilot, f"{seed} {mode} {difficulty} {pilot} {number}")
        for (difficulty, pilot), count in counts.items()
        for number in range(count)
    ]
    results: Results = {key: [] for key in counts}
    for job, found in zip(jobs, in_parallel(play, jobs), strict=True):
        results[job.difficulty, job.pilot].append(found)
    return results


def playtest(seed: int, rounds: int, report: Report) -> None:
    extras, full = max(1, rounds // 20), rounds >= FULL_RUN
    each = {AUTOPILOT: rounds, IDLE: extras, NO_FOOD: extras} | dict.fromkeys(LAZY, rounds)
    counts = {(difficulty, pilot): count for difficulty in SKILLS for pilot, count in each.items()}
    # These two are compared with each other, and have the narrowest targets.
    counts |= {("normal", pilot): 2 * rounds for pilot in (AUTOPILOT, GRAZER)}
    results = play_all("arena", seed, counts)
    for difficulty, (target, meets) in WIN_TARGETS.items():
        wins = wins_of(results[difficulty, AUTOPILOT])
        met = meets(fmean(wins)) if full else None
        report.check(f"autopilot wins on {difficulty}", share(wins), target, met)
    check_lazy_pilots(results, report, full)
    _check_danger(results, report, full)
    piloted = [found for difficulty in SKILLS for found in results[difficulty, AUTOPILOT]]
    _check_pace(piloted, report)
    _check_soundness(results, report)
    _check_personalities(piloted, report, full)


def wins_of(rounds: Iterable[Findings]) -> list[bool]:
    return [found.won for found in rounds]


def check_lazy_pilots(results: Results, report: Report, judged: bool) -> None:
    for pilot, difficulty in product(LAZY, SKILLS):
        wins = wins_of(results[difficulty, pilot])
        met = fmean(wins) <= MAX_LAZY_WINS if judged else None
        report.check(f"{pilot} pilot wins on {difficulty}", share(wins), "at most 5%", met)


def _check_danger(results: Results, report: Report, judged: bool) -> None:
    grazed = results["normal", GRAZER]
    eaten = [found.eaten for found in grazed]
    met = fmean(eaten) >= MIN_GRAZERS_EATEN if judged else None
    report.check("grazer is eaten on normal", share(eaten), "at least a third", met)

    wins, half = wins_of(grazed), fmean(wins_of(results["normal", AUTOPILOT])) / 2
    met = fmean(wins) <= half if judged else None
    report.check("grazer wins on normal", share(wins), f"half the autopilot's, {half:.0%}", met)

    hits = fmean(found.own_fault_hits for found in results["easy", AUTOPILOT])
    measure, met = "mines that easy rivals run into, a round", hits <= MAX_OWN_FAULT_HITS
    report.check(measure, f"{hits:.1f}", f"at most {MAX_OWN_FAULT_HITS}", met)

    won = {name: [each for each in results[name, AUTOPILOT] if each.won] for name in SKILLS}
    for name, rounds in (*won.items(), ("any difficulty", list(chain(*won.values())))):
        threat = fmean(fmean(found.threats) for found in rounds) if rounds else 0
        met = threat >= MIN_THREAT if judged and name not in SKILLS else None
        report.check(f"last minute under threat, winning on {name}", f"{threat:.0%}", "40%", met)


def _check_pace(piloted: list[Findings], report: Report) -> None:
    for measure, hits, least in [
        ("first meal within 2 s", [o.first_meal <= 2 for o in piloted], 0.95),
        ("a rival in view within 10 s", [o.first_sighting <= 10 for o in piloted], 0.95),
        ("the lead changes hands after 30 s", [o.lead_changes > 0 for o in piloted], 0.51),
    ]:
        report.check(measure, share(hits), f"at least {least:.0%} of rounds", fmean(hits) >= least)


def _check_soundness(results: Results, report: Report) -> None:
    everything = list(chain(*results.values()))
    idle = [found.won for difficulty in SKILLS for found in results[difficulty, IDLE]]
    for measure, count in [
        (f"wins of a player who never moves, in {len(idle)} rounds", sum(idle)),
        ("cells eaten within 5 s of spawning", sum(o.early_deaths for o in everything)),
        ("rivals frozen or pinned for 3 s, with food or without", sum(o.stuck for o in everything)),
    ]:
        report.check(measure, count, "none", count == 0)
    for (difficulty, pilot), rounds in results.items():
        for number in (number for number, found in enumerate(rounds) if found.stuck):
            print(f"       stuck in round {number} of the {pilot} on {difficulty}")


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
