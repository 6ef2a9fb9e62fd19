import math
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from eatgrow.rules.backdrop import Backdrop, Ball
from eatgrow.rules.geometry import gap


def backdrop_of(*balls):
    backdrop = Backdrop(Random(0), 1520, 800, [])
    backdrop.balls = list(balls)
    return backdrop


def run(backdrop, steps):
    for _ in range(steps):
        backdrop.step()


def energy(backdrop):
    return sum(ball.radius**2 * (ball.vx**2 + ball.vy**2) for ball in backdrop.balls)


def test_balls_use_the_whole_of_each_range_and_start_apart():
    backdrops = [Backdrop(Random(seed), 1067, 800, []) for seed in range(150)]
    balls = [ball for backdrop in backdrops for ball in backdrop.balls]
    assert {len(backdrop.balls) for backdrop in backdrops} == set(range(6, 16))
    assert {ball.radius for ball in balls} == set(range(20, 81))
    colors = {"red", "green", "yellow", "purple", "black", "blue", "brown"}
    assert {ball.color for ball in balls} == colors
    assert len({round(math.degrees(math.atan2(b.vy, b.vx))) // 10 for b in balls}) >= 36
    for backdrop in backdrops:
        assert all(gap(a, b) > 0 for a, b in combinations(backdrop.balls, 2))


def test_a_free_ball_moves_straight():
    run(backdrop_of(ball := Ball(300, 300, 40, "red", 80, -40)), 80)
    assert (ball.x, ball.y) == pytest.approx((380, 260))


@pytest.mark.parametrize(("x", "y", "vx", "vy"), [(45, 45, -90, -90), (1475, 755, 90, 90)])
def test_a_ball_rebounds_from_a_corner(x, y, vx, vy):
    run(backdrop_of(ball := Ball(x, y, 40, "red", vx, vy)), 20)
    assert (ball.vx, ball.vy) == (-vx, -vy)


def test_equal_balls_meeting_head_on_swap_speeds():
    a, b = Ball(500, 400, 40, "red", 100, 0), Ball(600, 400, 40, "blue", -60, 0)
    run(backdrop_of(a, b), 40)
    assert (a.vx, b.vx) == pytest.approx((-60, 100))


def test_balls_in_the_same_place_come_apart():
    a, b = Ball(500, 400, 40, "red", 50, 0), Ball(500, 400, 70, "blue", 50, 0)
    run(backdrop_of(a, b), 2)
    assert gap(a, b) > -1e-6


@settings(max_examples=20)
@given(st.integers(0, 2**32), st.lists(st.floats(1066, 1912), min_size=3, max_size=3))
def test_balls_never_escape_stick_or_lose_energy_through_resizes(seed, widths):
    backdrop = Backdrop(Random(seed), 1520, 800, [])
    energy_at_start = energy(backdrop)
    touching = dict.fromkeys(combinations(backdrop.balls, 2), 0)
    for width in widths:
        backdrop.resize(width)
        for _ in range(100):
            for ball in backdrop.balls:
                assert ball.radius <= ball.x <= width - ball.radius
                assert ball.radius <= ball.y <= 800 - ball.radius
            run(backdrop, 8)
            touching = {pair: n + 1 if gap(*pair) < 0.01 else 0 for pair, n in touching.items()}
            assert max(touching.values()) < 5
    assert energy(backdrop) == pytest.approx(energy_at_start)
