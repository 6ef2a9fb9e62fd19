"""The weaknesses that lay parts of their own on the field."""

import math
from random import Random

import pytest

from eatgrow.host.snapshots.snapshot import capture, restore
from eatgrow.protocol.spec import Person
from eatgrow.rules.arena.beasts import Mood, Stance
from eatgrow.rules.beasts.bosses.catalogue import BOSSES
from eatgrow.rules.beasts.bosses.weaknesses.dive import ATTACKS_BETWEEN, holes_of
from eatgrow.rules.beasts.bosses.weaknesses.parts import PATIENCE, PartWeakness
from eatgrow.rules.beasts.moves import set_mood
from eatgrow.rules.controls import Controls
from eatgrow.rules.geometry import Point, bearing, depth_in, distance, gap, point_from, vector
from eatgrow.ui.text import beast_text
from tests.arenas import SECOND, run, start
from tests.beasts import meet, put, until
from tools.autopilots.levels import LevelPilot

WITH_PARTS = [kind for kind, boss in BOSSES.items() if isinstance(boss.weakness, PartWeakness)]
FIGHT = {"goal": "defeat", "stars": [100, 50]}


def calm(kind, player=60, health=None):
    """Returns a world, a boss that has laid its parts and will not attack, and the first part."""
    world, boss = meet(kind, 160, dx=560, player=player, **FIGHT)
    set_mood(world.round.world, boss, Mood.CALM, 1000)
    boss.health = health or boss.health
    if kind == "walrus":  # He lays his holes in place of an attack.
        boss.count = ATTACKS_BETWEEN
    run(world, 1)
    return world, boss, world.beasts[1]


def towards(world, place):
    return Controls(vector(bearing(world.player, place), 300))


def circle(world, boss, turns):
    def onwards():
        angle = bearing(boss, world.player) + math.copysign(0.4, turns)
        return towards(world, point_from(boss, angle, boss.radius + 150))

    left = abs(turns) * math.tau
    while left > 0:
        before = bearing(boss, world.player)
        world.step(onwards())
        left -= abs(math.remainder(bearing(boss, world.player) - before, math.tau))


def test_no_two_bosses_share_a_kind_of_weakness():
    kinds = [type(boss.weakness) for boss in BOSSES.values()]
    assert [sum(issubclass(other, kind) for other in kinds) for kind in kinds] == [1] * len(BOSSES)
    assert len({each.weakness for each in beast_text.BOSSES.values()}) == len(BOSSES)


def test_medusa_is_open_to_a_player_who_comes_through_the_gap():
    world, boss, ring = calm("jelly")
    until(world, lambda: ring.mood is Mood.CALM)
    put(world, *point_from(boss, ring.facing + 0.2, ring.radius + 60))
    until(world, lambda: boss.health < boss.full_health, 2, lambda: towards(world, boss))
    assert not world.player.tally.wounds


def test_her_ring_stings_and_shuts_out_a_player_who_barges():
    world, boss, ring = calm("jelly")
    until(world, lambda: ring.mood is Mood.CALM)
    until(world, lambda: world.player.tally.wounds, 2, lambda: towards(world, boss))
    run(world, SECOND, towards(world, boss))
    assert distance(world.player, boss) > ring.radius
    assert (ring.health, boss.stance) == (0, Stance.DEADLY)


def test_a_kite_charges_only_over_a_player_and_catches_their_bolts():
    world, boss, kite = calm("thunder")
    run(world, SECOND)
    assert kite.health == 0
    put(world, kite.x, kite.y)
    boss.until = 0
    until(world, lambda: boss.health < boss.full_health, 7, lambda: towards(world, kite))
    assert not world.player.tally.wounds


@pytest.mark.parametrize(("side", "hurt"), [(0, 1), (math.pi, 0)])
def test_a_star_hurts_the_maw_only_if_it_is_pushed_towards_it(side, hurt):
    world, boss, star = calm("maw")
    star.x, star.y = point_from(boss, math.pi, boss.radius + 420)
    put(world, *point_from(star, math.pi + side, star.radius + 50))
    run(world, 3 * SECOND)
    assert boss.full_health - boss.health == hurt


