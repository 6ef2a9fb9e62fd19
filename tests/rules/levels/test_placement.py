"""Levels that ask for much, or fence it in, from real files."""

from itertools import combinations, pairwise, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from eatgrow.levels.files import campaign, load_level
from eatgrow.protocol.commands import Rejoin
from eatgrow.rules.arena.bodies import ContestantSpec
from eatgrow.rules.arena.reach import ReachableArea
from eatgrow.rules.arena.setup import Setup
from eatgrow.rules.controls import Controls
from eatgrow.rules.geometry import Circle, Point, distance, gap
from eatgrow.rules.levels.flaws import FlawKind, flaws_of
from eatgrow.ui.text import level_text
from tests.arenas import SECOND, add_mine, all_food, arena_of, level_of, run

BASICS = {"name": "Test", "side": 2000, "pellets": 100, "seconds": 200, "stars": [9, 5]}
CLEAR = {"goal": "clear", "target": 100}
SCORE = {"goal": "score", "stars": [40, 50]}


def rivals(count=1, size=30, marked=False):
    keys = f"count = {count}\nsize = {size}\nmarked = {str(marked).lower()}\n"
    return f'[[rivals]]\npersonality = "grazer"\n{keys}'


def fence(*corners, gap=0):
    return "".join(f"[[fences]]\nfrom={[*a]}\nto={[*b]}\ngap={gap}\n" for a, b in pairwise(corners))


def pen(gap=0):
    """Round the player, from 600 to 1400."""
    return fence((600, 600), (1400, 600), (1400, 1400), (600, 1400), (600, 600), gap=gap)


def in_pen(thing):
    return 600 < thing.x < 1400 and 600 < thing.y < 1400


@pytest.fixture
def load(tmp_path):
    def load(tables="", **keys):
        keys = BASICS | keys
        lines = "".join(f"{key} = {value!r}\n" for key, value in keys.items())
        (tmp_path / "level.toml").write_text(lines + tables)
        return load_level(tmp_path / "level.toml")

    return load


@pytest.mark.parametrize("size", [30, 120])
def test_thirty_rivals_all_start_and_overlap_only_if_they_must(load, size):
    world = level_of(load(rivals(30, size), side=1200, **SCORE))
    player, *others = world.cells()
    assert [cell.radius for cell in others] == [size] * 30
    assert min(gap(player, cell) for cell in others) > 60
    assert (min(gap(*pair) for pair in combinations(others, 2)) > 0) == (size == 30)


def test_sixty_mines_and_every_power_up_fit_the_smallest_field_apart(load):
    level = load(f"[twists]\npower_ups = {['speed'] * 12}", side=1200, mines=60, **SCORE)
    world = level_of(level)
    assert (len(world.mines), len(world.props)) == (60, 12)
    assert min(gap(*pair) for pair in combinations(world.mines, 2)) > 0
    assert min(gap(*pair) for pair in product(world.mines, world.props)) > 0


def test_an_eaten_rival_returns_to_a_field_with_little_room(load):
    world = level_of(load(rivals(), side=1200, mines=40, player_size=40, **SCORE))
    (rival,) = world.rivals
    rival.shield = world.player.shield = 0
    rival.largest.x = rival.largest.y = 600
    run(world, 3 * SECOND)
    assert rival.cells == []
    run(world, 1)
    assert min(gap(rival.largest, other) for other in (*world.player.cells, *world.mines)) > 0


def test_the_first_grazer_starts_inside_the_field(load):
    level = load(rivals(), side=1200, player_size=120, pellets=10, **SCORE)
    for seed in range(50):
        _, grazer = level_of(level, seed).cells()
        assert 30 <= min(grazer.x, grazer.y) <= max(grazer.x, grazer.y) <= 1170


def test_nobody_starts_inside_a_fence(load):
    cross = fence((0, 1000), (2000, 1000)) + fence((1000, 0), (1000, 2000))
    level = load(rivals() + rivals(6, 150, marked=True) + cross, pellets=10, **SCORE)
    for seed in range(10):
        world = level_of(level, seed)
        assert min(gap(*pair) for pair in product(world.cells(), world.posts)) > 0


def test_the_player_can_rejoin_an_arena_that_one_cell_fills():
    world = arena_of(Setup(1200, 10, 0, (ContestantSpec("hunter", 100),), "easy"))
    (rival,) = world.rivals
    rival.shield = world.player.shield = 0
    rival.largest.set_mass(1000**2)
    run(world, 60)
    assert world.player.cells == []
    world.send(Rejoin())
    assert world.player.size == 30


@pytest.mark.parametrize("tables", [pen(), pen(gap=30) + "[twists]\nfood_flees = true"], ids=len)
def test_all_of_a_walled_in_clearing_can_be_eaten_by_steering_alone(load, tables):
    world = level_of(load(tables, pellets=60, **CLEAR))
    assert sum(map(in_pen, all_food(world))) == 60
    while not world.round.over:
        me = world.player.largest
        food = min(all_food(world), key=lambda food: distance(me, food))
        for _ in range(6):
            world.step(Controls(Point(food.x - me.x, food.y - me.y)))
    assert (world.outcome.won, world.progress) == (True, (60, 60))


