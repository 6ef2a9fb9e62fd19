from contextlib import suppress
from dataclasses import astuple, replace
from datetime import date
from functools import cache
from pathlib import Path
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from eatgrow.client.replays.recorder import Recorder
from eatgrow.host.classic_round import ClassicRound
from eatgrow.host.host import Host
from eatgrow.host.snapshots.snapshot import capture, restore
from eatgrow.host.snapshots.snapshot_format import Snapshot
from eatgrow.host.start import start_round
from eatgrow.levels.daily import daily_level
from eatgrow.profile.rounds.checkpoint import SUSPENDED, read_checkpoint
from eatgrow.protocol.blocks import pack, unpack
from eatgrow.protocol.commands import Choose, Rename, SeatStatus, Spectate
from eatgrow.protocol.contests import Arena, Classic, Daily, Evolve
from eatgrow.protocol.flaws import Unreadable
from eatgrow.protocol.modes import MODES
from eatgrow.protocol.spec import Person, RoundSpec
from eatgrow.rules.arena.bodies import Food
from eatgrow.rules.controls import Controls
from eatgrow.rules.evolve.evolution import CHOICE_SIZES
from eatgrow.rules.geometry import Point, gap
from eatgrow.rules.modes.mode import Loss
from eatgrow.rules.modes.party_rules import PartyRules
from eatgrow.rules.random_streams import RandomStreams
from tests.arenas import SECOND, Rig, add_dummy, add_mine, all_food, empty_arena, run, start
from tests.beasts import put
from tests.client.recordings import (
    campaign_level,
    finish,
    mangle,
    piloted,
    record,
    source_of,
    through_bytes,
)
from tests.host.side_by_side import assert_goes_on_alike, assert_same, random_controls

FIXTURES = Path(__file__).parents[1] / "journeys" / "fixtures"
DAY = date(2026, 3, 1)


def played(host, steps):
    for _ in range(steps):
        host.advance()
    return host


@pytest.mark.parametrize("number", [0, 3, 4, 6, 8, 10, 12, 14, 18, 20, 23, 24])
def test_a_level_goes_on_as_it_would_have(number):
    contest = campaign_level(number) if number else Daily(DAY, daily_level(DAY))
    assert_goes_on_alike(played(piloted(contest), 300), 200)


@pytest.mark.parametrize("mode", MODES)
def test_every_mode_goes_on_as_it_would_have_through_its_finale(mode):
    spec = RoundSpec(Arena(MODES[mode].rules.difficulties[-1], mode=mode), 2)
    setup = replace(spec.setup, side=2400, pellets=700, rivals=spec.setup.rivals[-11:], seconds=36)
    host = Host.start(spec, setup)
    for _ in range(3):
        assert_goes_on_alike(played(host, 101), 150)


def test_a_huge_world_goes_on_as_it_would_have_while_its_food_is_still_being_sown():
    assert_goes_on_alike(played(Host.start(RoundSpec(Arena("hard", "huge"), 1)), 5), 20)


@pytest.mark.parametrize("mode", ["arena", "teams", "survival"])
def test_a_party_goes_on_as_it_would_have_after_people_have_come_and_gone(mode):
    contest = Arena("hard", mode=mode, party_rules=PartyRules(world="small"))
    people = Person("Ann", hue=0, team=0), Person("Bob", hue=7, team=1, handicap=2)
    host = played(Host.start(RoundSpec(contest, 1, people, party=True)), 30)
    cat, dan = host.join(Person("Cat", handicap=1)), host.join(Person("Dan"))
    played(host, 70).leave(cat)
    host.command(dan, Rename("Daniel"))
    host.steer(dan, Controls(Point(0, 300)))
    hosts = host, assert_goes_on_alike(host, 200)
    assert_same(hosts, lambda each: (each.leave(dan), each.join(Person("Eve")), each.step()))


