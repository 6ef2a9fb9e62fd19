from dataclasses import replace
from random import Random

import pytest

from eatgrow.protocol.contests import Arena
from eatgrow.rules.arena.setup import PERSONALITIES
from eatgrow.rules.controls import Controls
from eatgrow.rules.evolve.genome import BODIES, FUSIONS, PLAIN_MUTATIONS
from eatgrow.rules.evolve.scales import HABITATS
from tests.arenas import Rig
from tools.autopilots.arena import ArenaPilot
from tools.autopilots.evolve import STYLES
from tools.playtest import arena, evolve
from tools.playtest.arena_rounds import Findings
from tools.playtest.evolve_runs import Run
from tools.playtest.watches import StuckWatch
from tools.report import Report


def test_the_autopilot_acts_a_quarter_of_a_second_after_it_sees():
    pilot = ArenaPilot(Rig(Arena("easy")).round, Random(1))
    assert [pilot.controls() == Controls() for _ in range(16)] == [True] * 15 + [False]


def test_rivals_that_never_move_are_counted_as_stuck():
    watch = StuckWatch(Rig(Arena("easy")).round.world)
    assert [watch.sample() for _ in range(13)] == [0] * 12 + [30]


def test_a_miss_gives_a_failing_status_and_an_unjudged_figure_does_not():
    report = Report()
    report.check("short", 1, "none", None)
    assert report.exit_status() == 0
    report.check("bad", 1, "none", False)
    assert report.exit_status() == 1


def sound(job):
    """A round as a game that meets every target would have it."""
    number, piloted = int(job.seed.split()[-1]), job.pilot == "autopilot"
    tallies = {
        name: [dict.fromkeys(("food_mass", "kills", "mines_landed"), 1) | {"deaths": 2}]
        for name in PERSONALITIES
    }
    for name, (measure, best) in arena.SPECIALITIES.items():
        tallies[name][0][measure] = best(1, 3)
    won = piloted and number % 10 < {"easy": 7, "normal": 4, "hard": 1}[job.difficulty]
    return Findings(won, not won, 1, 1, lead_changes=1, threats=[True, False], tallies=tallies)


@pytest.mark.parametrize(
    ("pilot", "change", "missed"),
    [
        ("nobody", {}, 0),
        ("parked", {"won": True}, 3),
        ("grazer", {"eaten": False}, 1),
        ("grazer", {"won": True}, 1),
        ("autopilot", {"own_fault_hits": 13}, 1),
        ("autopilot", {"threats": [True, False, False]}, 1),
    ],
)
def test_the_arena_playtest_fails_on_each_kind_of_miss(monkeypatch, pilot, change, missed):
    def play(_, jobs):
        return [replace(sound(job), **(change if job.pilot == pilot else {})) for job in jobs]

    monkeypatch.setattr(arena, "in_parallel", play)
    arena.playtest(1, arena.FULL_RUN, report := Report())
    assert report.misses == missed


def sound_run(job):
    """A run as an Evolve that meets every target would have it."""
    contest, number = job.contest, int(job.contest.seed.split()[-1])
    lap, fusion = number // 8, list(FUSIONS)[number % 4]
    won = job.pilot in STYLES and lap % (3, 6, 12)[contest.tier] == 0 and number < 96
    won = won and (contest.tier < 2 or number < 4)
    scales = 5 if won else 0 if job.pilot not in STYLES else 1 + (lap + number) % 4
    build = frozenset({fusion, list(PLAIN_MUTATIONS)[number % 21]})
    route, offered = tuple(job.route[: scales + 1]), frozenset({*FUSIONS, *HABITATS})
    return Run(won, route or ("drop",), (140,) * scales, 700, build, offered)


def lost(run):
    return run._replace(won=False, passed=run.passed[:4])


@pytest.mark.parametrize(
    ("change", "miss"),
    [
        (lambda job, run: run, None),
        (lambda job, run: lost(run) if job.contest.tier == 2 else run, "finishes on hard"),
        (lambda job, run: run._replace(won=True) if job.contest.tier else run, "on normal"),
        (lambda job, run: lost(run) if BODIES[0] in job.contest.bodies else run, BODIES[0]),
        (lambda job, run: lost(run) if "city" in job.route else run, "pond, sea, city"),
        (lambda job, run: lost(run) if "city" in job.route else run, "finishes with sky"),
        (lambda job, run: run._replace(build=run.build | {min(FUSIONS)}), min(FUSIONS)),
        (lambda job, run: run._replace(seconds=19) if job.contest.gentle else run, "newcomer"),
        (lambda job, run: run, "new things"),
    ],
)
def test_the_evolve_playtest_fails_on_each_kind_of_miss(monkeypatch, capsys, change, miss):
    def play(job):
        return change(job, sound_run(job))

    monkeypatch.setattr(evolve, "in_parallel", lambda work, jobs, _: list(map(work, jobs)))
    monkeypatch.setattr(evolve, "play", play)
    monkeypatch.setattr(evolve, "play_until_finished", lambda jobs: [play(jobs[0])])
    monkeypatch.setattr(evolve, "play_career", lambda _: [9] * 9 + [miss != "new things"])
    evolve.playtest(1, evolve.FULL_RUN, Report())
    misses = [line for line in capsys.readouterr().out.splitlines() if line.startswith("MISS")]
    assert any(miss in line for line in misses) if miss else not misses
