import math
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from eatgrow.host.host import Host
from eatgrow.protocol.spec import RoundSpec
from eatgrow.rules.ai.personalities import PERSONALITY_OF
from eatgrow.rules.ai.rivals import BotMind
from eatgrow.rules.ai.senses import Plan, Sight
from eatgrow.rules.ai.skill import SKILLS, Skill, skill_of
from eatgrow.rules.arena.bodies import ContestantSpec, Food
from eatgrow.rules.arena.setup import Setup
from eatgrow.rules.economy.ladder import LEAGUES
from eatgrow.rules.modes.mode import Loss
from tests.arenas import SECOND, add_dummy, add_mine, arena_of, empty_arena, run
from tests.client.recordings import campaign_level
from tools.autopilots.lazy import LAZY
from tools.autopilots.pilot import fly

PERFECT = Skill(0.2, 0, 1, 0, diligence=1, stroll=1, boldness=6, cunning=1, caution=1)


def plan_of(personality, world, looks=1, skill=PERFECT):
    """What a rival would do in the player's place. A pellet lies to its south."""
    world.food.add(Food(world.player.x, world.player.y + world.player.size + 60, 6, hue=0))
    run(world, 1)
    mind = BotMind(PERSONALITY_OF[personality], skill, Random(1))
    return [mind.think(Sight(world, world.player)) for _ in range(looks)][-1]


def place(world, x, y):
    world.player.cells[0].x, world.player.cells[0].y = x, y


def test_a_rival_sees_only_what_is_near():
    world = empty_arena()
    near, _ = add_dummy(world, 3400, 3000, 40), add_dummy(world, 3700, 3000, 40)
    run(world, 1)
    assert Sight(world, world.player).cells == [near]


def test_a_grazer_prefers_a_pellet_where_a_hunter_splits_ahead_of_its_prey():
    plans = {}
    for personality in ("grazer", "hunter"):
        world = empty_arena(100)
        add_dummy(world, 3310, 3000, 40).vy = -300
        plans[personality] = plan_of(personality, world)
    assert plans["grazer"] == Plan(pytest.approx(math.pi / 2))
    assert plans["hunter"].splits == 1 and -0.6 < plans["hunter"].course < -0.2


def test_a_coward_runs_from_what_a_grazer_ignores():
    courses = []
    for personality in ("grazer", "coward"):
        world = empty_arena(50)
        add_dummy(world, 3300, 3000, 55)
        courses.append(plan_of(personality, world).course)
    assert courses == pytest.approx([math.pi / 2, math.pi])


def test_an_ambusher_shoots_a_mine_at_a_giant():
    world = empty_arena(50)
    add_mine(world, 3230, 3000)
    giant = add_dummy(world, 3700, 3000, 200)
    early, late = (plan_of("ambusher", world, looks) for looks in (1, 2))
    assert not early.eject and early.watching == giant.key  # which is what gives it away
    assert late.eject and late.course == pytest.approx(0)


@pytest.mark.parametrize("personality", PERSONALITY_OF)
def test_a_rival_chased_at_a_wall_turns_along_it(personality):
    world = empty_arena()
    world.player.cells[0].x = world.player.x = 40
    add_dummy(world, 200, 3000, 60)
    assert abs(math.sin(plan_of(personality, world).course)) > 0.8


@pytest.mark.parametrize(("spot", "inwards"), [((40, 3000), 0), ((3000, 2000), math.pi / 2)])
def test_a_rival_that_gets_nowhere_holds_one_course_out(spot, inwards):
    world = arena_of(Setup(6000, 3000, 0, (ContestantSpec("grazer"),), "hard"))
    (rival,) = world.rivals
    seat = world.round.bots[rival]
    rival.cells[0].x, rival.cells[0].y = spot
    courses = [seat.mind.think(Sight(world, rival)).course for _ in range(9)]
    assert max(courses[5:]) - min(courses[5:]) < 0.3
    assert math.cos(courses[-1] - inwards) > 0.4


