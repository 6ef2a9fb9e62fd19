import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from eatgrow.rules.arena import movement
from eatgrow.rules.arena.eating import Threat
from eatgrow.rules.controls import Controls
from eatgrow.rules.events import MineHit
from eatgrow.rules.geometry import Box, Point, distance
from eatgrow.ui.field.camera import CameraRig
from eatgrow.ui.field.framing import Size
from tests.arenas import (
    RIGHT,
    SECOND,
    add_dummy,
    add_mine,
    all_food,
    cue_of,
    empty_arena,
    run,
    total_mass,
)

SPLIT = RIGHT._replace(split=True)
EJECT = RIGHT._replace(eject=True)


@pytest.mark.parametrize(("size", "speed"), [(30, 355), (300, 355 * 10**-0.44)])
def test_bigger_is_slower(size, speed):
    world = empty_arena(size)
    run(world, SECOND - 1, RIGHT)
    assert world.player.cells[0].vx == pytest.approx(speed)


@pytest.mark.parametrize(
    ("size", "away", "eaten"), [(69.1, 49, True), (69.1, 49.2, False), (68.9, 0, False)]
)
def test_eating_takes_115_percent_of_the_radius_and_covering_a_third(size, away, eaten):
    world = empty_arena(size)
    add_dummy(world, 3000 + away, 3000, 60)
    run(world, 1)
    assert world.player.mass == pytest.approx(size**2 + eaten * 3600)


@given(st.floats(30, 200), st.floats(30, 200), st.booleans(), st.booleans())
def test_the_cue_matches_what_contact_does(mine, theirs, shielded, they_are_shielded):
    world = empty_arena(mine)
    other = add_dummy(world, 3000, 3000, theirs)
    world.player.shield, other.owner.shield = 9 * shielded, 9 * they_are_shielded
    cue = cue_of(world, other)
    run(world, 1)
    assert (cue is Threat.PREY, cue is Threat.DANGER) == (not other.mass, not world.player.mass)


def test_large_cells_lose_mass_slowly_and_small_ones_none():
    large, small = empty_arena(200), empty_arena(50)
    for world in (large, small):
        run(world, 10 * SECOND)
    assert (large.player.mass, small.player.mass) == pytest.approx((40_000 * 0.9985**10, 2500))


def test_splitting_stops_at_the_starting_size_and_at_sixteen_pieces():
    small, large = empty_arena(42), empty_arena(400)
    for world in (small, large):
        run(world, 2 * SECOND, SPLIT)
    assert (len(small.player.cells), len(large.player.cells)) == (1, 16)


@pytest.mark.parametrize("size", [45, 150, 500])
@pytest.mark.parametrize("controls", [Controls(), RIGHT])
def test_pieces_merge_after_10_to_15_seconds(size, controls):
    world = empty_arena(size)
    world.step(SPLIT)
    run(world, 10 * SECOND, controls)
    assert len(world.player.cells) == 2
    run(world, 7 * SECOND, controls)  # two seconds are for drawing together
    assert len(world.player.cells) == 1


@given(st.floats(55, 900), st.floats(70, 170))
def test_a_lunge_cannot_tunnel_through_prey_that_it_barely_grazes(size, ahead):
    world = empty_arena(size)
    world.step(SPLIT)
    half = world.player.cells[1]
    prey = add_dummy(world, half.x + ahead, 3000 + half.radius - 10 - 0.01, 30)
    run(world, 20, RIGHT)
    assert prey.mass == 0


@given(st.floats(45, 600), st.floats(0, math.tau), st.sampled_from([40, 5960]))
def test_nothing_leaves_the_arena(size, angle, corner):
    world = empty_arena(size)
    world.player.cells[0].x = world.player.cells[0].y = corner
    aim = Point(400 * math.cos(angle), 400 * math.sin(angle))
    for step in range(SECOND):
        world.step(Controls(aim, split=step % 30 == 0, eject=True))
        assert all(0 < c.x < 6000 and 0 < c.y < 6000 for c in (*world.cells(), *world.food.flying))


