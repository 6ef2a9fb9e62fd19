from random import Random

from eatgrow.play.spec import Arena
from eatgrow.rules.controls import Controls
from tests.arenas import Rig
from tools.autopilots.arena import ArenaPilot
from tools.playtest.arena import StuckWatch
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
