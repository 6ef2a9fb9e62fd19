"""The tricks of the creatures of the garden, the ice and the city, and of the rarities."""

import math
from itertools import pairwise

import pytest

from eatgrow.rules.arena.beasts import Mood, Stance
from eatgrow.rules.beasts.bestiary import CREATURES, spawn_beast
from eatgrow.rules.beasts.creatures.rarities import TREASURE, Rarity
from eatgrow.rules.controls import Controls
from eatgrow.rules.evolve.scales import HABITATS
from eatgrow.rules.geometry import Circle, Point, bearing, distance, point_from, vector
from eatgrow.ui.text import creature_text
from tests.arenas import SECOND, STILL, all_food, run
from tests.beasts import meet, put, until
from tests.host.side_by_side import assert_goes_on_alike


def heading(angle):
    return Controls(vector(angle, 400))


def towards(world, place, off=0):
    return lambda: heading(bearing(world.player, place) + off)


def bring(world, kind, x, y, size):
    return spawn_beast(world.round.world, kind, Circle(x, y, size))


def test_every_creature_has_its_words_and_every_habitat_a_rarity_of_its_own():
    assert set(creature_text.CREATURES) == set(CREATURES)
    rarities = [kind for kind, behaviour in CREATURES.items() if isinstance(behaviour, Rarity)]
    assert sorted(habitat.rarity for habitat in HABITATS.values()) == sorted(rarities)


@pytest.mark.parametrize("kind", ["mantis", "orca", "tank"])
@pytest.mark.parametrize(("mine", "dodges"), [(30, True), (110, True), (40, False)])
def test_a_hunter_harms_only_whoever_stays_on_its_mark(kind, mine, dodges):
    world, hunter = meet(kind, 140, dx=mine + 340, player=mine, difficulty="hard")
    until(world, lambda: world.hazards)
    run(world, 15)
    aside = heading(math.pi / 2) if dodges else STILL
    until(world, lambda: hunter.mood is Mood.RESTING or world.round.over, controls=aside)
    assert (world.player.tally.wounds + world.player.tally.deaths == 0) is dodges


def test_a_mantis_lands_on_whoever_keeps_their_course():
    world, mantis = meet("mantis", 120, dx=440)
    until(world, lambda: mantis.mood is Mood.RESTING or world.round.over, 5, heading(0.9))
    assert world.round.over


def test_a_column_of_ants_can_be_eaten_from_its_tail_without_a_bite():
    world, head = meet("ant", 26, dx=900, player=70)
    run(world, 4 * SECOND)
    ants = list(world.beasts)
    assert all(65 < distance(a, b) < 110 for a, b in pairwise(ants))
    assert [ant.stance for ant in ants] == [Stance.STINGING] * 5 + [Stance.VULNERABLE]
    put(world, *point_from(ants[-1], ants[-1].facing, -150))
    until(world, lambda: head not in world.beasts, 5, lambda: towards(world, world.beasts[-1])())
    assert (world.player.tally.catches, world.player.tally.wounds) == (6, 0)


def test_a_bumped_pillbug_bowls_a_hunter_over_and_is_then_dizzy():
    world, pillbug = meet("pillbug", 36, dx=260)
    until(world, lambda: pillbug.mood is Mood.STRIKING, 2, towards(world, pillbug))
    mantis = bring(world, "mantis", pillbug.x + 400, pillbug.y, 100)
    until(world, lambda: pillbug.mood is Mood.RESTING, 2)
    assert (mantis.mood, mantis.radius, pillbug.stance) == (Mood.STUNNED, 75, Stance.VULNERABLE)


def test_a_worm_is_caught_only_once_it_has_come_up_again():
    world, worm = meet("worm", 36)
    until(world, lambda: worm.mood is Mood.HIDING, 2, towards(world, worm))
    comes_up = worm.until
    until(world, lambda: not world.beasts, 3, towards(world, worm))
    assert world.age >= comes_up


def test_an_orca_that_loses_the_scent_never_comes_up_under_anyone(monkeypatch):
    world, orca = meet("orca", 120)
    until(world, lambda: orca.mood is Mood.HIDING)
    monkeypatch.setattr(world.player.traits, "scent", 0)
    put(world, orca.x, orca.y)
    run(world, 3 * SECOND)
    assert world.player.cells


