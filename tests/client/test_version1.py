"""What older versions of the game recorded."""

from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from eatgrow.client.replays.recorder import Recorder
from eatgrow.client.replays.replay import Replay
from eatgrow.client.replays.source import ReplaySource
from eatgrow.profile.rounds.checkpoint import read_checkpoint
from eatgrow.protocol.replay_format import REPLAY
from eatgrow.rules.events import Ate, PoweredUp, Won
from tests.client.recordings import (
    FIXTURES,
    finish,
    mangle,
    play_through,
    refused_or_played,
    rewritten,
    source_of,
)

SUSPENDED = Path(__file__).parents[1] / "journeys" / "fixtures"


def test_a_replay_plays_to_its_end():
    playback, events = play_through((FIXTURES / "replay-v1.eatgrow").read_bytes())
    spec, label, player = playback.replay.spec, playback.replay.label, playback.frame.cast[0]
    assert (spec.contest.key, spec.level.name) == ("09-quick-snack", "Quick Snack")
    assert (player.name, player.skin, player.trail) == ("Zoë", "cat", "hearts")
    assert (playback.is_complete, playback.frame.age, label.score) == (True, 3433, 141)
    assert {Ate, PoweredUp, Won} <= set(map(type, events))
    food = playback.food.packed()
    playback.seek(0)
    assert playback.food.packed() != food
    playback.seek(playback.length)
    assert playback.food.packed() == food and int(playback.frame.contestants[0].size) == 141


@pytest.mark.parametrize("name", ["v1-arena", "v1-evolve", "v1-race", "v2-league"])
def test_a_suspended_round_goes_on_recording_and_gives_one_whole_replay(name):
    round_, _, earlier = read_checkpoint(SUSPENDED / f"suspended-{name}" / "suspended.round")
    source = source_of(round_)
    recorder, left_at = Recorder(source, earlier), source.frame
    for _ in range(30):
        source.step()
    playback, ages = ReplaySource(Replay(finish(recorder, source))), [0]
    while not playback.at_end:
        playback.step()
        ages.append(playback.frame.age)
        if ages[-1] == left_at.age - left_at.age % 3:
            assert playback.frame.contestants[0].x == pytest.approx(
                left_at.contestants[0].x, abs=15
            )
            assert [b.kind for b in playback.frame.beasts] == [b.kind for b in left_at.beasts]
    assert playback.is_complete and ages == [*range(0, source.frame.age, 3), left_at.age + 30]
    assert playback.food.packed() == source.food.packed()
    playback.seek(1)
    assert (playback.is_complete, playback.frame.age) == (True, 3)


@settings(max_examples=100)
@given(st.integers(1, 3), st.integers(0, 2**32))
def test_any_mangled_value_is_refused_or_played(block, seed):
    data = (FIXTURES / "replay-v1-drifting-mines.eatgrow").read_bytes()
    first_seconds = REPLAY._replace(version=1).to_file(REPLAY.read_blocks(data)[:4])
    refused_or_played(rewritten(first_seconds, block, lambda value: mangle(value, Random(seed))))
