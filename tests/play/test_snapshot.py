from contextlib import suppress
from functools import cache
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from eatgrow.play.classic_round import ClassicRound
from eatgrow.play.spec import Arena, Classic, RoundSpec
from eatgrow.play.storage.blocks import Unreadable, pack, unpack
from eatgrow.play.storage.recorder import Recorder
from eatgrow.play.storage.snapshot import capture, freeze, thaw
from eatgrow.play.storage.snapshot_format import Snapshot
from eatgrow.rules.controls import Controls
from eatgrow.rules.geometry import Point
from tests.arenas import empty_arena
from tests.play.recordings import campaign_level, mangle, piloted, record


def through_bytes(round_):
    return thaw(unpack(pack(freeze(round_)), Snapshot, 10**7))


def played(round_, steps):
    for _ in range(steps):
        round_.step()
    return round_


@pytest.mark.parametrize("number", [0, 4, 6, 8, 10, 12, 14, 18, 20, 23, 24])
def test_a_round_comes_back_as_it_was_and_plays_on(number):
    round_ = played(piloted(campaign_level(number) if number else Arena("hard")), 480)
    again = through_bytes(round_)
    assert freeze(again) == freeze(round_)
    assert again.outcome() == round_.outcome()
    assert played(again, 60).age == 540 or again.over


def test_a_split_and_a_shot_in_flight_go_on_exactly():
    world = empty_arena(120)
    world.step(Controls(Point(400, 90), split=True, eject=True))
    again = played(through_bytes(world.round), 200)
    del world.round.seats[world.player]
    assert freeze(again) == freeze(played(world.round, 200))


def test_classic_comes_back_as_it_was():
    round_ = played(ClassicRound(RoundSpec(Classic(), 3)), 80 * 45)
    again = through_bytes(round_)
    assert len(again.world.mines) == 2
    assert (freeze(again), again.outcome()) == (freeze(round_), round_.outcome())


@pytest.mark.parametrize("number", [0, 8, 23, 24])
def test_a_capture_stays_as_it_was_while_the_round_goes_on(number):
    round_ = piloted(campaign_level(number) if number else Arena("hard"))
    round_.player.powers["speed"] = 400
    recorder, captures = Recorder(round_), []
    for step in range(500):
        recorder.listen(round_.step())
        if step % 70 == 0:
            snapshot, tape = capture(round_), recorder.capture()
            captures.append((snapshot, tape, pack(freeze(round_)), pack(recorder.capture()())))
    for snapshot, tape, *then in captures:
        assert [pack(snapshot()), pack(tape())] == then


def test_captures_leave_the_replay_as_it_would_have_been():
    round_ = piloted(Arena("hard"))
    recorder = Recorder(round_)
    while round_.age < 180:
        recorder.listen(round_.step())
        if round_.age % 25 == 0:
            capture(round_)()
            recorder.capture()()
    assert recorder.finish(1_760_000_000) == record(piloted(Arena("hard")), 3)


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
