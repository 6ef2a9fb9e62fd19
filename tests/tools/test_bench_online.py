"""The online benchmark's measures count what they say, and so can fail."""

import pytest

from eatgrow.rules.controls import Controls
from eatgrow.rules.geometry import Point
from tests.client.predicted_play import LEFT, RIGHT, empty_host
from tools.autopilots.from_frames import FramePilot
from tools.bench.__main__ import parse
from tools.bench.online.smoothness import LONGEST_STILL, Smoothness


def watch(host, smoothness, steps, controls):
    for _ in range(steps):
        host.steer(0, controls)
        host.steer(1, Controls(Point(0, 300)))
        smoothness.see(host.step().frame)


def test_the_rules_own_movement_neither_jumps_nor_freezes():
    host, smoothness = empty_host(45, people=2), Smoothness(0)
    for controls in (RIGHT, LEFT, RIGHT._replace(split=True), Controls()):
        watch(host, smoothness, 30, controls)
    assert (smoothness.jumps, smoothness.freezes, smoothness.steps_alive) == (0, 0, 120)


@pytest.mark.parametrize("radii, counted", [(0.2, False), (0.3, True)])
def test_a_jump_of_over_a_quarter_of_the_radius_is_counted(radii, counted):
    host, smoothness = empty_host(people=2), Smoothness(0)
    watch(host, smoothness, 30, RIGHT)
    host.world.roster[0].cells[0].y += 30 * radii
    watch(host, smoothness, 15, RIGHT)
    assert bool(smoothness.jumps) == counted


@pytest.mark.parametrize("steps, freezes", [(LONGEST_STILL, 0), (LONGEST_STILL + 1, 1), (99, 1)])
def test_others_who_stand_still_for_over_150_ms_are_one_freeze(steps, freezes):
    host, smoothness = empty_host(people=2), Smoothness(0)
    watch(host, smoothness, 10, RIGHT)
    for _ in range(steps):
        smoothness.see(host.frame())
    watch(host, smoothness, 10, RIGHT)
    assert smoothness.freezes == freezes


def test_the_autopilot_finds_more_food_from_frames_than_a_straight_course_does():
    def meals(steered):
        host = empty_host(pellets=3000)
        pilot = FramePilot(host.frame(), host.world.food, 0, 1)
        for _ in range(400):
            host.steer(0, pilot.controls(host.frame(), host.world.food) if steered else RIGHT)
            host.advance()
        return host.world.roster[0].tally.meals

    assert meals(True) > 1.3 * meals(False)


@pytest.mark.parametrize(
    "flags, words",
    [
        ("--online --only arena", "no scene 'arena'"),
        ("--only crowd", "no scene 'crowd'"),
        ("--online --against main", "neither --against"),
        ("--without blending", "needs --online"),
    ],
)
def test_flags_that_do_not_go_together_are_refused(flags, words, capsys):
    with pytest.raises(SystemExit):
        parse(flags.split())
    assert words in capsys.readouterr().err