def test_the_maw_does_not_swallow_a_star_that_nobody_has_pushed():
    world, boss, star = calm("maw")
    star.x, star.y = boss.x, boss.y + 10
    run(world, 3 * SECOND)
    assert boss.health == boss.full_health and gap(star, boss) > 100


@pytest.mark.parametrize(("turns", "tied"), [([1.05], True), ([-1.05], True), ([0.6, -0.6], False)])
def test_only_a_whole_turn_ties_up_the_spider(turns, tied):
    world, boss, _ = calm("spider")
    for each in turns:
        circle(world, boss, each)
    assert (boss.stance is Stance.VULNERABLE) == tied


def test_the_spider_leaves_room_to_pass_between_her_and_a_wall():
    world, boss, _ = calm("spider")
    boss.x = boss.y = boss.radius
    put(world, 500, 60)
    run(world, 2 * SECOND)
    assert depth_in(boss, world.bounds) > boss.radius + 2 * world.player.size


def test_each_player_has_a_thread_for_as_long_as_they_are_there():
    world, _, thread = calm("spider")
    late = world.round.join(Person("Late"))
    run(world, 1)
    assert [each.count for each in world.beasts[1:]] == [0, late]
    world.round.leave(late)
    run(world, 1)
    assert world.beasts[1:] == [thread]


@pytest.mark.parametrize("waits", [True, False])
def test_the_walrus_is_caught_only_at_the_hole_where_he_comes_up(waits):
    world, boss, dive = calm("walrus")
    until(world, lambda: dive.mood is Mood.STALKING)
    holes = sorted(holes_of(dive), key=lambda hole: distance(hole, Point(boss.aim_x, boss.aim_y)))
    put(world, holes[not waits].x, holes[not waits].y)
    until(world, lambda: boss.mood is not Mood.HIDING)
    assert (boss.mood is Mood.LEAPING) != waits
    run(world, SECOND)
    assert boss.full_health - boss.health == waits


def test_a_hurt_walrus_feints_and_never_makes_for_a_guarded_hole():
    world, boss, dive = calm("walrus", health=1)
    for breaths in (3, 2, 1):
        until(world, lambda left=breaths: (dive.mood, dive.health) == (Mood.STALKING, left))
        aim = Point(boss.aim_x, boss.aim_y)
        assert boss.stance is Stance.HARMLESS and distance(aim, world.player) > 200
        put(world, *aim)
    until(world, lambda: not boss.health)


@pytest.mark.parametrize("led", [False, True])
def test_a_missile_hits_a_player_who_waits_or_the_boss_that_they_hide_behind(led):
    world, boss, missile = calm("mecha")
    until(world, lambda: missile.mood is Mood.STALKING)
    if led:
        put(world, *point_from(boss, bearing(missile, boss), boss.radius + 150))
    until(world, lambda: missile not in world.beasts)
    assert (boss.full_health - boss.health, world.player.tally.wounds) == (led, not led)


@pytest.mark.parametrize("kind", ["thunder", "maw"])
def test_a_part_that_is_out_of_reach_is_laid_again_by_the_player(kind):
    world, boss, part = calm(kind)
    put(world, 300, 300)
    boss.x, boss.y = 800, 300
    world.round.world.age += PATIENCE * SECOND
    run(world, 3)
    assert part not in world.beasts and gap(world.beasts[1], world.player.largest) < 500


@pytest.mark.parametrize("kind", WITH_PARTS)
def test_a_fight_goes_on_alike_after_it_is_saved(kind):
    world, boss, _ = calm(kind)
    boss.until *= boss.mood is not Mood.CALM
    run(world, 20, Controls(vector(1, 300)))
    hosts = world.round, restore(capture(world.round))
    for host in hosts * 30:
        host.advance()
    assert hosts[0].frame().beasts == hosts[1].frame().beasts


@pytest.mark.parametrize("kind", WITH_PARTS)
def test_the_autopilot_wins_in_the_smallest_world(kind):
    world = start(side=1200, seconds=120, beasts=[{"kind": kind, "health": 1}], **FIGHT)
    world.player.shield, boss = 10**6, world.beasts[0]
    until(world, lambda: not boss.health, 40, LevelPilot(world.round, Random(1)).controls)