@pytest.mark.parametrize("kind", ["orca", "ant", "snowball", "crane", "diatom"])
def test_a_trick_goes_on_alike_after_continue(kind):
    world, _ = meet(kind, 60, dx=340)
    run(world, SECOND)
    assert_goes_on_alike(world.round, 90)


def test_a_penguin_sends_a_cell_flying_and_takes_a_tenth():
    world, _ = meet("penguin", 36)
    until(world, lambda: world.player.tally.wounds)
    assert world.player.mass == 1440
    run(world, SECOND // 2)
    assert world.player.x < 1300


def test_a_narwhal_lunges_three_times_before_it_rests():
    world, narwhal = meet("narwhal", 50, player=100)
    lunges = set()
    until(world, lambda: lunges.update(world.hazards) or narwhal.mood is Mood.RESTING)
    assert len(lunges) == 3 and narwhal.stance is Stance.VULNERABLE


def test_a_snowball_outgrows_a_cell_and_then_bursts_into_food():
    world, snowball = meet("snowball", 25)
    world.player.shield = 20 * SECOND
    until(world, lambda: snowball not in world.beasts)
    assert snowball.radius == pytest.approx(85) and len(all_food(world)) == 8


def test_a_taxi_finds_a_street_and_flees_along_it():
    world, taxi = meet("taxi", 20, dx=700)
    taxi.x, taxi.y = 1900, 1580
    run(world, 2 * SECOND)
    put(world, taxi.x + 120, taxi.y + 90)
    until(world, lambda: taxi.mood is Mood.FLEEING, 1)
    assert abs(taxi.y - 1650) < 40 and taxi.vx < -100


def test_a_bus_marks_its_way_stings_on_it_and_spills_food_at_the_stop():
    world, bus = meet("bus", 60)
    put(world, 1500, 1250)
    until(world, lambda: bus.stance is Stance.STINGING)
    stop = world.hazards[0].end
    until(world, lambda: bus.mood is Mood.CALM)
    assert distance(bus, stop) < 10 and stop.y == 1650 and len(all_food(world)) == 4


@pytest.mark.parametrize("found", [True, False])
def test_a_searchlight_calls_the_tanks_or_else_its_helicopter_lands(found):
    world, helicopter = meet("helicopter", 45)
    tank = bring(world, "tank", 300, 1500, 100)
    over = (Mood.FLEEING, Mood.RESTING)
    until(world, lambda: world.hazards)
    until(world, lambda: helicopter.mood in over, 4, STILL if found else heading(math.pi / 2))
    assert (tank.vx > 500, helicopter.stance is Stance.VULNERABLE) == (found, not found)


@pytest.mark.parametrize(("x", "wounds"), [(1520, 1), (1670, 0)])
def test_a_wrecking_ball_spares_whoever_is_inside_its_ring(x, wounds):
    world, crane = meet("crane", 50)
    put(world, x, 1500)
    until(world, lambda: crane.mood is Mood.STRIKING)
    assert crane.stance is Stance.VULNERABLE
    until(world, lambda: crane.mood is Mood.RESTING)
    assert world.player.tally.wounds == wounds


def chase(world, beast):
    return heading(bearing(world.player, beast))


def keep_still(world, beast):
    return STILL


def wait_on_its_lap(world, scarab):
    return Controls(Point(scarab.aim_x + 230 - world.player.x, scarab.aim_y - world.player.y))


def feint(world, oyster):
    shut = oyster.stance is Stance.HARMLESS
    return heading(bearing(world.player, oyster) + math.pi * shut)


def spiral(world, phoenix):
    return heading(bearing(world.player, phoenix) + 0.7)


TRICKS = {
    "diatom": chase,
    "koi": keep_still,
    "scarab": wait_on_its_lap,
    "oyster": feint,
    "fox": chase,
    "phoenix": spiral,
    "piggybank": chase,
    "nova": chase,
}


@pytest.mark.parametrize("kind", TRICKS)
def test_a_rarity_is_caught_by_its_trick_and_is_a_rich_meal(kind):
    world, rarity = meet(kind, 33)
    until(world, lambda: rarity not in world.beasts, 8, lambda: TRICKS[kind](world, rarity))
    assert world.player.mass > 1600 + TREASURE and world.player.tally.wounds == 0


@pytest.mark.parametrize("kind", TRICKS)
def test_no_rarity_is_caught_by_swimming_straight_at_it(kind):
    world, rarity = meet(kind, 33)
    run(world, 90, heading(0))
    assert rarity in world.beasts
