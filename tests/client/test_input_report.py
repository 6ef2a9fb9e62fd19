"""The report from which a client predicts is small, and may be damaged."""

import math
import struct
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs

from eatgrow.client.remote.prediction import Prediction
from eatgrow.protocol.codec import Decoder, Encoder
from eatgrow.protocol.flaws import Unreadable
from eatgrow.protocol.update import FoodChange, Update
from eatgrow.rules.ranges import MAX_COUNT
from tests.client.predicted_play import (
    EJECT,
    RIGHT,
    ROUND,
    SPLIT,
    empty_host,
    settled,
)


def test_the_report_is_small_even_with_sixteen_pieces():
    play = settled(empty_host(200), RIGHT)
    assert len(play.queue.report()) <= 22
    play.run(60, SPLIT)
    play.run(60, RIGHT)
    assert len(play.me.cells) == 16
    assert len(play.queue.report()) <= 97


@pytest.fixture(scope="module")
def in_pieces():
    play = settled(host := empty_host(100, pellets=300), RIGHT)
    play.run(20, SPLIT)
    return play.queue.report(), host.frame(), play.food


@settings(max_examples=60, derandomize=True)
@given(st.lists(st.tuples(st.integers(0, 60), st.binary(max_size=3)), max_size=5), st.booleans())
def test_a_damaged_report_is_refused_or_its_frames_can_be_recorded(in_pieces, changes, at_limit):
    report, frame, food = in_pieces
    if at_limit:
        frame = structs.replace(frame, age=MAX_COUNT)
    damaged = bytearray(report)
    for at, data in changes:
        damaged[at : at + len(data)] = data
    prediction = Prediction((0,), ROUND, lambda datagram: None)
    with suppress(Unreadable):
        prediction.correct(bytes(damaged), frame)
    for controls in (SPLIT, EJECT, RIGHT):
        prediction.steer(0, controls)
        shown = prediction.apply(Update(frame, [], FoodChange([], [])), food)
    Decoder().decode(Encoder().encode(shown, all_food=[]), None)


@pytest.mark.parametrize("mass", [math.nan, math.inf, 0, -1])
def test_a_report_of_an_impossible_mass_is_refused(in_pieces, mass):
    report, frame, _ = in_pieces
    with pytest.raises(Unreadable):
        Prediction((0,), ROUND, print).correct(
            report[:16] + struct.pack("<e", mass) + report[18:], frame
        )
