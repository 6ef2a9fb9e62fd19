"""The host plays each press of a remote player once, and nobody gains by how they send."""

import math
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from eatgrow.host.streaming.input_queue import LEAST_DEPTH, REVIEW_EVERY, SPARE_DEPTH, InputQueue
from eatgrow.protocol.flaws import Unreadable
from eatgrow.protocol.online.input_report import decode_report
from eatgrow.protocol.online.inputs import (
    CONTROLS,
    HEADER,
    INPUT_LIFE,
    decode_inputs,
    encode_inputs,
    rounded_aim,
)
from eatgrow.rules.arena.movement import EJECT_COOLDOWN, SPLIT_COOLDOWN
from eatgrow.rules.controls import Controls
from eatgrow.rules.events import Ejected, Split
from eatgrow.rules.geometry import Point
from tests.client.predicted_play import EJECT, LEFT, RIGHT, ROUND, Play, empty_host, of_kind

EASY_DEPTH = LEAST_DEPTH + SPARE_DEPTH


def step(host, queue):
    queue.apply()
    return host.advance()


def depth(queue):
    report = decode_report(queue.report(), 1)
    return report.received - report.played


def keep_whole(player):
    """Leaves one big cell, which can always split and eject."""
    del player.cells[1:]
    player.cells[0].set_mass(10_000)


@pytest.mark.parametrize("loss, jitter", [(0, 0), (0.05, 1), (0.3, 6)])
def test_no_press_is_lost_or_doubled_even_at_the_edge_of_its_cooldown(loss, jitter):
    play, chance = Play(empty_host(100), loss=loss, jitter=jitter), Random(2)
    splits = ejects = next_split = next_eject = 0
    for now in range(500):
        if split := next_split <= now < 440:
            splits, next_split = splits + 1, now + SPLIT_COOLDOWN + chance.choice((0, 0, 1, 9))
        if eject := next_eject <= now < 440:
            ejects, next_eject = ejects + 1, now + EJECT_COOLDOWN + chance.choice((0, 0, 1, 9))
        play.step(Controls(RIGHT.aim, split, eject))
        keep_whole(play.player)
    assert len(of_kind(play.host_events, Split)) == splits
    assert len(of_kind(play.host_events, Ejected)) == ejects


def test_a_held_eject_throws_as_many_blobs_as_it_does_alone():
    alone, play, events = empty_host(150), Play(empty_host(150), loss=0.1, jitter=3), []
    play.run(30, RIGHT)
    for _ in range(100):
        alone.steer(0, EJECT)
        events += alone.advance()
    play.run(100, EJECT)
    play.run(40, RIGHT)
    counts = [len(of_kind(each, Ejected)) for each in (events, play.host_events, play.events)]
    assert counts == [15, 15, 15]


def test_presses_from_early_in_a_blackout_do_not_act_on_return():
    play = Play(empty_host(200))
    play.run(30, RIGHT)
    play.loss = 1
    play.run(90, Controls(RIGHT.aim, True, True))
    play.run(INPUT_LIFE, RIGHT)
    play.loss = 0
    play.run(40, LEFT)
    assert play.player.aim_x == -300
    assert not play.host_events


def test_a_silent_client_comes_to_rest():
    play = Play(empty_host())
    play.run(30, RIGHT)
    assert play.player.cells[0].vx > 300
    play.loss = 1
    play.run(60, RIGHT)
    assert abs(play.player.cells[0].vx) < 1


@pytest.mark.parametrize("pace", [0.3, 1, 4, 1000])
def test_no_pace_of_sending_gains_distance_or_presses(pace):
    def played(steer):
        host = empty_host(150)
        queue, start, events = InputQueue(host, [0], ROUND), host.world.roster[0].x, []
        for now in range(1, 90):
            steer(host, queue, now)
            events += host.advance()
        return host.world.roster[0].x - start, len(of_kind(events, Ejected))

    def remotely(host, queue, now):
        queue.receive(encode_inputs(ROUND, INPUT_LIFE + int(now * pace), [(EJECT,)] * INPUT_LIFE))
        queue.apply()

    (far, ejects), (fair, fair_ejects) = map(played, (remotely, lambda h, *_: h.steer(0, EJECT)))
    assert 0 < far <= fair + 1
    assert 0 < ejects <= fair_ejects


