import math
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from eatgrow.rules.classic import ClassicFood, ClassicWorld, FixedMine
from eatgrow.rules.events import Ate, Ended, MineHit, Won
from eatgrow.rules.geometry import Circle, Point, gap
from tools.autopilots.classic import ClassicPilot

SECOND = 80
CENTRE = Point(760, 400)
seeds = st.integers(0, 2**32)


def empty_world(radius=25):
    world = ClassicWorld(Random(0))
    world.food.clear()
    world.player.radius = world.peak_radius = radius
    return world


def run(world, steps, pointer=CENTRE):
    return [event for _ in range(steps) for event in world.step(pointer)]


def border_gap(circle):
    return min(circle.x, circle.y, 1520 - circle.x, 800 - circle.y) - circle.radius


def test_a_round_starts_in_the_centre_at_size_25_with_ten_food_and_no_mines():
    world = ClassicWorld(Random(1))
    assert (world.player.x, world.player.y, world.player.radius) == (760, 400, 25)
    assert (len(world.food), len(world.mines)) == (10, 0)


def test_the_players_colour_is_random_and_never_that_of_food_or_mines():
    colors = {ClassicWorld(Random(seed)).player_color for seed in range(40)}
    assert len(colors) >= 4
    assert not colors & {"red", "green", "yellow", "black"}


@pytest.mark.parametrize(
    ("pointer", "after"),
    [((860, 500), (761, 401)), ((660, 400), (759, 400)), ((810, 300), (760.5, 399))],
)
def test_the_longer_axis_moves_one_unit_a_step(pointer, after):
    world = empty_world()
    world.step(Point(*pointer))
    assert (world.player.x, world.player.y) == after


def test_the_player_stops_on_the_pointer_without_jitter():
    world = empty_world()
    run(world, 11, Point(770.3, 404.9))
    for _ in range(5):
        assert (world.player.x, world.player.y) == (770.3, 404.9)
        world.step(Point(770.3, 404.9))


@pytest.mark.parametrize(("pointer", "end"), [((-50, -50), (0, 0)), ((2000, 900), (1520, 800))])
def test_only_the_centre_is_kept_in_the_field(pointer, end):
    world = empty_world(radius=100)
    run(world, 800, Point(*pointer))
    assert (world.player.x, world.player.y) == end


@pytest.mark.parametrize(("offset", "eaten"), [(15, True), (15.01, False)])
def test_food_is_eaten_only_when_wholly_covered(offset, eaten):
    world = empty_world()
    world.food.append(food := ClassicFood(760 + offset, 400, 10, "red"))
    assert world.step(CENTRE) == ([Ate(food.ref(), world.player_ref())] if eaten else [])
    assert (food in world.food) != eaten


@given(st.lists(st.integers(10, 20), min_size=1, max_size=30))
def test_eating_conserves_area(radii):
    world = empty_world()
    world.food.extend(ClassicFood(760, 400, radius, "red") for radius in radii)
    world.step(CENTRE)
    assert world.player.radius**2 == pytest.approx(625 + sum(radius**2 for radius in radii))


@pytest.mark.parametrize(("overlap", "radius"), [(9.99, 100), (10, 60)])
def test_a_mine_hits_at_ten_units_of_overlap_and_stays(overlap, radius):
    world = empty_world(radius=100)
    world.mines.append(mine := FixedMine(760 + 120 - overlap, 400, 20, 40))
    world.step(CENTRE)
    assert (world.player.radius, world.mines, world.score) == (radius, [mine], 100)


def test_a_mine_never_leaves_less_than_25():
    world = empty_world(radius=100)
    world.mines.append(mine := FixedMine(760, 400, 20, 90))
    assert world.step(CENTRE) == [MineHit(mine.ref(), world.player_ref(), 90)]
    assert world.player.radius == 25


def test_a_mine_stays_disarmed_while_the_player_touches_it():
    world = empty_world()
    world.mines.append(mine := FixedMine(760, 400, 20, 30))
    assert len(run(world, 4 * SECOND, Point(804, 400))) == 1
    assert not mine.armed
    run(world, 2, Point(806, 400))
    assert mine.armed


def test_a_mine_rearms_two_seconds_after_its_hit():
    world = empty_world()
    world.mines.append(mine := FixedMine(730, 400, 20, 30))
    world.step(CENTRE)
    run(world, 2 * SECOND - 1, Point(800, 400))
    assert not mine.armed
    run(world, 1, Point(800, 400))
    assert mine.armed
    assert len(run(world, SECOND, CENTRE)) == 1


def changes(world, things, seconds):
    """The seconds at which things came and went."""
    came, went = [], []
    for _ in range(seconds * SECOND):
        before = set(things)
        world.step(CENTRE)
        came += [world.age / SECOND] * len(set(things) - before)
        went += [world.age / SECOND] * len(before - set(things))
    return came, went


