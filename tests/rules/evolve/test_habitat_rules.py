"""The rule of each habitat."""

import cmath
import math
from copy import deepcopy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from eatgrow.rules.arena.beasts import GRAZE
from eatgrow.rules.arena.bodies import Contestant, speed_of
from eatgrow.rules.beasts.attacks import GRACE, LEAD
from eatgrow.rules.events import IncidentKind
from eatgrow.rules.evolve.nature.habitats import city, drop, garden, ice, pond, sea, sky, space
from eatgrow.rules.evolve.nature.land import Land
from eatgrow.rules.evolve.nature.motion import RULES, dodge_seconds, move_in
from eatgrow.rules.evolve.scales import HABITATS
from eatgrow.rules.geometry import Box, Point, distance
from tests.arenas import RIGHT, SECOND, STILL, all_food, run
from tests.beasts import deeds, put
from tests.habitats import wilderness

FIELD = Box(0, 0, 4400, 4400)


def swimmer(x, y, size=50):
    player = Contestant("", 0)
    player.add_cell(x, y, size**2)
    player.update_mass_and_centre()
    return player


def swim(land, player, course, steps, age=0):
    """Returns how far it went, as a multiple of what it would in plain water."""
    start = complex(player.x, player.y)
    player.aim_x, player.aim_y = 300 * course.real, 300 * course.imag
    for now in range(age, age + steps):
        move_in(land, now, player, FIELD, 1)
        player.update_mass_and_centre()
    return abs(complex(player.x, player.y) - start) / (player.largest.speed * steps / SECOND)


def test_every_habitat_has_a_rule_of_its_own():
    assert set(RULES) == set(HABITATS) and len(set(map(type, RULES.values()))) == len(HABITATS)


def test_a_colony_grows_back_from_one_pellet_but_not_from_none_or_under_a_player():
    world = wilderness("drop")
    colonies = drop.COLONIES.within(world.journey.land.layout, Box(1700, 2300, 2700, 2400))
    sat_on, left, emptied = *colonies, drop.COLONIES.near(world.journey.land.layout, 2300, 1900)
    put(world, sat_on.x + sat_on.radius + 30, sat_on.y)
    for colony in (sat_on, left):
        world.food.sow(drop.berths_of(colony)[0], world.streams.stream("test"))
    run(world, 13 * SECOND)
    counts = [len(world.food.resting_within(c.x, c.y, c.radius)) for c in (sat_on, left, emptied)]
    assert counts == [1, drop.FULL, 0]


def test_a_ripple_carries_only_those_who_swim_outwards():
    land = Land("pond", 0, raindrops=((2000, 2000, 0),))
    outwards, still, inwards = (swim(land, swimmer(2150, 2000), way, 80) for way in (1, 0j, -1))
    assert outwards > 1.6 and still == 0 and inwards < 1.4


def test_rain_falls_near_the_player_and_is_known_before_it_lands():
    world = wilderness("pond")
    run(world, pond.RAINS_EVERY)
    [(x, y, lands)] = world.journey.land.raindrops
    assert distance(Point(x, y), world.player) < 250 and lands > world.age + SECOND / 2


def test_a_scent_trail_is_faster_than_the_soil_and_its_food_lies_on_it():
    land, y = Land("garden", 7), garden.trail_at(7, 2, 1760)
    on, off = (swim(land, swimmer(1760, at), 1, 12) for at in (y, 1760))
    assert on > 1.6 * off
    places = RULES["garden"].food_places(land, FIELD)
    assert all(garden.is_on_trail(7, *place, 1) for place in places)


def test_the_swell_helps_one_way_hinders_the_other_and_brings_a_drifter_back():
    land, peak = Land("sea", 4), sea.PERIOD // 4 - 15
    along, against = (swim(land, swimmer(2000, 2000), way, 30, peak) for way in (1, -1))
    assert along > 1.5 and against < 0.6
    assert swim(land, swimmer(2000, 2000), 0j, sea.PERIOD) == pytest.approx(0, abs=0.001)


