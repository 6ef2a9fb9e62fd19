from random import Random

import pytest

from eatgrow.rules.arena.bodies import Food
from tests.arenas import add_dummy, run, start
from tools.autopilots.levels import LevelPilot
from tools.playtest import levels
from tools.report import Report


def test_the_autopilot_does_not_see_through_darkness():
    world = start(twists={"sight": 200})
    near = add_dummy(world, 1700, 1500, 30)
    add_dummy(world, 1200, 1500, 30)
    world.food.add(Food(1500, 1800, 6, hue=0))
    run(world, 1)
    view = LevelPilot(world.round, Random(1)).look()
    assert (view.cells, view.food) == ([near], [])


def misses(monkeypatch, rounds, stars):
    def play(_, jobs):
        return [levels.Result(stars(job), 60) for job in jobs]

    monkeypatch.setattr(levels, "in_parallel", play)
    levels.playtest(1, rounds, report := Report())
    return report.misses


def sound(job):
    """Three stars, in two rounds fewer with each chapter."""
    chapter, number = (int(job.level[:2]) - 1) // 6, int(job.seed.split()[-1])
    return 0 if job.pilot != "autopilot" or number >= 10 - 2 * chapter else 3


def test_the_full_run_judges_stars_idlers_and_the_fall_of_the_win_rate(monkeypatch):
    assert misses(monkeypatch, 10, sound) == 0
    assert misses(monkeypatch, 10, lambda job: min(2, sound(job))) == 24
    assert misses(monkeypatch, 10, lambda job: 1 if job.pilot == "idle" else sound(job)) == 1
    assert misses(monkeypatch, 10, lambda job: 3 * (job.pilot == "autopilot")) == 3


@pytest.mark.parametrize(
    ("pilot", "won", "missed"),
    [("parked", "01", 1), ("wall-running", "01 02 05", 0), ("straight-line", "05 11", 1)],
)
def test_the_full_run_judges_the_lazy_pilots(monkeypatch, pilot, won, missed):
    def stars(job):
        return sound(job) or int(job.pilot == pilot and job.level[:2] in won)

    assert misses(monkeypatch, 10, stars) == missed


def test_the_quick_run_can_fail(monkeypatch):
    assert misses(monkeypatch, 1, sound) == 0
    assert misses(monkeypatch, 1, lambda job: 0) == 2