def test_a_corner_is_no_shelter():
    world = empty_arena(400)
    prey = add_dummy(world, 15, 15, 30)
    run(world, 60 * SECOND, Controls(Point(-400, -400)))
    assert prey.mass == 0


def test_an_ejected_blob_is_worth_78_percent_of_its_cost():
    world = empty_arena(50)
    world.step(EJECT)
    assert total_mass(world) - world.player.mass == pytest.approx(0.78 * (2500 - world.player.mass))
    run(world, SECOND, EJECT)
    assert 900 <= world.player.mass < 1200


@pytest.mark.parametrize(("size", "percent", "left"), [(100, 30, 7000), (50, 90, 900)])
def test_a_mine_takes_its_share_of_anyone_and_scatters_it(size, percent, left):
    world = empty_arena()
    rival = add_dummy(world, 1000, 1000, size)
    add_mine(world, 1000, 1000, percent)
    run(world, 1)
    assert rival.mass == pytest.approx(left)
    assert sum(food.radius**2 for food in all_food(world)) == pytest.approx(size**2 - left)


def test_a_spent_mine_returns_elsewhere_after_ten_seconds():
    world = empty_arena()
    add_mine(world, 3000, 3000)
    run(world, 10 * SECOND)
    assert world.mines == []
    run(world, 1)
    assert [(mine.x, mine.y) != (3000, 3000) for mine in world.mines] == [True]


def test_a_small_player_can_shoot_a_giant_and_feast():
    world = empty_arena(40)
    giant, mine = add_dummy(world, 3900, 3000, 300), add_mine(world, 3250, 3000, 90)
    world.step(EJECT)
    (hit,) = [event for event in run(world, 2 * SECOND) if isinstance(event, MineHit)]
    assert (hit.mine.id, hit.victim.key, hit.percent) == (mine.id, giant.key, 90)
    assert world.player.tally.mines_landed == 1
    for _ in range(30):
        me = world.player.largest
        scrap = min(all_food(world), key=lambda food: distance(me, food))
        run(world, 6, Controls(Point(9 * (scrap.x - me.x), 9 * (scrap.y - me.y))))
    assert world.player.mass > 2 * 1600


@given(st.floats(43, 400), st.lists(st.sampled_from(["split", "mine", "wait"]), max_size=5))
def test_mass_is_conserved_through_split_merge_and_mine(size, actions):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(movement, "DECAY_A_SECOND", 0)
        patch.setattr(movement, "MERGE_SECONDS", (0.5, 0.6))
        world = empty_arena(size)
        for action in actions:
            if action == "mine":
                add_mine(world, world.player.largest.x, world.player.largest.y, 70)
            world.step(SPLIT if action == "split" else RIGHT)
            run(world, 40)
            assert total_mass(world) == pytest.approx(size**2)


@pytest.mark.parametrize("size", [30, 300, 1500, 4000])
def test_no_cell_outgrows_the_screen(size):
    world = empty_arena(size)
    camera = CameraRig(world.player, world.round.world, Size(1520, 800))
    for step in range(3 * SECOND):
        world.step(SPLIT if step == SECOND else RIGHT)
        camera.follow(world.player, world.round.world)
        assert world.player.largest.radius * camera.now.zoom < 300


@pytest.mark.parametrize(("border", "way"), [(0, 47), (2999 - 136, 134)])
def test_a_daze_slows_a_giant_but_not_against_a_closing_border(border, way):
    world = empty_arena(273)
    world.round.world.systems, world.round.world.bounds = [], Box(border, 0, 6000, 6000)
    world.player.mined_at = world.round.world.age = 1
    run(world, 15, RIGHT)
    assert world.player.largest.vx == pytest.approx(way, abs=3)
