"""A client trusts its host no more than a stranger's replay."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import msgpack

from eatgrow.client.replays.recorder import Recorder
from eatgrow.protocol.cross_checks import check_update
from eatgrow.protocol.flaws import Unreadable
from eatgrow.protocol.packed_food import BLOCK_SHIFT
from eatgrow.protocol.streaming.food import Action, encode_run
from eatgrow.protocol.streaming.messages import Delta
from eatgrow.rules.ranges import MAX_BODIES
from eatgrow.rules.text import first_unsafe
from tests.client.recordings import play_through
from tests.hostile_hosts import steps_of_hostile_round
from tests.streams import Stream, level_party


def check_recording_of_hostile_round(seed):
    steps = steps_of_hostile_round(Random(seed))
    source, _ = next(steps)
    recorder, age = Recorder(source), source.frame.age
    source.listeners.append(check_update)
    for _ in steps:
        assert source.frame.age >= age and source.frame.players.keys() >= set(source.seats)
        age = source.frame.age
    assert not any(first_unsafe(each.name) for each in source.frame.cast)
    playback, _ = play_through(recorder.finish(source.outcome(0), 0))
    assert playback.is_complete


@settings(max_examples=15)
@given(st.integers())
def test_whatever_is_not_refused_gives_valid_frames_and_a_valid_replay(seed):
    check_recording_of_hostile_round(seed)


def delta(food=b"", gone=(), age=0):
    return msgpack.encode(
        Delta(age, food, b"", [], [], list(gone), [], {}, [], None, None, None, None)
    )


def test_a_flood_of_food_or_of_things_is_not_kept(monkeypatch):
    monkeypatch.setattr("eatgrow.client.remote.food.MAX_FOOD", 1000)
    source = Stream(level_party()).connect([0]).source
    for block in range(3):
        source.receive(delta(encode_run(Action.COME, block, [block << BLOCK_SHIFT] * 500)))
    source.step()
    assert len(source.food) == 1000
    with pytest.raises(Unreadable):
        source.receive(delta(gone=range(1000, 1000 + MAX_BODIES)))


def test_a_recording_ends_before_its_file_is_too_big_to_open(monkeypatch):
    monkeypatch.setattr("eatgrow.client.replays.recorder.ROOM_FOR_CHUNKS", 30_000)
    source, rng = Stream(level_party()).connect([0]).source, Random(1)
    recorder = Recorder(source)
    for age in range(3, 300, 3):
        foods = [rng.getrandbits(18) << 13 | 6 << 4 for _ in range(200)]
        source.receive(delta(encode_run(Action.COME, 0, foods), age=age))
        for _ in range(3):
            source.step()
    data = recorder.finish(source.outcome(0), 0)
    assert 15_000 < len(data) < 31_000 and play_through(data)[0].is_complete
