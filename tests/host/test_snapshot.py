from contextlib import suppress
from dataclasses import replace
from functools import cache
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from eatgrow.client.replays.recorder import Recorder
from eatgrow.host.arena_round import ArenaRound
from eatgrow.host.classic_round import ClassicRound
from eatgrow.host.snapshots.snapshot import capture, thaw
from eatgrow.host.snapshots.snapshot_format import Snapshot
from eatgrow.host.start import start_round
from eatgrow.protocol.blocks import pack, unpack
from eatgrow.protocol.flaws import Unreadable
from eatgrow.protocol.modes import MODES
from eatgrow.protocol.spec import Arena, Classic, Evolve, RoundSpec
from eatgrow.rules.controls import Controls
from eatgrow.rules.evolve.evolution import CHOICE_SIZES
from eatgrow.rules.geometry import Point, gap
from eatgrow.rules.random_streams import RandomStreams
from tests.arenas import Rig, all_food, empty_arena, start
from tests.client.recordings import (
    assert_goes_on_alike,
    campaign_level,
    finish,
    freeze,
    mangle,
    piloted,
    record,
    source_of,
    through_bytes,
)


def played(round_, steps):
    for _ in range(steps):
        round_.step()
    return round_


@pytest.mark.parametrize("number", [0, 4, 6, 8, 10, 12, 14, 18, 20, 23, 24])
def test_a_round_comes_back_as_it_was_and_goes_on_as_it_would_have(number):
    round_ = played(piloted(campaign_level(number) if number else Arena("hard")), 480)
    again = through_bytes(round_)
    assert freeze(again) == freeze(round_)
    assert again.outcome() == round_.outcome()
    assert_goes_on_alike(round_, again, 240)


def test_a_split_and_a_shot_in_flight_go_on_exactly():
    world = empty_arena(120)
    world.step(Controls(Point(400, 90), split=True, eject=True))
    again = played(through_bytes(world.round), 200)
    world.round.pilots.clear()
    assert freeze(again) == freeze(played(world.round, 200))


def test_classic_comes_back_as_it_was():
    round_ = played(ClassicRound(RoundSpec(Classic(), 3)), 80 * 45)
    again = through_bytes(round_)
    assert len(again.world.mines) == 2
    assert (freeze(again), again.outcome()) == (freeze(round_), round_.outcome())
    assert freeze(played(again, 80 * 40)) == freeze(played(round_, 80 * 40))


@pytest.mark.parametrize("mode", MODES)
def test_every_mode_goes_on_as_it_would_have_through_its_finale(mode):
    contest = Arena(MODES[mode].rules.difficulties[-1], mode=mode)
    spec = RoundSpec(contest, 2)
    setup = replace(spec.setup, side=2400, pellets=700, rivals=spec.setup.rivals[-11:], seconds=36)
    round_ = ArenaRound.start(spec, setup)
    round_.player.shield = 10**6
    for _ in range(3):
        assert_goes_on_alike(played(round_, 101), through_bytes(round_), 200)


def test_a_run_of_evolve_goes_on_as_it_would_have():
    world = Rig(Evolve(1, "a"))
    world.player.mutations = {"young": 2, "shell": 1, "cloak": 1, "jaws": 1}
    world.step(Controls(Point(300, 40)))
    round_ = world.round
    round_.pilots.clear()
    assert_goes_on_alike(played(round_, 200), through_bytes(round_), 300)


def offers_in(round_, between):
    offers = []
    for size in CHOICE_SIZES:
        round_ = between(played(round_, 7))
        round_.player.largest.set_mass((size + 1) ** 2)
        offers.append(played(round_, 1).offer)
        round_.choose(round_.offer[0])
    return offers


def as_first_released(round_):
    """Those files hold nothing of the random streams."""
    snapshot = freeze(round_)
    snapshot.state.luck = None
    return thaw(unpack(pack(snapshot), Snapshot, 10**7))


@pytest.mark.parametrize("suspend", [through_bytes, as_first_released])
def test_quitting_changes_no_offer_of_a_run(suspend):
    spec = RoundSpec(Evolve(0, "a"), 5)
    unbroken = offers_in(start_round(spec), lambda round_: round_)
    assert offers_in(start_round(spec), suspend) == unbroken
    assert len(set(unbroken)) == 3


def test_a_round_from_an_older_file_repeats_no_numbers_and_is_then_never_dealt_again():
    round_ = as_first_released(played(piloted(Arena("easy")), 50))
    first = RandomStreams(round_.spec.seed).stream("pellets").random()
    assert round_.world.luck.stream("pellets").random() != first
    assert_goes_on_alike(played(round_, 50), through_bytes(round_), 100)


def test_food_is_still_kept_out_of_nooks_after_a_suspension():
    keys = {"goal": "clear", "target": 100, "side": 2000, "pellets": 300, "mines": 14}
    world, rng = start(lively=True, twists={"food_flees": True}, **keys), Random(1)
    strewn = [
        replace(pellet, x=rng.uniform(9, 1991), y=rng.uniform(9, 1991))
        for pellet in all_food(world)
    ]
    for pellet, elsewhere in zip(all_food(world), strewn, strict=True):
        world.food.remove(pellet)
        world.food.add(elsewhere)
    assert_goes_on_alike(world.round, through_bytes(world.round), 60)
    moved = set(strewn) - set(all_food(world))
    assert any(all(gap(pellet, mine) > 5 for mine in world.mines) for pellet in moved)


def test_a_file_that_would_take_minutes_to_wind_on_is_refused():
    snapshot = freeze(piloted(Arena("easy")))
    snapshot.state.luck = {f"bot {number}": (10**9, None) for number in range(30)}
    with pytest.raises(Unreadable):
        thaw(snapshot)


@pytest.mark.parametrize("number", [0, 8, 23, 24])
def test_a_capture_stays_as_it_was_while_the_round_goes_on(number):
    round_ = piloted(campaign_level(number) if number else Arena("hard"))
    round_.player.powers["speed"] = 400
    recorder, captures = Recorder(source := source_of(round_)), []
    for step in range(500):
        source.step()
        if step % 70 == 0:
            snapshot, recorded = capture(round_), recorder.capture()
            captures.append((snapshot, recorded, pack(freeze(round_)), pack(recorder.capture()())))
    for snapshot, recorded, *then in captures:
        assert [pack(snapshot()), pack(recorded())] == then


def test_captures_leave_the_replay_as_it_would_have_been():
    round_ = piloted(Arena("hard"))
    recorder = Recorder(source := source_of(round_))
    while round_.age < 180:
        source.step()
        if round_.age % 25 == 0:
            capture(round_)()
            recorder.capture()()
    assert finish(recorder, source) == record(piloted(Arena("hard")), 3)


@cache
def frozen(classic):
    round_ = ClassicRound(RoundSpec(Classic(), 3)) if classic else piloted(campaign_level(23))
    return msgspec.msgpack.encode(freeze(played(round_, 100)))


@settings(max_examples=200)
@given(st.booleans(), st.integers(0, 2**32))
def test_a_mangled_snapshot_is_refused_or_gives_a_round(classic, seed):
    value = msgspec.msgpack.decode(frozen(classic))
    mangle(value, Random(seed))
    with suppress(Unreadable):
        assert thaw(unpack(pack(value), Snapshot, 10**7)).outcome().score >= 0
