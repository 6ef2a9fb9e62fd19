from functools import cache
from typing import Annotated, get_args, get_origin

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import Meta, Struct, msgpack, structs
from msgspec.structs import replace

from eatgrow.protocol.blocks import parse
from eatgrow.protocol.bodies import DeathState
from eatgrow.protocol.codec import Decoder, Encoder, FieldAndCast
from eatgrow.protocol.columns import column_of
from eatgrow.protocol.flaws import Unreadable
from eatgrow.protocol.spec import RoundSpec
from eatgrow.protocol.update import FoodChange, Update
from eatgrow.rules.arena.bodies import DeathCause
from eatgrow.rules.arena.progress import Progress
from eatgrow.rules.events import Kind, Ref, Split
from eatgrow.rules.geometry import Box
from eatgrow.rules.ranges import BodyList, Coordinate, Count, Mark, Quantized, Record, Word
from tests.client.recordings import campaign_level, live_source


@cache
def first_update():
    return live_source(RoundSpec(campaign_level(3), 1)).host.first_update()


def through_columns(value, written_as, read_as):
    data = msgpack.encode(column_of(written_as).pack([value]))
    column = column_of(read_as)
    [value] = column.unpack(parse(data, column.packed_type), 1)
    return value


def unbounded(kind, path):
    marks = get_args(kind)[1:] if get_origin(kind) is Annotated else ()
    if Mark.IMPLIED in marks or any(isinstance(mark, Quantized) for mark in marks):
        return
    if kind in (int, float, str):
        yield path
    elif isinstance(kind, type) and issubclass(kind, Struct):
        for field in structs.fields(kind):
            yield from unbounded(field.type, f"{path}.{field.name}")
    elif not (marks and get_args(kind)[0] in (int, float, str)):
        for part in get_args(kind):
            yield from unbounded(part, path)


def test_every_number_and_text_of_an_update_states_its_range():
    assert [*unbounded(Update, "update"), *unbounded(FieldAndCast, "scene")] == []
    assert [*unbounded(FoodChange, "food")] == ["food.gone", "food.come"]


class Spark(Record, frozen=True):
    x: Coordinate


class BrighterSpark(Spark, frozen=True):
    glow: Annotated[float, Quantized(4, 0, 1)] = 1
    word: Word = ""


class Flash(Record, frozen=True):
    count: Count


def test_a_new_field_and_a_new_event_are_rounded_and_older_data_still_opens():
    old, new = BodyList[Spark | Split], BodyList[BrighterSpark | Split | Flash]
    happened = [Flash(2), BrighterSpark(1.4, 0.6, "hot"), Flash(3)]
    assert through_columns(happened, new, new) == [
        Flash(2),
        BrighterSpark(4 / 3, 0.5, "hot"),
        Flash(3),
    ]
    assert through_columns([Spark(2)], old, new) == [BrighterSpark(2, 1, "")]


@given(st.lists(st.floats(-100_000, 100_000), max_size=40))
def test_a_place_comes_back_within_its_grain_and_its_range(places):
    expected = [min(max(place, -40_000), 40_000) for place in places]
    assert through_columns(places, BodyList[Coordinate], BodyList[Coordinate]) == pytest.approx(
        expected, abs=0.334
    )


def test_a_list_that_is_too_long_is_cut_when_it_is_written_and_refused_when_it_is_read():
    two = Annotated[list[Coordinate], Meta(max_length=2)]
    assert through_columns([1, 2, 3], two, two) == [1, 2]
    with pytest.raises(Unreadable):
        through_columns([1, 2, 3], BodyList[Coordinate], two)


def with_first(items, **changes):
    return type(items)([replace(items[0], **changes), *items[1:]])


def with_player(frame, **changes):
    return {"players": {0: replace(frame.players[0], **changes)}}


UNKNOWN_ID = 399


@pytest.mark.parametrize(
    "spoil",
    [
        lambda frame: {"leader": UNKNOWN_ID},
        lambda frame: {"contestants": with_first(frame.contestants, gaze=(UNKNOWN_ID, 1))},
        lambda frame: {"contestants": frame.contestants + frame.contestants},
        lambda frame: {"cast": with_first(frame.cast, safe_from=frozenset([UNKNOWN_ID]))},
        lambda frame: {"cast": with_first(frame.cast, id=1)},
        lambda frame: {"players": {UNKNOWN_ID: replace(frame.players[0], id=UNKNOWN_ID)}},
        lambda frame: with_player(frame, death=DeathState(1, UNKNOWN_ID, DeathCause.CAUGHT)),
        lambda frame: with_player(frame, mutations={"wings": 1}),
        lambda frame: {"mines": with_first(frame.mines, percent=101)},
        lambda frame: {"bounds": Box(0, 0, float("nan"), 100)},
        lambda frame: {"progress": Progress(-1, 5)},
    ],
)
def test_a_frame_that_does_not_agree_with_itself_is_refused(spoil):
    update = first_update()
    Decoder().decode(Encoder().encode(update), None)
    spoiled = replace(update, frame=replace(update.frame, **spoil(update.frame)))
    with pytest.raises(Unreadable):
        Decoder().decode(Encoder().encode(spoiled), None)


def test_an_event_of_an_unknown_contestant_is_refused():
    events = [Split(Ref(Kind.CELL, 1, 1, 30, owner=UNKNOWN_ID))]
    with pytest.raises(Unreadable):
        Decoder().decode(Encoder().encode(replace(first_update(), events=events)), None)


def test_the_cast_is_sent_once_and_again_in_a_key_and_stays_the_same_tuple():
    encoder, decoder, first = Encoder(), Decoder(), first_update()
    later, key = (
        replace(first, food=FoodChange([], [], is_keyframe)) for is_keyframe in (False, True)
    )
    packets = [encoder.encode(each) for each in (first, later, key)]
    casts = [decoder.decode(packet, None).frame.cast for packet in packets]
    assert casts[0] == first.frame.cast and casts[0] is casts[1] is casts[2]
    assert Decoder().decode(packets[2], None).frame.cast == first.frame.cast
    with pytest.raises(Unreadable):
        Decoder().decode(packets[1], None)
