import math
from random import Random

import pytest

from eatgrow.rules.arena.bodies import Entrant, Food
from eatgrow.rules.arena.setup import Setup
from eatgrow.rules.minds.rivals import MINDS, sight_of
from eatgrow.rules.minds.skill import Skill
from tests.arenas import add_dummy, add_mine, arena_of, empty_arena, run

PERFECT = Skill(reaction=0.2, aim_error=0, alertness=1, diligence=1, boldness=1)


def plan_of(personality, world):
    """What a rival would do in the player's place. A pellet lies to its south."""
    world.food.add(Food(world.player.x, world.player.y + world.player.size + 60, 6, hue=0))
    run(world, 1)
    return MINDS[personality](PERFECT, Random(1)).think(sight_of(world, world.player))


def test_a_rival_sees_only_what_is_near():
    world = empty_arena()
    near, _ = add_dummy(world, 3400, 3000, 40), add_dummy(world, 3700, 3000, 40)
    run(world, 1)
    assert sight_of(world, world.player).cells == [near]


def test_a_grazer_prefers_a_pellet_where_a_hunter_splits_ahead_of_its_prey():
    plans = {}
    for personality in ("grazer", "hunter"):
        world = empty_arena(100)
        add_dummy(world, 3250, 3000, 40).vy = -300
        plans[personality] = plan_of(personality, world)
    assert plans["grazer"] == (pytest.approx(math.pi / 2), False, False)
    assert plans["hunter"].split and -0.6 < plans["hunter"].course < -0.2


def test_a_coward_runs_from_what_a_grazer_ignores():
    courses = []
    for personality in ("grazer", "coward"):
        world = empty_arena(50)
        add_dummy(world, 3330, 3000, 55)
        courses.append(plan_of(personality, world).course)
    assert courses == pytest.approx([math.pi / 2, math.pi])


def test_an_ambusher_shoots_a_mine_at_a_giant():
    world = empty_arena(50)
    add_mine(world, 3230, 3000)
    add_dummy(world, 3700, 3000, 200)
    assert plan_of("ambusher", world) == (0, False, True)


@pytest.mark.parametrize("personality", MINDS)
def test_a_rival_chased_at_a_wall_turns_along_it(personality):
    world = empty_arena()
    world.player.cells[0].x = world.player.x = 40
    add_dummy(world, 240, 3000, 60)
    assert abs(math.sin(plan_of(personality, world).course)) > 0.8


@pytest.mark.parametrize(("place", "inwards"), [((40, 3000), 0), ((3000, 2000), math.pi / 2)])
def test_a_rival_that_gets_nowhere_holds_one_course_out(place, inwards):
    world = arena_of(Setup(6000, 3000, 0, (Entrant("grazer"),), "hard"))
    (rival,) = world.rivals
    seat = world.round.seats[rival]
    rival.cells[0].x, rival.cells[0].y = place
    courses = [seat.mind.think(sight_of(world, rival)).course for _ in range(13)]
    assert max(courses[9:]) - min(courses[9:]) < 0.3
    assert math.cos(courses[-1] - inwards) > 0.5
