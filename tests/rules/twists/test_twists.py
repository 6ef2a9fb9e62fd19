import math

import pytest

from eatgrow.rules.arena.bodies import Food
from eatgrow.rules.controls import Controls
from eatgrow.rules.events import PoweredUp
from eatgrow.rules.geometry import distance, gap
from tests.arenas import RIGHT, SECOND, all_food, run, start

FENCE = {"from": [1800, 60], "to": [1800, 2940], "gap": 112}  # with a gap at y = 1500


def add_pellet(world, x, y):
    world.food.add(pellet := Food(x, y, 6, hue=0, regrows=True))
    return pellet


def pick_up(world):
    world.props[0].x, world.props[0].y = world.player.x, world.player.y
    return run(world, 1)


def test_a_current_carries_a_cell_as_far_as_its_edge():
    world = start(currents=[{"box": [1000, 1000, 1700, 2000], "flow": [120, 0]}])
    cell = world.player.largest
    run(world, SECOND)
    assert (cell.x, cell.y) == pytest.approx((1620, 1500))
    run(world, 2 * SECOND)
    assert cell.x == pytest.approx(1701, abs=2)


def test_mines_drift_at_their_speed_and_bounce_off_the_border():
    world = start(mines=5, twists={"mine_drift": 240})
    world.player.shield = 20 * SECOND
    run(world, 19 * SECOND)
    assert len(world.mines) == 5
    for mine in world.mines:
        assert math.hypot(mine.x - mine.last_x, mine.y - mine.last_y) == pytest.approx(4)
        assert 32 <= min(mine.x, mine.y) <= max(mine.x, mine.y) <= 2968


def test_food_flees_from_a_near_player_and_then_rests():
    world = start(twists={"food_flees": True})
    near, far = add_pellet(world, 1600, 1500), add_pellet(world, 1300, 1500)
    run(world, 2)
    assert world.food.flying == [near]
    run(world, 2 * SECOND)
    assert (near.x, far.x, world.food.flying) == (pytest.approx(1719, abs=2), 1300, [])


@pytest.mark.parametrize(("size", "passes"), [(30, True), (55, True), (58, False), (200, False)])
def test_only_a_cell_no_wider_than_the_gap_passes_a_fence(size, passes):
    world = start(player_size=size, fences=[FENCE])
    world.player.largest.y += 40
    for _ in range(5 * SECOND):
        world.step(RIGHT)
        assert min(gap(world.player.largest, post) for post in world.posts) > -0.001
    assert (world.player.x > 1800) == passes


def test_splitting_gets_a_big_cell_through():
    world = start(player_size=70, fences=[FENCE])
    run(world, 2 * SECOND, RIGHT)
    world.step(Controls(RIGHT.aim, split=True))
    run(world, 3 * SECOND, RIGHT)
    assert [cell.x > 1900 for cell in world.player.cells] == [True, True]


def test_the_border_closes_evenly_and_leaves_nothing_outside():
    twists = {"closes_to": 1000, "power_ups": ["speed"] * 5}
    world = start(lively=True, pellets=300, mines=8, twists=twists)
    run(world, 10 * SECOND)
    assert world.bounds == (500, 500, 2500, 2500)
    assert world.mines and world.props
    for thing in (*all_food(world), *world.mines, *world.props):
        assert 500 <= min(thing.x, thing.y) <= max(thing.x, thing.y) <= 2500
    assert world.food.pellets == pytest.approx(200, abs=5)


def test_the_light_reaches_from_the_edge_of_the_player():
    bright, dark = start(), start(player_size=50, twists={"sight": 300})
    assert (bright.sight, dark.sight + dark.player.size) == (None, 350)


def test_speed_lasts_seven_seconds_and_returns_after_ten():
    world = start(twists={"power_ups": ["speed"]})
    assert pick_up(world) == [PoweredUp("speed", world.player.largest.ref())]
    assert (world.player.powers, world.props) == ({"speed": 7 * SECOND}, [])
    run(world, SECOND, RIGHT)
    assert world.player.largest.vx == pytest.approx(532.5, abs=1)
    run(world, 150)
    assert world.player.powers == {"speed": 3.5 * SECOND}
    run(world, 210)
    assert (world.player.powers, world.player.haste, world.props) == ({}, 1, [])
    run(world, 3 * SECOND)
    assert [each.kind for each in world.props] == ["power_speed"]


def test_a_magnet_fetches_near_food_even_if_it_flees():
    world = start(twists={"power_ups": ["magnet"], "food_flees": True})
    add_pellet(world, 1690, 1500)
    add_pellet(world, 1500, 1600)
    far = add_pellet(world, 1290, 1500)
    pick_up(world)
    run(world, SECOND)
    assert all_food(world) == [far]


def test_a_shield_protects_for_as_long_as_it_is_shown():
    world = start(twists={"power_ups": ["shield"]}, rivals=[{"personality": "hunter", "size": 99}])
    pick_up(world)
    hunter = world.contestants[1].largest
    hunter.x = hunter.y = 1500
    run(world, 7 * SECOND - 1)
    assert distance(hunter, world.player.largest) < 10
    assert list(world.player.powers) == ["shield"]
    run(world, 1)
    assert (world.player.powers, world.round.over) == ({}, True)
