from random import Random

from eatgrow.rules.arena.bodies import Controls
from eatgrow.rules.arena.setup import standard_setup
from eatgrow.rules.arena.world import ArenaWorld
from tools.autopilots.arena import ArenaPilot
from tools.playtest.arena import StuckWatch
from tools.report import Report


def test_the_autopilot_acts_a_quarter_of_a_second_after_it_sees():
    pilot = ArenaPilot(ArenaWorld(standard_setup("easy"), Random(1)), Random(1))
    assert [pilot.controls() == Controls() for _ in range(16)] == [True] * 15 + [False]


def test_rivals_that_never_move_are_counted_as_stuck():
    watch = StuckWatch(ArenaWorld(standard_setup("easy"), Random(1)))
    assert [watch.sample() for _ in range(13)] == [0] * 12 + [30]


def test_a_miss_gives_a_failing_status_and_an_unjudged_figure_does_not():
    report = Report()
    report.check("short", 1, "none", None)
    assert report.exit_status() == 0
    report.check("bad", 1, "none", False)
    assert report.exit_status() == 1