@pytest.mark.parametrize(("gap", "passable"), [(50, False), (80, True)])
def test_food_stays_beyond_a_gap_only_if_a_slim_cell_fits_it(load, gap, passable):
    wall = fence((1400, 0), (1400, 2000), gap=gap)
    world = level_of(load(wall, player_size=100, **CLEAR))
    assert any(food.x > 1400 for food in all_food(world)) == passable


@pytest.mark.parametrize("cause", ["fled", "mined"])
def test_food_that_gets_out_of_reach_comes_back(load, cause):
    world = level_of(load(pen(gap=20), **CLEAR))
    run(world, SECOND)
    pellet, count = all_food(world)[0], world.food.pellets
    if cause == "fled":
        world.food.remove(pellet)
        pellet.x = pellet.y = 100
        world.food.add(pellet)
    else:
        add_mine(world, pellet.x, pellet.y)
    run(world, SECOND)
    assert sum(map(in_pen, all_food(world))) == count
    assert min(distance(food, pellet) for food in all_food(world)) > 22


def test_no_food_is_left_in_a_nook_of_mines_that_the_grown_player_cannot_enter(load):
    level = load(pellets=600, mines=10, **CLEAR)  # it grows to 150
    spots = [Circle(x, y, 150) for x, y in product(range(75, 1926, 25), repeat=2)]
    world = level_of(level, 2)
    safe = [spot for spot in spots if all(gap(spot, mine) > -10 for mine in world.mines)]
    assert all(any(distance(s, food) < 160 for s in safe) for food in all_food(world))


def test_what_a_goal_needs_is_on_the_players_side(load):
    powers = f"[twists]\npower_ups = {['speed'] * 3}\n"
    hunt = level_of(load(powers + rivals(3, marked=True) + pen(), goal="hunt"))
    assert sum(map(in_pen, [*hunt.cells(), *hunt.props])) == 7
    level = load(rivals(1, 60, marked=True) + pen(), goal="topple", target=2, mines=3)
    topple = level_of(level)
    topple.mines[0].x = topple.mines[0].y = 300
    run(topple, 11 * SECOND)
    assert sum(map(in_pen, topple.mines)) == 3


@given(st.integers(0, 200), st.integers(30, 100), st.booleans())
def test_a_cell_reaches_past_a_row_of_posts_just_if_it_fits_a_gap(gap, radius, upright):
    turn = 1 if upright else -1
    posts = [Circle(*(600, along)[::turn], 40) for along in range(0, 1500, 80 + gap)]
    reach = ReachableArea(1200, posts, radius, Circle(200, 200, radius))
    assert reach.covers(Circle(6, 6, 6))
    if abs(gap - 2 * radius) > 4:
        assert reach.covers(Circle(1194, 1194, 6)) == (gap > 2 * radius)


@pytest.mark.parametrize(
    ("tables", "keys", "fault", "figure"),
    [
        (rivals(30, 120), SCORE | {"side": 1200}, FlawKind.CROWDED, 94),
        (pen(), CLEAR, FlawKind.WALLED_OFF, 87),
        (pen(gap=80), CLEAR | {"player_size": 100}, FlawKind.OUTGROWS_GAPS, 117),
        ("", CLEAR | {"side": 6000, "pellets": 500, "seconds": 20}, FlawKind.TOO_LITTLE_TIME, 500),
        ("", CLEAR | {"pellets": 3000, "mines": 30}, FlawKind.OUTGROWS_MINES, 330),
        ("[[currents]]\nbox=[0,0,900,900]\nflow=[200,200]", CLEAR, FlawKind.OUTGROWS_CURRENT, 67),
        ("", {"goal": "size", "target": 400, "pellets": 10}, FlawKind.TOO_LITTLE_FOOD, 400),
        (rivals(1, 200, True), {"goal": "hunt", "pellets": 10}, FlawKind.TOO_LITTLE_FOOD, 230),
        (
            rivals(1, 200, True),
            {"goal": "topple", "target": 12, "mines": 2, "seconds": 30},
            FlawKind.TOO_FEW_MINES,
            6,
        ),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_what_cannot_be_put_right_is_told_on_the_opening_popup(
    load, launch, tables, keys, fault, figure
):
    level = load(tables, **keys)
    assert flaws_of(level) == [(fault, figure)]
    game = launch(level=level)
    game.click("claim")
    game.wait()
    assert str(figure) in " ".join(
        text for text in game.texts() if text != level_text.goal_text(level)
    )
    assert "Under 0:09" not in game.texts()
    game.click("start")
    assert game.round.spec.level is level


def test_no_level_of_the_campaign_has_a_flaw():
    assert [flaws_of(level) for level in campaign().values()] == [[]] * 24