def test_a_hunter_heads_for_where_prey_at_the_border_will_be():
    world = empty_arena(60)
    place(world, 300, 3000)
    add_dummy(world, 30, 2700, 48).vy = 280
    plan = plan_of("hunter", world)
    assert plan.presses and math.sin(plan.course) > -0.35  # straight at it would be -0.74


@pytest.mark.parametrize(("mined", "lunges"), [(False, 0), (True, 1)])
def test_even_a_grazer_finishes_a_cell_that_a_mine_has_just_hit(mined, lunges):
    world = empty_arena(100)
    add_dummy(world, 3310, 3000, 40).owner.mined_at = 1 if mined else None
    assert plan_of("grazer", world).splits == lunges


@pytest.mark.parametrize(("merges_at", "lunges"), [(0, 0), (600, 1)])
def test_hoot_lunges_only_at_a_split(merges_at, lunges):
    world = empty_arena(100)
    add_dummy(world, 3310, 3000, 40).merges_at = merges_at
    assert plan_of("hoot", world).splits == lunges


def test_vixen_lays_bait_for_prey_just_out_of_reach():
    world = empty_arena(100)
    add_dummy(world, 3560, 3000, 40)
    plan = plan_of("vixen", world)
    assert (plan.eject, plan.splits, plan.course) == (True, 0, 0)


@pytest.mark.parametrize("wanted", [False, True])
def test_all_gang_up_on_a_runaway_leader_alone(wanted):
    world = empty_arena(50)
    add_mine(world, 3230, 3000)
    giant = add_dummy(world, 3750, 3000, 200)
    world.round.world.targeted_leader = giant.owner if wanted else None
    assert plan_of("grazer", world, looks=3).eject == wanted


@given(st.sampled_from(list(PERSONALITY_OF)), st.floats(0, math.tau), st.integers(0, 99))
def test_no_easy_rival_heads_onto_a_mine_in_front_of_it(personality, angle, seed):
    world = empty_arena(40)
    add_mine(world, 3000 + 150 * math.cos(angle), 3000 + 150 * math.sin(angle))
    run(world, 1)
    mind = BotMind(PERSONALITY_OF[personality], SKILLS["easy"], Random(seed))
    mind.memory.course = angle
    course = mind.think(Sight(world, world.player)).course
    assert abs(math.remainder(course - angle, math.tau)) > math.asin(72 / 150)


def test_each_league_is_better_than_the_one_below_and_a_regular_than_its_league():
    reactions = [skill_of(league).reaction for league in LEAGUES]
    assert reactions == sorted(set(reactions), reverse=True)
    assert skill_of("pond", regular=True).reaction < skill_of("pond").reaction


@pytest.mark.parametrize("pilot", ["parked", "wall-running"])
@pytest.mark.parametrize("number", [5, 11, 15])
def test_marked_hunters_catch_a_lazy_player_behind_fences_or_along_the_border(number, pilot):
    for seed in range(3):
        round_ = Host.start(RoundSpec(campaign_level(number), seed))
        pilots = [LAZY[pilot](round_, Random(seed))]
        while not round_.over:
            fly(round_, pilots)
        assert round_.outcome(0).loss is Loss.EATEN


def test_a_giant_that_mines_have_boxed_in_shoots_its_way_out():
    world = arena_of(Setup(6000, 0, 0, (ContestantSpec("grazer", 270),), "hard"))
    giant = world.rivals[0].largest
    giant.x, giant.y = 190, 1500
    for angle in (-1.3, 0, 1.3):
        add_mine(world, 190 + 350 * math.cos(angle), 1500 + 350 * math.sin(angle))
    run(world, 6 * SECOND)
    assert giant.owner.tally.mines_hit == 0 and math.hypot(giant.x - 190, giant.y - 1500) > 150
