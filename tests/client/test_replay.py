import tracemalloc
import zlib
from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from eatgrow.client.replays.recorder import Recorder
from eatgrow.client.replays.replay import Replay
from eatgrow.client.replays.source import ReplaySource
from eatgrow.host.snapshots.snapshot import capture
from eatgrow.protocol.codec import decode_events, encode_events
from eatgrow.protocol.contests import Arena
from eatgrow.protocol.flaws import Unreadable
from eatgrow.protocol.replay_format import REPLAY
from eatgrow.rules.events import Eliminated, MineHit
from eatgrow.ui.text.flaws import word_problem
from tests.client.recordings import (
    finish,
    mangle,
    piloted,
    play_through,
    record,
    refused_or_played,
    rewritten,
    short_replay,
    source_of,
)


def test_every_kill_and_mine_hit_is_replayed_and_the_kills_are_listed():
    live = []
    data = record(piloted(Arena("hard")), 30, live.extend)
    playback, events = play_through(data)

    def kills(events):
        return [(e.eater.owner, e.victim.owner) for e in events if isinstance(e, Eliminated)]

    listed = [(kill.eater, kill.eaten) for kill in playback.replay.kills]
    assert kills(events) == kills(live) == listed != []
    assert Counter(map(type, events))[MineHit] == Counter(map(type, live))[MineHit] > 0


def test_recording_changes_nothing():
    recorded, plain = piloted(Arena("normal")), piloted(Arena("normal"))
    record(recorded, 5)
    for _ in range(300):
        plain.step()
    assert capture(recorded) == capture(plain)


def test_a_round_that_is_suspended_between_two_samples_loses_no_event():
    source = source_of(piloted(Arena("hard")))
    recorder, live = Recorder(source), []
    while source.frame.age % 3 == 0 or not recorder.capture()().events:
        live += source.step()
    earlier = recorder.capture()()
    earlier = earlier._replace(events=decode_events(encode_events(earlier.events)))
    _, events = play_through(finish(Recorder(source, earlier), source))
    assert [type(each) for each in events] == [type(each) for each in live] != []


def test_a_file_that_is_cut_short_plays_as_far_as_it_goes():
    playback, _ = play_through(short_replay()[:-900])
    assert (playback.is_complete, playback.length) == (False, 40)


def test_a_chunk_that_turns_out_invalid_ends_the_replay_there():
    data = rewritten(short_replay(), 3, lambda packets: packets.__setitem__(5, "x"))
    playback, _ = play_through(data)
    assert (playback.is_complete, playback.index) == (False, 24)
    playback = ReplaySource(Replay(data))
    playback.seek(25)
    assert (playback.is_complete, playback.index) == (False, 0)


def bomb(megabytes):
    return zlib.compress(bytes(megabytes * 10**6))


def many_full_chunks(data):
    entries = [[20, True, 2]] * 40
    head = REPLAY.read_blocks(rewritten(data, 1, lambda contents: contents.update(chunks=entries)))[
        :2
    ]
    return REPLAY.to_file([*head, *[bomb(4)] * 40])


def enlarge_the_cast(packets):
    _, cast = packets[0][0]
    cast += [[number, *cast[0][1:]] for number in range(len(cast), 401)]


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda data: b"", "is empty"),
        (lambda data: b"\x89PNG" + data, "is not a replay of Eat and Grow"),
        (lambda data: data.replace(b"replay 2", b"replay 3"), "comes from a newer version"),
        (lambda data: data.replace(b"\n", b"\r\n"), "copied or saved as text"),
        (lambda data: data[:200], "is cut short"),
        (lambda data: data[:-40] + bytes(8) + data[-32:], "is damaged"),
        (lambda data: data + bytes(32_000_000), "at most 32 MB"),
        (lambda data: data + bytes(1_000_000), "is damaged"),
        (lambda data: REPLAY.to_file([bomb(100)]), "unpacks to more than 100,000 bytes"),
        (many_full_chunks, "unpacks to more than 128 MB"),
        (
            lambda d: rewritten(d, 0, lambda label: label["spec"].update(level="{}")),
            "holds a level",
        ),
        (lambda d: rewritten(d, 2, enlarge_the_cast), "is damaged"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause_in_bounded_memory(spoil, message):
    data = spoil(short_replay())
    tracemalloc.start()
    try:
        with pytest.raises(Unreadable) as refusal:
            Replay(data)
        assert message in word_problem(refusal.value.problem)
        assert tracemalloc.get_traced_memory()[1] < 20_000_000
    finally:
        tracemalloc.stop()


@settings(max_examples=200)
@given(st.integers(0, 10**6), st.integers(0, 30), st.binary(max_size=4))
def test_any_mangled_bytes_are_refused_or_played(place, length, new):
    data = bytearray(short_replay())
    data[place % len(data) : place % len(data) + length] = new
    refused_or_played(bytes(data))


@settings(max_examples=200)
@given(st.integers(0, 4), st.integers(0, 2**32))
def test_any_mangled_value_is_refused_or_played(block, seed):
    refused_or_played(rewritten(short_replay(), block, lambda value: mangle(value, Random(seed))))