def test_a_player_slides_on_ice_and_stops_on_snow_unless_a_blizzard_has_glazed_it():
    def slide(land, x, y):
        player = swimmer(x, y)
        player.largest.vx = player.largest.speed
        return swim(land, player, 0j, 20)

    pool, snow = ice.POOLS.near(1, 2000, 2000), (1800, 2160)
    assert slide(Land("ice", 1), pool.x, pool.y) > 4 * slide(Land("ice", 1), *snow)
    assert slide(Land("ice", 1, (0, 99)), *snow) > 4 * slide(Land("ice", 1), *snow)


def test_a_thermal_flings_once_and_only_a_player_who_is_going_somewhere():
    world = wilderness("sky")
    thermal = sky.THERMALS.near(world.journey.land.layout, 2200, 2200)
    put(world, thermal.x, thermal.y)
    assert deeds(run(world, 10)) == [] and world.player.x == pytest.approx(thermal.x)
    assert deeds(run(world, 10, RIGHT)) == [IncidentKind.DASHED]
    assert world.player.x > thermal.x + 200


def test_a_building_slows_a_small_player_and_is_eaten_once_by_a_big_one():
    world = wilderness("city", size=city.TOWER.eaten_from - 1)
    land = world.journey.land
    tower = next(lot for lot in city.lots_of(land.layout)[100:] if lot.sort is city.TOWER)
    put(world, tower.x, tower.y)
    run(world, 8)
    assert not world.player.tally.meals and city.pace_at(world.journey.land, tower.x, tower.y) < 1
    world.player.largest.set_mass(city.TOWER.eaten_from**2 + 50)
    run(world, 20)
    assert world.player.tally.meals == city.TOWER.worth
    assert city.pace_at(world.journey.land, tower.x, tower.y) == 1 < city.pace_at(land, 550, 700)


def test_the_citys_food_keeps_off_the_roofs():
    world = wilderness("city", food=True)
    assert min(city.pace_at(world.journey.land, f.x, f.y) for f in all_food(world)) == 1


@given(st.integers(0, 999), st.integers(0, 4), st.integers(0, 4), st.floats(0, math.tau))
@settings(max_examples=25)
def test_a_wormhole_leads_to_its_twin_and_never_straight_back(layout, column, row, angle):
    one, other = space.mouths_of(space.PAIRS.patch(layout, column, row))
    land, player = Land("space", layout), swimmer(*one, size=105)
    assert swim(land, player, 0j, 1) == 0
    swim(land, player, cmath.rect(1, angle), 10)
    assert space.MOUTH < distance(player, other) < 250 and player.shield


@pytest.mark.parametrize("habitat", RULES)
@given(
    st.complex_numbers(max_magnitude=1200),
    st.floats(0, math.tau),
    st.floats(30, 115),
    st.integers(0, sea.PERIOD),
    st.floats(0, math.pi),
)
@settings(max_examples=8)
def test_the_shortest_warning_leaves_time_to_notice_a_lane_and_leave_it(
    habitat, offset, heading, size, age, lane
):
    x, y = 2200 + offset.real, 2200 + offset.imag
    land = Land(habitat, age, raindrops=((round(x) + 99, round(y), age + 30),))
    player, course, way = swimmer(x, y, size), cmath.rect(1, heading), 100 + GRAZE * size
    swim(land, player, course, 30, age)
    cell, across = player.largest, cmath.rect(1, lane)
    middle = complex(cell.x + LEAD * cell.vx, cell.y + LEAD * cell.vy)
    warning = round((dodge_seconds(land, way, speed_of(size)) + GRACE["hard"]) * SECOND)
    swim(land, player, course, reaction := SECOND // 5, age + 30)

    def clearance(side):
        dodger = deepcopy(player)
        dodger.largest.owner = dodger
        swim(land, dodger, side * across, warning - reaction, age + 30 + reaction)
        return abs(((complex(dodger.x, dodger.y) - middle) / across).real)

    assert clearance(1) > way or clearance(-1) > way


@pytest.mark.parametrize("habitat", RULES)
def test_an_idle_player_is_neither_fed_nor_carried_off(habitat):
    world = wilderness(habitat, size=30, food=True)
    assert world.journey.land.habitat == habitat and world.food.pellets <= world.setup.pellets
    run(world, sea.PERIOD, STILL)
    assert world.player.tally.meals < 5 and distance(world.player, Point(2200, 2200)) < 10