def test_a_run_of_evolve_goes_on_as_it_would_have():
    world = Rig(Evolve(1, "a"))
    world.player.mutations = {"young": 2, "shell": 1, "cloak": 1, "jaws": 1}
    world.step(Controls(Point(300, 40)))
    assert_goes_on_alike(played(world.round, 200), 300)


def test_classic_goes_on_as_it_would_have():
    round_, rng = ClassicRound(RoundSpec(Classic(), 3)), Random(1)
    for _ in range(80 * 45):
        round_.step()
    rounds = round_, through_bytes(round_)
    assert len(rounds[1].world.mines) == 2
    for step in range(80 * 40):
        if step % 200 == 0:
            controls = random_controls(rng)
        for each in rounds:
            each.steer(0, controls)
        assert_same(rounds, ClassicRound.step)
    assert_same(
        rounds,
        lambda each: [*map(astuple, [each.world.player, *each.world.food, *each.world.mines])],
    )
    assert_same(rounds, lambda each: (each.world.player_color, each.outcome(0)))


def test_a_split_and_a_shot_in_flight_go_on_exactly():
    world = empty_arena(120)
    world.step(Controls(Point(400, 90), split=True, eject=True))
    assert_goes_on_alike(world.round, 200)


def test_bots_go_on_avoiding_a_mine_that_burst_in_the_step_before_a_suspension():
    host = Host.start(RoundSpec(Arena("hard"), 1))
    for rival in host.world.rivals:
        rival.shield = 0
        add_mine(host.world, rival.x + 20, rival.y)
    host.advance()
    assert all(rival.tally.mines_hit for rival in host.world.rivals)
    assert_goes_on_alike(host, 30)


def test_a_spectator_is_still_one_after_a_suspension():
    world = empty_arena()
    add_dummy(world, 3000, 3000, 100)
    run(world, SECOND)
    world.round.command(0, Spectate(True))
    assert through_bytes(world.round).status(0) is SeatStatus.SPECTATING


def offers_in(host, between):
    offers = []
    for size in CHOICE_SIZES:
        host = between(played(host, 7))
        host.world.sole_player.largest.set_mass((size + 1) ** 2)
        offers.append(host.step().frame.journey.offers[0])
        host.command(0, Choose(offers[-1][0]))
    return offers


def altered(round_, **values):
    snapshot = capture(round_)
    state = msgspec.msgpack.decode(snapshot.state) | values
    snapshot.state = msgspec.Raw(msgspec.msgpack.encode(state))
    return snapshot


def without_streams(host):
    """Files of the first release hold nothing of the random streams."""
    return restore(altered(host, streams={}, streams_began=host.age))


@pytest.mark.parametrize("suspend", [through_bytes, without_streams])
def test_quitting_changes_no_offer_of_a_run(suspend):
    spec = RoundSpec(Evolve(0, "a"), 5)
    unbroken = offers_in(start_round(spec), lambda host: host)
    assert offers_in(start_round(spec), suspend) == unbroken
    assert len(set(unbroken)) == 3


def test_a_round_from_the_first_release_repeats_no_numbers():
    host = read_checkpoint(FIXTURES / "suspended-v1-arena" / "suspended.round")[0]
    first = RandomStreams(host.spec.seed).stream("pellets").random()
    assert host.world.streams.stream("pellets").random() != first


@pytest.mark.parametrize("name", ["v1-arena", "v1-evolve", "v1-race", "v2-league", "v3-teams"])
def test_a_stored_round_opens_and_can_be_suspended_again(name):
    host = read_checkpoint(FIXTURES / f"suspended-{name}" / "suspended.round")[0]
    assert host.age > 0
    assert_goes_on_alike(played(host, 20), 40)


def test_a_format_3_round_opens_with_its_cast_and_its_food():
    host = read_checkpoint(FIXTURES / "suspended-v3-teams" / "suspended.round")[0]
    world = host.world
    assert (host.age, host.outcome(0).score, world.food.pellets, len(world.roster)) == (
        240,
        35,
        1200,
        12,
    )


