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
from eatgrow.protocol.streaming.messages import Bulletin
from eatgrow.rules.ranges import MAX_BODIES
from eatgrow.rules.text import first_unsafe
from eatgrow.ui.field.stepper import Stepper
from eatgrow.ui.field.viewpoint import Viewpoint
from eatgrow.ui.hud.solo_view import SoloView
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


def draw_hostile_round(game, seed):
    steps = steps_of_hostile_round(Random(seed))
    source, _ = next(steps)
    viewpoint = Viewpoint(source, 0, Stepper(), game.stage.queue)
    view = SoloView(game.screen, viewpoint, game.account.profile)
    view.lay_out(game.window.units_wide)
    for number, (_, events) in enumerate(steps):
        view.take_step(events)
        view.update_items(0.05)
        if number % 20 == 10:
            game.picture()  # A fault while painting fails the test.
    view.discard()


@settings(max_examples=15)
@given(st.integers())
def test_whatever_is_not_refused_gives_valid_frames_and_a_valid_replay(seed):
    check_recording_of_hostile_round(seed)


def test_whatever_is_not_refused_can_be_drawn(game):
    for seed in range(2):
        draw_hostile_round(game, seed)


def bulletin(food=b"", gone=()):
    return msgpack.encode(
        Bulletin(0, food, b"", [], [], list(gone), [], {}, [], None, None, None, False)
    )


def test_a_flood_of_food_or_of_things_is_not_kept(monkeypatch):
    monkeypatch.setattr("eatgrow.client.remote.food.MAX_FOOD", 1000)
    source = Stream(level_party()).connect([0]).source
    for block in range(3):
        source.receive(bulletin(encode_run(Action.COME, block, [block << BLOCK_SHIFT] * 500)))
    source.step()
    assert len(source.food) == 1000
    with pytest.raises(Unreadable):
        source.receive(bulletin(gone=range(1000, 1000 + MAX_BODIES)))
