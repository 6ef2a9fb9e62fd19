from dataclasses import replace
from random import Random

import pytest

from eatgrow.protocol.contests import Arena
from eatgrow.rules.arena.setup import PERSONALITIES
from eatgrow.rules.controls import Controls
from tests.arenas import Rig
from tools.autopilots.arena import ArenaPilot
from tools.playtest import arena
from tools.playtest.arena_rounds import Findings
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