def test_a_level_that_was_lost_stays_lost():
    world = start(lively=True, beasts=[{"kind": "shark", "size": 100, "at": [0, 0]}])
    put(world, world.beasts[0].x, world.beasts[0].y)
    run(world, 1)
    assert through_bytes(world.round).outcome(0).loss is Loss.EATEN


def test_food_is_still_kept_out_of_nooks_after_a_suspension():
    keys = {"goal": "clear", "target": 100, "side": 2000, "pellets": 300, "mines": 14}
    world, rng = start(lively=True, twists={"food_flees": True}, **keys), Random(1)
    strewn = [
        Food(rng.uniform(9, 1991), rng.uniform(9, 1991), pellet.radius, hue=0, regrows=True)
        for pellet in all_food(world)
    ]
    for pellet, elsewhere in zip(all_food(world), strewn, strict=True):
        world.food.remove(pellet)
        world.food.add(elsewhere)
    assert_goes_on_alike(world.round, 60)
    moved = set(strewn) - set(all_food(world))
    assert any(all(gap(pellet, mine) > 5 for mine in world.mines) for pellet in moved)


@pytest.mark.parametrize(
    "values",
    [
        {"streams": {f"bot {number}": (10**9, None) for number in range(30)}},  # minutes to wind on
        {"seats": []},
        {"leader": 31},
        {"age": -1},
        {"bounds": [0, 0, float("nan"), 6000]},
        {"mines": [{"x": 1, "y": 1, "radius": 32, "percent": 50, "pusher_id": 31}]},
        {
            "beasts": [
                {"x": 1, "y": 1, "radius": 32, "id": 1, "kind": "germ", "behaviour": "unknown"}
            ]
        },
    ],
    ids=lambda values: next(iter(values)),
)
def test_a_snapshot_whose_parts_do_not_fit_is_refused(values):
    with pytest.raises(Unreadable):
        restore(altered(small_arena(), **values))


@cache
def small_arena():
    spec = RoundSpec(Arena("easy"), 1)
    return Host.start(spec, replace(spec.setup, pellets=10))


@pytest.mark.parametrize("number", [0, 8, 24])
def test_a_capture_stays_as_it_was_while_the_round_goes_on(number):
    host = piloted(campaign_level(number) if number else Arena("hard"))
    host.world.sole_player.powers["speed"] = 400
    recorder, captures = Recorder(source := source_of(host)), []
    for step in range(300):
        source.step()
        if step % 70 == 0:
            snapshot, recorded = capture(host), recorder.capture()
            captures.append((snapshot, recorded, pack(snapshot), pack(recorder.capture()())))
    for snapshot, recorded, *then in captures:
        assert [pack(snapshot), pack(recorded())] == then


def test_captures_leave_the_replay_as_it_would_have_been():
    host = piloted(Arena("hard"))
    recorder = Recorder(source := source_of(host))
    while host.age < 180:
        source.step()
        if host.age % 25 == 0:
            capture(host)
            recorder.capture()()
    assert finish(recorder, source) == record(piloted(Arena("hard")), 3)


@cache
def stored(name):
    if name == "classic":
        return pack(capture(ClassicRound(RoundSpec(Classic(), 3))))
    if name == "level":
        return pack(capture(played(piloted(campaign_level(23)), 100)))
    return SUSPENDED.read_blocks((FIXTURES / f"suspended-{name}" / "suspended.round").read_bytes())[
        1
    ]


@settings(max_examples=150)
@given(st.sampled_from(["classic", "level", "v1-classic", "v1-race"]), st.integers(0, 2**32))
def test_a_mangled_snapshot_is_refused_or_gives_a_round(name, seed):
    value = unpack(stored(name), dict, 10**7)
    mangle(value, Random(seed))
    with suppress(Unreadable):
        assert restore(unpack(pack(value), Snapshot, 10**7)).outcome(0).score >= 0