def test_the_buffer_deepens_with_jitter_and_shrinks_after_it():
    def mean_depth(steps):
        return sum((play.step(RIGHT), depth(play.queue))[1] for _ in range(steps)) / steps

    play = Play(empty_host(), jitter=10)
    play.run(100, RIGHT)
    play.jitter = 0
    play.run(12, RIGHT)
    assert mean_depth(6) > EASY_DEPTH + 2
    play.run(4 * REVIEW_EVERY, RIGHT)
    assert 0 < mean_depth(20) < EASY_DEPTH


def test_a_host_that_steps_in_batches_guesses_none_of_their_steps():
    host, aims = empty_host(), []
    queue = InputQueue(host, [0], ROUND)
    for newest in range(4, 400, 4):
        steps = [(Controls(Point(number, 0)),) for number in range(newest - 3, newest + 1)]
        queue.receive(encode_inputs(ROUND, newest, steps))
        for _ in steps:
            queue.apply(batch=4)
            host.advance()
            aims.append(host.world.roster[0].aim_x)
    assert aims == list(range(1, 397))


def test_about_thirty_small_datagrams_go_up_in_a_second():
    play = Play(empty_host())
    play.run(60, RIGHT)
    assert len(play.sent) == 30
    assert max(map(len, play.sent)) < 64


@pytest.mark.parametrize("round_number, seats", [(ROUND - 1, 1), (ROUND, 2)])
def test_controls_for_another_round_or_other_seats_are_ignored(round_number, seats):
    host = empty_host()
    queue = InputQueue(host, [0], ROUND)
    queue.receive(encode_inputs(round_number, 2, [(RIGHT,) * seats] * 2))
    step(host, queue)
    assert host.world.roster[0].aim_x == 0


@pytest.mark.parametrize(
    "data",
    [
        b"",
        HEADER.pack(ROUND, 1, 5),
        HEADER.pack(ROUND, 0, 5) + CONTROLS.pack(0, 0, 0),
        HEADER.pack(ROUND, 1, 5) + CONTROLS.pack(math.nan, 0, 0),
        HEADER.pack(ROUND, 1, 5) + CONTROLS.pack(0, math.inf, 0),
        HEADER.pack(ROUND, 1, 5) + CONTROLS.pack(0, 0, 4),
        HEADER.pack(ROUND, 1, 5) + CONTROLS.pack(0, 0, 0)[:-1],
        HEADER.pack(ROUND, 1, 0) + CONTROLS.pack(0, 0, 0),
        HEADER.pack(ROUND, 1, 2**32 - 1) + CONTROLS.pack(0, 0, 0),
        HEADER.pack(ROUND, 1, 99) + CONTROLS.pack(0, 0, 0) * (INPUT_LIFE + 1),
    ],
)
def test_junk_is_refused(data):
    with pytest.raises(Unreadable):
        decode_inputs(data, ROUND, 1, 0)


@settings(max_examples=40, derandomize=True)
@given(st.lists(st.tuples(st.floats(), st.floats(), st.booleans()), min_size=1, max_size=8))
def test_any_aim_arrives_as_the_client_predicted_with_it(wishes):
    steps = [(Controls(rounded_aim(Point(x, y)), split, not split),) for x, y, split in wishes]
    rows = [(*each.aim, 1 if each.split else 2) for (each,) in steps]
    assert decode_inputs(encode_inputs(ROUND, 50, steps), ROUND, 1, 0) == (51 - len(rows), rows)


ANY_CONTROLS = st.builds(CONTROLS.pack, st.floats(width=16), st.floats(width=16), st.integers(0, 3))
DATAGRAMS = st.binary(max_size=30) | st.builds(
    lambda newest, steps: HEADER.pack(ROUND, 1, newest) + b"".join(steps),
    st.integers(0, 60) | st.integers(0, 2**32 - 1),
    st.lists(ANY_CONTROLS, max_size=6),
)


@settings(max_examples=60, derandomize=True)
@given(st.lists(DATAGRAMS, max_size=6))
def test_any_datagram_is_refused_or_leaves_the_round_sound(datagrams):
    host = empty_host(100)
    queue = InputQueue(host, [0], ROUND)
    for data in datagrams:
        with suppress(Unreadable):
            queue.receive(data)
        assert decode_report(queue.report(), 1)  # A newcomer causes a snapshot between two steps.
        step(host, queue)
        assert decode_report(queue.report(), 1)
    assert all(0 < cell.x < 6000 and 0 < cell.y < 6000 for cell in host.world.cells())
