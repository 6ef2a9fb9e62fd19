import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from eatgrow.rules.arena.beasts import Mood, Stance, threat_to
from eatgrow.rules.arena.bodies import DeathCause
from eatgrow.rules.arena.eating import Threat
from eatgrow.rules.beasts.behaviour import Attacker
from eatgrow.rules.beasts.bestiary import CREATURES, KINDS
from eatgrow.rules.controls import Controls
from eatgrow.rules.events import IncidentKind
from eatgrow.rules.geometry import Point, depth_in, gap
from eatgrow.ui.text import result_text
from tests.arenas import SECOND, STILL, all_food, run, start
from tests.beasts import deeds, meet, put, until

DOWN = Controls(Point(0, 400))


@pytest.mark.parametrize(
    ("size", "cue", "alive", "left"),
    [
        (34, Threat.PREY, True, 0),
        (40, Threat.NEUTRAL, True, 1),
        (47, Threat.DANGER, False, 1),
    ],
)
def test_the_cue_says_what_meeting_a_hunter_does(size, cue, alive, left):
    world, shark = meet("shark", size, dx=0)
    assert threat_to(shark, world.player.largest) is cue
    run(world, 2)
    assert (bool(world.player.cells), len(world.beasts)) == (alive, left)


@given(st.integers(30, 110), st.integers(130, 140), st.sampled_from(["easy", "normal", "hard"]))
def test_a_lunge_can_be_dodged_by_whoever_reacts_in_a_quarter_of_a_second(mine, its, difficulty):
    world, shark = meet("shark", its, dx=mine + its + 200, player=mine, difficulty=difficulty)
    until(world, lambda: world.hazards)
    run(world, 15)
    until(world, lambda: shark.mood is Mood.RESTING, controls=DOWN)
    assert world.player.cells


def test_whoever_stays_in_the_lane_is_swallowed_and_told_by_what():
    world, _ = meet("shark", 100)
    events = until(world, lambda: world.round.over)
    assert deeds(events)[0] is IncidentKind.WARNED
    assert result_text.loss_text(world.outcome) == "A shark ate you"


@pytest.mark.parametrize(
    "kind", [k for k, behaviour in CREATURES.items() if isinstance(behaviour, Attacker)]
)
def test_every_attack_is_announced_at_least_half_a_second_ahead(kind):
    world, beast = meet(kind, CREATURES[kind].sizes[1], dx=CREATURES[kind].sizes[1] + 130)
    until(world, lambda: world.hazards)
    assert beast.mood in (Mood.WARNING, Mood.LEAPING, Mood.HIDING) and world.player.mass == 1600
    assert world.hazards[0].strikes - world.age >= 30


def test_a_sting_spills_a_quarter_and_the_nettle_can_then_be_eaten():
    world, nettle = meet("nettle", 50, dx=150)
    assert threat_to(nettle, world.player.largest) is Threat.DANGER
    until(world, lambda: nettle.mood is Mood.RESTING)
    assert world.player.mass == 1200 and sum(f.radius**2 for f in all_food(world)) == pytest.approx(
        400
    )
    put(world, nettle.x, nettle.y)
    run(world, 1)
    assert world.beasts == []


def test_a_wound_that_would_leave_too_little_is_the_end():
    world, _ = meet("nettle", 50, dx=150, player=30)
    until(world, lambda: world.round.over, 30)
    assert (world.player.tally.wounds, world.outcome.death.cause) == (2, DeathCause.STUNG)


def test_a_bite_cuts_an_amoeba_in_two():
    world, _ = meet("amoeba", 50, dx=20, player=70)
    run(world, 1)
    assert [each.radius for each in world.beasts] == [32, 32]


@pytest.mark.parametrize(("dx", "mass"), [(70, 1200), (-70, 1600 + 360)])
def test_a_snail_is_open_only_from_behind(dx, mass):
    world, _ = meet("snail", 60, dx=dx)
    run(world, 1)
    assert world.player.mass == pytest.approx(mass)


def test_a_shoal_bursts_apart_together():
    world, _ = meet("tadpole", 18, dx=150)
    until(world, lambda: all(each.mood is Mood.RESTING for each in world.beasts), 2)
    assert len(world.beasts) == 7 and min(gap(world.player.largest, b) for b in world.beasts) > 150


def test_a_puffer_swells_and_shrinks_again():
    world, puffer = meet("puffer", 25)
    until(world, lambda: puffer.stance is Stance.STINGING)
    assert puffer.radius == 85
    until(world, lambda: puffer.stance is Stance.VULNERABLE)
    assert puffer.radius == pytest.approx(25)


def test_catching_a_magpie_brings_back_more_than_it_stole():
    world, magpie = meet("magpie", 30)
    until(world, lambda: magpie.mood is Mood.FLEEING)
    assert (world.player.mass, all_food(world)) == (1280, [])
    put(world, magpie.x, magpie.y)
    run(world, 1)
    assert world.player.mass == pytest.approx(1280 + 480 + 90)


def test_a_planet_pulls_but_less_than_a_cell_can_swim():
    for controls, nearer in ((STILL, True), (Controls(Point(-400, 0)), False)):
        world, _ = meet("planet", 100, dx=380)
        until(world, lambda world=world: world.hazards and world.age == world.hazards[0].strikes)
        run(world, 30, controls)
        assert (world.player.x > 1550) is nearer


def test_an_eaten_creature_comes_back_away_from_the_player():
    world, _ = meet("germ", 15, dx=0)
    until(world, lambda: not world.beasts)
    until(world, lambda: world.beasts, 7)
    assert gap(world.beasts[0], world.player.largest) > 300


@given(st.lists(st.sampled_from(list(KINDS)), min_size=1, max_size=3), st.floats(0, math.tau))
def test_any_mix_of_beasts_plays_and_keeps_to_the_field(kinds, angle):
    world = start(
        lively=True,
        beasts=[{"kind": kind} for kind in kinds],
        mines=2,
        side=1200,
        target=200,
        goal="size",
        currents=[{"box": [0, 0, 1200, 600], "flow": [50, 0]}],
        fences=[{"from": [200, 300], "to": [900, 300], "gap": 100}],
    )
    run(world, 7 * SECOND, Controls(Point(200 * math.cos(angle), 200 * math.sin(angle))))
    assert all(depth_in(each, world.bounds) > -250 for each in world.beasts)