def test_food_comes_every_five_seconds_up_to_thirty():
    world = ClassicWorld(Random(2))
    assert changes(world, world.food, 130) == (list(range(5, 101, 5)), [])
    assert len(world.food) == 30


def test_mines_come_every_20_seconds_and_from_seven_go_every_25():
    world = ClassicWorld(Random(2))
    assert changes(world, world.mines, 230) == (list(range(20, 221, 20)), [150, 175, 200, 225])


def test_there_are_never_more_than_ten_mines():
    world = empty_world()
    world.mines.extend(FixedMine(40, 40, 20, 30) for _ in range(9))
    run(world, 20 * SECOND)
    assert len(world.mines) == 10
    world.age -= 1
    run(world, 1)
    assert len(world.mines) == 10


def test_the_mine_that_goes_is_a_random_one():
    gone = set()
    for seed in range(60):
        world = ClassicWorld(Random(seed))
        world.mines.extend(FixedMine(40, 40, 20, percent) for percent in range(7))
        world.age = 25 * SECOND - 1
        world.step(CENTRE)
        gone |= set(range(7)) - {mine.percent for mine in world.mines}
    assert gone == set(range(7))


@pytest.mark.parametrize(
    ("new", "neighbour", "least_gap"),
    [
        ("food", "player", 50),
        ("food", "food", 0),
        ("food", "mine", 40),
        ("mine", "player", 100),
        ("mine", "food", 25),
        ("mine", "mine", 100),
    ],
)
def test_the_least_gap_between_a_new_circle_and_a_neighbour(new, neighbour, least_gap):
    world = empty_world()
    world.food.append(food := ClassicFood(200, 200, 15, "red"))
    world.mines.append(mine := FixedMine(1100, 600, 20, 50))
    other = {"player": world.player, "food": food, "mine": mine}[neighbour]
    fits = world.fits_food if new == "food" else world.fits_mine
    x = other.x + other.radius + least_gap + 20
    assert fits(Circle(x, other.y, 20))
    assert not fits(Circle(x - 0.01, other.y, 20))


def test_spawns_use_the_whole_of_each_range():
    food, mines = [], []
    for seed in range(900):
        world = ClassicWorld(Random(seed))
        world.age = 20 * SECOND - 1
        world.step(CENTRE)
        food += world.food
        mines += world.mines
    assert {each.radius for each in food} == set(range(10, 21))
    assert {each.color for each in food} == {"red", "green", "yellow"}
    assert {each.radius for each in mines} == {20}
    assert {each.percent for each in mines} == set(range(30, 91))
    for circles in (food, mines):
        assert 20 <= min(map(border_gap, circles)) < 21


@settings(max_examples=25)
@given(seeds, st.floats(25, 300))
def test_every_spawn_keeps_every_gap_and_cap(seed, radius):
    world, rng = ClassicWorld(Random(seed)), Random(seed + 1)
    assert all(gap(food, world.player) >= 50 for food in world.food)
    for _ in range(200):
        player = world.player
        player.x, player.y, player.radius = rng.uniform(0, 1520), rng.uniform(0, 800), radius
        before = {*world.food, *world.mines}
        world.age += 5 * SECOND - 1
        world.step(Point(player.x, player.y))
        assert len(world.food) <= 30 and len(world.mines) <= 10
        assert all(gap(a, b) >= 0 for a, b in combinations(world.food, 2))
        assert all(gap(a, b) >= 100 for a, b in combinations(world.mines, 2))
        for food in set(world.food) - before:
            assert gap(food, player) >= 50 and border_gap(food) >= 20
            assert all(gap(food, mine) >= 40 for mine in world.mines if mine in before)
        for mine in set(world.mines) - before:
            assert gap(mine, player) >= 100 and border_gap(mine) >= 20
            assert all(gap(mine, food) >= 25 for food in world.food)


def test_a_crowded_field_skips_the_spawn():
    world = empty_world()
    world.food.append(blanket := ClassicFood(760, 400, 2000, "red"))
    run(world, 21 * SECOND)
    assert (world.food, world.mines) == ([blanket], [])


@pytest.mark.parametrize(("goal", "event"), [(150, Won()), (400, Ended())])
def test_150_wins_and_400_ends_the_round_once(goal, event):
    world = empty_world(radius=math.sqrt(goal**2 - 99))
    assert event not in run(world, 1)
    world.food.append(ClassicFood(760, 400, 10, "red"))
    assert run(world, 5).count(event) == 1
    assert world.score == goal


def test_an_autopilot_wins_most_seeds_within_twelve_minutes():
    wins = 0
    for seed in range(6):
        world = ClassicWorld(Random(seed))
        pilot = ClassicPilot(world)
        while not world.won and world.age < 12 * 60 * SECOND:
            run(world, 8, pilot.pointer())
        wins += world.won
    assert wins >= 5
