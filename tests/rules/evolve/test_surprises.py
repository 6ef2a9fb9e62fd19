"""The surprise of each habitat."""

import pytest

from eatgrow.host.snapshots.snapshot import capture, restore
from eatgrow.protocol.codec import Decoder, Encoder
from eatgrow.protocol.contests import Evolve
from eatgrow.protocol.update import Update
from eatgrow.rules.arena.beasts import GRAZE, Mood, threat_to
from eatgrow.rules.arena.bodies import speed_of
from eatgrow.rules.arena.eating import Threat
from eatgrow.rules.beasts.attacks import GRACE
from eatgrow.rules.beasts.harm import SMALLEST_SURVIVOR
from eatgrow.rules.events import IncidentKind
from eatgrow.rules.evolve.nature import SURPRISES, surprise_size
from eatgrow.rules.evolve.nature.motion import dodge_seconds
from eatgrow.rules.evolve.nature.surprises import blizzard, hook, pipette, whale
from eatgrow.rules.evolve.nature.system import SCRIPTS, SETTLING_IN, spring_surprise
from eatgrow.rules.evolve.scales import HABITATS, LARGEST
from eatgrow.rules.random_streams import RandomStreams
from tests.arenas import RIGHT, SECOND, STILL, Rig, run
from tests.beasts import add, deeds, put
from tests.habitats import move_to, wilderness


def surprised(habitat, **keys):
    world = wilderness(habitat, **keys)
    spring_surprise(world.round.world)
    return world


def follow_the_danger(world):
    """Takes a step, from the very middle of whatever is about to strike."""
    for danger in (*world.props, *world.hazards)[-1:]:
        put(world, min(max(danger.x, 99), 4300), min(max(danger.y, 99), 4300))
    return world.step(STILL)


def test_every_habitat_has_its_own_surprise_of_10_to_20_seconds_in_about_half_of_all_runs():
    assert set(SURPRISES) == set(HABITATS) and sorted(SURPRISES.values()) == sorted(SCRIPTS)
    assert all(10 * SECOND <= each.steps <= 20 * SECOND for each in SCRIPTS.values())
    sizes = [surprise_size(RandomStreams(seed), "sea") for seed in range(200)]
    assert 80 < sizes.count(None) < 120 and len(set(sizes)) > 80


def test_it_comes_at_its_size_is_announced_and_met_and_comes_only_once():
    streams = wilderness("drop").streams
    habitat, size = next((key, s) for key in HABITATS if (s := surprise_size(streams, key)))
    world = wilderness(habitat, size=size - 1)
    world.round.world.age += SETTLING_IN
    assert IncidentKind.SURPRISED not in deeds(run(world, SECOND))
    world.player.largest.set_mass((size + 1) ** 2)
    assert deeds(run(world, SECOND + 1)).count(IncidentKind.SURPRISED) == 1
    assert SURPRISES[habitat] in world.journey.met
    world.round.world.age = world.journey.land.surprise[1]
    assert IncidentKind.SURPRISED not in deeds(run(world, 2 * SECOND))


@pytest.mark.parametrize("habitat", SURPRISES)
def test_it_warns_in_time_hurts_the_careless_kills_nobody_and_leaves_nothing_behind(habitat):
    world = surprised(habitat, size=26)
    land, hazards, least, most_food = world.journey.land, set(), 26, 0
    while world.age < land.surprise[1]:
        follow_the_danger(world)
        hazards.update(world.hazards)
        least = min(least, world.player.size)
        most_food = max(most_food, world.player.tally.meals + world.food.pellets)
    assert world.player.tally.wounds and least >= SMALLEST_SURVIVOR
    assert not world.props and all(each.strikes <= world.age for each in hazards)
    for each in hazards:
        needed = dodge_seconds(land, each.radius + GRAZE * LARGEST, speed_of(LARGEST))
        assert (each.strikes - each.announced) / SECOND >= needed + GRACE["normal"]
    assert most_food >= 8 or habitat == "ice"  # whose reward is its creatures


def test_in_a_gentle_run_the_pipette_feeds_and_never_hurts():
    world = surprised("drop", gentle=True)
    for _ in range(pipette.DRIP):
        follow_the_danger(world)
        assert not world.hazards
    assert world.player.tally.meals and not world.player.tally.wounds


def test_the_worm_feeds_only_while_it_is_touched():
    world = surprised("pond")
    run(world, 2 * hook.SINKS)
    assert not world.player.tally.meals
    for _ in range(SECOND):
        follow_the_danger(world)
    assert world.player.tally.meals == SECOND // hook.NIBBLE_EVERY


def test_the_whale_gulps_the_food_that_it_has_herded():
    world = surprised("sea")
    run(world, whale.RISES - 1)
    assert world.food.pellets + world.player.tally.meals == whale.KRILL
    run(world, 2)
    assert not world.food.pellets


def test_a_blizzard_makes_a_snack_of_a_hunter_until_it_is_over():
    world = surprised("ice")
    run(world, blizzard.FREEZES - 1)
    orca = add(world, "orca", 700, 130)
    run(world, 3)
    assert threat_to(orca, world.player.largest) is Threat.PREY
    world.round.world.age = world.journey.land.surprise[1] - 2
    run(world, 8)
    assert orca.mood is not Mood.STUNNED
    assert threat_to(orca, world.player.largest) is not Threat.PREY


@pytest.mark.parametrize("habitat", ["pond", "garden", "city"])
def test_a_frame_and_a_suspended_run_keep_it_whole(habitat):
    world = Rig(Evolve(seed="test"))
    move_to(world.round.world, habitat, size=85)
    world.player.shield = 999
    world.step(RIGHT)
    spring_surprise(world.round.world)
    run(world, 3 * SECOND, RIGHT)
    frame, continued = world.round.frame(), restore(capture(world.round))
    sent = Encoder().encode(Update(frame, [], world.round.frames.all_food()), [])
    assert Decoder().decode(sent, None).frame.journey.land == frame.journey.land
    for _ in range(SECOND):
        continued.steer(0, RIGHT)
        assert continued.advance() == world.step(RIGHT)
    assert continued.frame().props == world.round.frame().props != []
