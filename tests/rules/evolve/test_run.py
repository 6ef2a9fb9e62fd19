import math

import pytest

from eatgrow.client.replays.replay import Replay
from eatgrow.client.replays.source import ReplaySource
from eatgrow.protocol.commands import Choose, SeatStatus
from eatgrow.protocol.contests import Evolve
from eatgrow.rules import events as told
from eatgrow.rules.arena.beasts import threat_to
from eatgrow.rules.arena.eating import Threat
from eatgrow.rules.beasts.bosses.catalogue import BOSSES
from eatgrow.rules.controls import Controls
from eatgrow.rules.events import IncidentKind
from eatgrow.rules.evolve.journey import offer_to
from eatgrow.rules.evolve.visitors import visit_time
from tests.arenas import SECOND, Rig, run
from tests.beasts import add, bare_run, deeds, until
from tests.client.recordings import record
from tests.host.side_by_side import assert_goes_on_alike


def grow(world, size):
    world.player.largest.set_mass(size**2)
    run(world, 1)


def pass_guardian(world):
    world.journey.choices, world.player.shield = 3, 10**6
    grow(world, 105)
    boss, scale = world.bosses()[0], world.journey.guardians
    while boss.health:
        BOSSES[boss.kind].bitten(world.round.world, boss, world.player.largest)
    return until(world, lambda: world.journey.guardians > scale)


def test_the_run_waits_for_a_choice_three_times_a_scale():
    world = Rig(Evolve(seed="a"))
    for size in (42, 62, 84):
        grow(world, size - 3)
        assert world.status is SeatStatus.PLAYING
        grow(world, size + 1)
        age, offer = world.age, world.journey.offers[0]
        assert len(set(offer)) == 3 and run(world, 5) == [] and world.age == age
        world.send(Choose("no such thing"))
        for _ in range(2):
            world.send(Choose(offer[0]))
    assert sum(world.player.mutations.values()) == 3


def test_a_seed_is_the_same_however_it_is_typed():
    assert (
        Evolve(seed=" Ab 12").fixed_seed
        == Evolve(seed="aB\uff11\uff12").fixed_seed
        != Evolve(seed="ab13").fixed_seed
    )


def test_crossing_makes_food_of_the_hunters_and_keeps_the_numbers_small():
    world = Rig(Evolve(seed="a"))
    for scale, hunter in enumerate(("slipper", "beetle", "shark", "hawk"), 1):
        events = pass_guardian(world)
        for key in world.journey.crossroads[:1]:
            world.send(Choose(key))
            events += run(world, 1)
        assert IncidentKind.REACHED_NEXT_SCALE in deeds(events)
        fallen = [each for each in world.beasts if each.kind == hunter]
        assert (world.journey.scale, world.player.size, world.side) == (scale, 30, 4400)
        assert {threat_to(each, world.player.largest) for each in fallen} == {Threat.PREY}
    pass_guardian(world)
    assert world.outcome.won and world.outcome.score >= 7500
    assert world.outcome.stats["guardians"] == 5


def test_a_guardian_comes_for_whoever_will_not_grow():
    world = bare_run()
    world.round.world.age = 150 * SECOND - 2
    run(world, 2)
    assert [boss.kind for boss in world.bosses()] == ["bear"]


def test_being_eaten_ends_the_run():
    world = bare_run(dash=2)
    add(world, "slipper", 0, 100)
    until(world, lambda: world.round.over, 2)
    outcome = world.outcome
    assert (outcome.won, outcome.death.eater.beast, outcome.mutations) == (
        False,
        "slipper",
        {"dash": 2},
    )


@pytest.mark.parametrize("moment", ["choice", "fight"])
def test_a_run_can_be_suspended_at_any_moment(moment):
    world = Rig(Evolve(1, "a"))
    world.player.mutations, world.player.shield = {"young": 2}, 10**6
    world.journey.choices = 3 * (moment == "fight")
    grow(world, 106)
    until(world, lambda: world.journey.offers or world.hazards)
    assert len(world.beasts) > 3
    assert_goes_on_alike(world.round, 60)


def test_a_replay_shows_the_beasts_the_build_and_the_crossing():
    world = bare_run(106, shell=2)
    world.player.shield, live = 10**6, {}
    world.step(Controls())

    def watch(events):
        live[world.age] = (
            [(b.kind, math.floor(3 * b.x) / 3, b.mood, b.health) for b in world.beasts],
            len(world.hazards),
        )
        world.send(Choose("garden"))
        if world.age == 7 * SECOND:
            boss = world.bosses()[0]
            boss.health = 1
            BOSSES["bear"].bitten(world.round.world, boss, world.player.largest)

    world.round.world.age = 0
    playback, seen = ReplaySource(Replay(record(world.round, 11, watch))), []
    while not playback.at_end:
        seen += [event.kind for event in playback.step() if isinstance(event, told.Incident)]
        frame = playback.frame
        assert (
            [(b.kind, b.x, b.mood, b.health) for b in frame.beasts],
            len(frame.hazards),
        ) == live[frame.age]
    assert {IncidentKind.WARNED, IncidentKind.BURST, IncidentKind.REACHED_NEXT_SCALE} <= set(seen)
    assert (frame.journey.route, frame.players[0].mutations) == (("drop", "garden"), {"shell": 2})


@pytest.mark.parametrize(("key", "guardian"), [("pond", "frog"), ("garden", "spider")])
def test_a_crossroads_waits_for_the_choice_of_a_habitat(key, guardian):
    world = Rig(Evolve(seed="a"))
    pass_guardian(world)
    world.send(Choose("sea"))
    assert world.status is SeatStatus.CHOOSING and run(world, 5) == []
    assert offer_to(world.journey, 0) == ("pond", "garden")
    world.send(Choose(key))
    run(world, 1)
    pass_guardian(world)
    assert [chapter.habitat for chapter in world.journey.chapters] == ["drop", key]
    assert {key, guardian} <= set(world.journey.met)


def test_a_gentle_opening_has_no_danger_at_first_and_gives_two_second_chances():
    world = Rig(Evolve(seed="a", gentle=True))
    run(world, 11 * SECOND)
    assert {beast.kind for beast in world.beasts} <= {"germ", "diatom"}
    for expected in ([""], ["last"], []):
        world.player.shield = 0
        add(world, "slipper", 0, 100)
        events = [each for each in run(world, 10) if isinstance(each, told.Incident)]
        assert [each.subject for each in events if each.kind is IncidentKind.SPARED] == expected
    assert world.outcome.death.eater.beast == "slipper"


def test_a_rare_visitor_comes_when_the_seed_says_and_only_until_it_has_been_seen():
    runs = (Rig(Evolve(), seed) for seed in range(99))
    world = next(each for each in runs if visit_time(each.streams, "drop"))
    world.player.shield = 10**6
    run(world, SECOND)
    assert not any(beast.kind == "diatom" for beast in world.beasts)
    world.round.world.age = visit_time(world.round.world.streams, "drop")
    until(world, lambda: any(beast.kind == "diatom" for beast in world.beasts))
    world.journey.meet("diatom")
    world.round.world.beasts.clear()
    run(world, 8 * SECOND)
    assert not any(beast.kind == "diatom" for beast in world.beasts)
