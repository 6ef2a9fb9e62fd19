"""Two players in one run: the egg, the hatching, and what they are to each other."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from eatgrow.protocol.commands import NoSeatError
from eatgrow.protocol.contests import Evolve
from eatgrow.protocol.modes import MOST_EVOLVING
from eatgrow.rules.arena.beasts import Mood
from eatgrow.rules.arena.spawning import add_mine
from eatgrow.rules.beasts.bestiary import FRY, spawn_beast
from eatgrow.rules.beasts.bosses.catalogue import BOSSES
from eatgrow.rules.controls import Controls
from eatgrow.rules.events import IncidentKind
from eatgrow.rules.evolve.crossing import cross
from eatgrow.rules.evolve.journey import MAX_PLAYERS
from eatgrow.rules.evolve.partners import FAIR_SIZE
from eatgrow.rules.evolve.rescue import EGG_SPEED, warmth_of
from eatgrow.rules.geometry import Circle, Point, depth_in, distance
from eatgrow.rules.modes.spooks import spook_of
from tests.beasts import deeds
from tests.duos import calm_duo, eat, run
from tests.streams import party, put


def with_egg(*places):
    host = calm_duo(*places)
    eat(host.world, host.world.players[1])
    host.advance()
    return host, *host.world.players


def steps_to_hatch(host):
    return next(n for n in range(1, 400) if IncidentKind.REVIVED in deeds(host.advance()))


def test_a_partner_who_stays_at_the_egg_hatches_it_and_each_rescue_takes_longer():
    host, ann, bea = with_egg((2000, 2000, 80), (2600, 2000))
    bea.mutations = {"jaws": 2}
    run(host, 70)
    assert not (host.over or bea.cells or warmth_of(spook_of(host.world, bea)))
    assert ann.traits.scent == 2
    put(ann, 2560, 2000, 80)
    assert steps_to_hatch(host) == pytest.approx(120, abs=1)
    assert bea.shield > 180 and bea.mutations == {"jaws": 2} and not spook_of(host.world, bea)
    assert ann.size < 75 and bea.size == pytest.approx(FAIR_SIZE * ann.size)
    eat(host.world, bea)
    assert steps_to_hatch(host) == pytest.approx(180, abs=1)


@pytest.mark.parametrize(("rescuer", "egg"), [(2000, 2000), (2000, 2030), (90, 60)])
def test_a_hatchling_pops_out_beside_its_rescuer(rescuer, egg):
    host, ann, bea = with_egg((rescuer, 2000, 80), (egg, 2000))
    steps_to_hatch(host)
    run(host, 45)
    assert 0 < distance(ann, bea) - ann.size - bea.size < 40


def test_partners_come_out_of_a_crossing_side_by_side():
    world = calm_duo((2000, 2000), (2030, 2000)).world
    cross(world, "pond")
    assert distance(*world.players) > sum(each.size for each in world.players)


def test_an_egg_that_is_left_cools():
    host, ann, bea = with_egg((2560, 2000), (2600, 2000))
    run(host, 60)
    assert warmth_of(egg := spook_of(host.world, bea)) == pytest.approx(0.5, abs=0.02)
    put(ann, 1000, 1000)
    run(host, 125)
    assert warmth_of(egg) == 0


def test_an_egg_rolls_and_its_split_stuns_what_is_near_once_in_a_while():
    host, _, bea = with_egg()
    near, far = (spawn_beast(host.world, "shark", Circle(x, 2000, 60)) for x in (2800, 3300))
    host.steer(1, Controls(Point(0, 300), split=True))
    host.advance()
    assert (near.mood, far.mood) == (Mood.STUNNED, Mood.CALM)
    host.steer(1, Controls(Point(0, 300), split=True))
    assert not deeds(run(host, 59))
    assert bea.y == pytest.approx(2000 + EGG_SPEED)


def test_the_run_ends_when_both_are_down_and_goes_on_when_one_leaves():
    host, ann, _ = with_egg()
    eat(host.world, ann)
    run(host, 60)
    assert host.over
    host, _, bea = with_egg()
    host.world.journey.offers = {0: ("fins",)}
    host.leave(0)
    assert bea.cells and not host.world.props and not host.world.journey.offers
    run(host, 70)
    assert not host.over and host.outcome(0).over


def test_a_crossing_hatches_the_egg_and_brings_the_two_together():
    host, ann, bea = with_egg((200, 200, 100), (4200, 4200))
    cross(host.world, "pond")
    assert (ann.x, ann.size, bea.size) == (200, 30, 30) and distance(ann, bea) < 1000
    assert not spook_of(host.world, bea)


def test_partners_neither_eat_nor_mine_each_other():
    host = calm_duo((2000, 2000, 100), (2000, 2000, 40))
    bea = host.world.players[1]
    put(bea, 2010, 2000)
    run(host, 3)
    put(bea, 3000, 3000)
    mine = add_mine(host.world, Circle(3000, 3000, 1))
    mine.pusher_id, mine.vx = 0, 100
    run(host, 3)
    assert bea.size >= 40 and mine in host.world.mines


@pytest.mark.parametrize(("size", "gains"), [(30, True), (80, False)])
def test_a_partner_who_is_far_smaller_shares_each_meal(size, gains):
    host = calm_duo((2000, 2000, 90), (3000, 3000, size))
    spawn_beast(host.world, "germ", Circle(2000, 2000, 40), FRY)
    host.advance()
    assert (host.world.players[1].mass >= size**2 + 160) == gains


def test_a_guardian_is_tougher_for_two():
    host = calm_duo((2000, 2000, 106), (2600, 2000))
    run(host, 3)
    (guardian,) = host.world.bosses()
    assert guardian.health == round(1.5 * BOSSES[guardian.kind].health)


def test_a_run_takes_two_at_most():
    assert MOST_EVOLVING == MAX_PLAYERS
    with pytest.raises(NoSeatError):
        party(3, Evolve())


@settings(max_examples=8)
@given(st.integers())
def test_an_egg_stays_in_the_field_and_only_the_eaten_have_one(seed):
    rng = Random(seed)
    host = calm_duo(*((rng.choice((10, 4390)), 10) for _ in range(2)))
    world = host.world
    eat(world, down := rng.choice(world.players))
    for _ in range(30):
        host.steer(down.id, Controls(Point(rng.uniform(-99, 99), -99), rng.random() < 0.3))
        run(host, 5)
        for player in world.players:
            assert bool(egg := spook_of(world, player)) != bool(player.cells)
            assert not egg or depth_in(egg, world.bounds) > 30
