"""A round as it is shown at the far end of a link."""

import math
from collections import Counter
from itertools import pairwise

import pytest

from eatgrow.client.replays.recorder import Recorder
from eatgrow.host.streaming.broadcast import LARGE_ROOM
from eatgrow.protocol.commands import SeatStatus
from eatgrow.protocol.packed_food import BLOCK_SHIFT
from eatgrow.protocol.spec import Person
from eatgrow.rules.controls import Controls
from eatgrow.rules.events import Ate, Ended, Kind
from eatgrow.rules.geometry import Point, distance, vector
from tests.client.recordings import play_through
from tests.streams import BAD, PERFECT, Quality, Stream, level_party, party, put, set_out

STEP = 355 / 60  # how far a new cell goes


def circling(quality, **keys):
    """The first person watches the second, who goes round in a circle."""
    stream = set_out(Stream(level_party(pellets=10, **keys)), (3000, 3000), (3400, 2800))
    return stream, stream.connect([0], quality)


def circle(stream, steps):
    for _ in range(steps):
        stream.host.steer(1, Controls(vector(stream.world.age / 30, 300)))
        stream.run()


def strides(computer, first=0):
    places = [update.frame.contestants[1] for update in computer.updates[first:]]
    return [distance(before, after) for before, after in pairwise(places)]


def delay_of(stream, computer):
    return stream.world.age - computer.source.frame.age


def assert_knows_its_blocks(stream, computer):
    known = computer.source.food.packed()
    blocks = {food >> BLOCK_SHIFT for food in known}
    true = sorted(f for f in stream.host.first_update().food.come if f >> BLOCK_SHIFT in blocks)
    assert known and known == true


@pytest.mark.parametrize(("quality", "most_delay"), [(PERFECT, 4), (BAD, 9)])
def test_others_move_evenly_a_short_while_behind_the_host(quality, most_delay):
    stream, me = circling(quality)
    circle(stream, 360)
    assert min(strides(me, 40)) > 0.7 * STEP and max(strides(me, 40)) < 1.3 * STEP
    assert 0 <= delay_of(stream, me) <= most_delay
    for before, after in pairwise(update.frame for update in me.updates):
        cell, last = after.contestants[1].cells[0], before.contestants[1].cells[0]
        assert after.age >= before.age and (cell.last_x, cell.last_y) == (last.x, last.y)


def test_over_a_gap_others_keep_their_course_and_then_ease_back():
    stream, me = circling(Quality(delay=3))
    circle(stream, 60)
    me.down.quality = Quality(delay=3, loss=1)
    circle(stream, 12)
    me.down.quality = Quality(delay=3)
    circle(stream, 60)
    assert min(strides(me, 40)) > 0.5 * STEP and max(strides(me, 40)) < 1.6 * STEP
    assert distance(me.source.frame.contestants[1], stream.world.roster[1]) < 13 * STEP


@pytest.mark.parametrize("is_fast", [True, False])
def test_it_follows_a_host_whose_clock_is_three_percent_off(is_fast):
    stream, me = circling(PERFECT)
    for _ in range(10):
        circle(stream, 33)
        (stream.broadcast.step if is_fast else stream.run_clients)()
    assert 0 <= delay_of(stream, me) <= 9 and min(strides(me, 40)) > 0.6 * STEP


def test_a_meal_is_shown_in_the_frame_in_which_it_vanishes():
    stream = set_out(Stream(party(3)), (3000, 3000), (3300, 2800, 90), (3700, 2800))
    me = stream.connect([0], BAD, seed=3)
    stream.host.steer(1, Controls(Point(300, 0)))
    stream.run(100)
    meals = [(u, e) for u in me.updates for e in u.events if type(e) is Ate and e.eater.owner == 1]
    [bite] = [update for update, meal in meals if meal.meal.kind is Kind.CELL]
    assert bite is next(each for each in me.updates if not each.frame.contestants[2].cells)
    pellets = [update for update, meal in meals if meal.meal.kind is Kind.PELLET]
    assert len(pellets) > 3 and all(update.food.gone for update in pellets)


def test_a_blob_flies_to_where_it_comes_to_rest():
    stream = set_out(Stream(level_party(pellets=10)), (3000, 3000), (3200, 2800, 60))
    me = stream.connect([0], BAD)
    stream.host.steer(1, Controls(Point(1, 0), eject=True))
    stream.run(120)
    way = [each.frame.flying_food[0] for each in me.updates if each.frame.flying_food]
    [blob] = [f for f in me.source.food.resting_near(3200, 2700, 4000, 2900) if f.radius > 6]
    assert len(way) > 60 and distance(way[-1], blob) < 3 and not me.source.frame.flying_food


def test_a_source_that_was_not_stepped_catches_up_at_once_and_has_kept_little():
    stream = Stream(party(1, bots=True, world="small"))
    me = stream.connect([0])
    stream.run(30)
    me.is_stepped = False
    stream.run(270)
    assert len(me.source._timeline._deltas) <= 40
    me.is_stepped = True
    stream.run(2)
    assert delay_of(stream, me) <= 6
    stream.broadcast.flush()
    stream.run(10)
    assert_knows_its_blocks(stream, me)


def test_a_round_goes_on_after_a_reconnection_and_its_replay_opens_at_any_point():
    stream = Stream(party(2, bots=True, world="small"))
    me = stream.connect([0], BAD)
    recorder = Recorder(me.source)

    def last_frame_of_replay():
        playback, _ = play_through(recorder.finish(me.source.outcome(0), 0))
        assert playback.is_complete
        return playback.frame

    assert last_frame_of_replay().age == 0
    stream.run(60)
    stream.cut_off(me)
    stream.run(100)
    assert last_frame_of_replay().age == me.source.frame.age < 80
    late = stream.host.join(Person("Late"))
    stream.reconnect(me, [0, late])
    assert me.source.seats == (0, late) and me.source.frame.contestants[late].cells
    stream.run(60)
    assert delay_of(stream, me) <= 12
    shown, replayed = me.source.frame, last_frame_of_replay()
    for live, kept in zip(shown.contestants, replayed.contestants, strict=True):
        assert (kept.alive, kept.is_located) == (live.alive, live.is_located)
        assert kept.size == pytest.approx(live.size, abs=0.3)


@pytest.mark.parametrize("quality", [BAD, Quality(delay=3, loss=0.6)])
def test_it_ends_on_the_hosts_last_frame(quality):
    host = party(1, bots=True, world="small")
    host.world.age = 3600 - 30
    me = (stream := Stream(host)).connect([0], quality)
    stream.run(29)
    assert not me.source.is_over and me.source.status(0) is SeatStatus.PLAYING
    stream.run(90)
    frame, true = me.source.frame, stream.host.frame()
    assert me.source.is_over and frame.age == true.age == 3600
    assert Counter(map(type, me.events))[Ended] == 1 and Ended() in me.updates[-1].events
    for shown, each in zip(frame.contestants, true.contestants, strict=True):
        assert shown.size == pytest.approx(int(each.size * 10) / 10)
        assert not (shown.cells and shown.id) or distance(shown, each) < 0.2
    assert me.source.outcome(0).size == int(frame.contestants[0].size)
    me.source.finish({0: (outcome := stream.host.outcome(0))})
    assert me.source.outcome(0) is outcome and me.source.status(0) is SeatStatus.OVER


@pytest.mark.parametrize(("others", "down", "up"), [(LARGE_ROOM, 30, 60), (2 * LARGE_ROOM, 24, 42)])
def test_a_large_room_has_fewer_datagrams_and_is_as_smooth(others, down, up):
    stream, me = circling(BAD)
    for _ in range(others):
        stream.broadcast.add_feed([], len, len)
    circle(stream, 120)
    assert (len(me.down.datagrams), len(me.up.datagrams)) == (down, pytest.approx(up, abs=1))
    assert min(strides(me, 40)) > 0.7 * STEP and max(strides(me, 40)) < 1.3 * STEP


def test_a_datagram_of_another_round_is_ignored():
    stream, me = circling(PERFECT)
    other, its = circling(PERFECT)
    put(other.world.roster[1], 3100, 3100)
    other.run(30)
    me.source.receive_datagram(its.down.datagrams[-1].replace(b"\x01", b"\x02", 1))
    stream.run(3)
    assert me.source.frame.age < 9 and math.isclose(
        me.source.frame.contestants[1].x, 3400, abs_tol=1
    )


def test_a_kill_on_the_timeline_says_which_holder_of_a_reused_seat_it_was(monkeypatch):
    monkeypatch.setattr("eatgrow.host.host.MAX_SEATS", 2)
    stream = set_out(Stream(party(2)), (3000, 3000, 90), (500, 500))
    recorder = Recorder((me := stream.connect([0])).source)
    stream.host.leave(1)
    newcomer = stream.world.roster[stream.host.join(Person("Next"))]
    put(newcomer, 3000, 3000)
    newcomer.shield = 0
    stream.run(15)
    playback, _ = play_through(recorder.finish(me.source.outcome(0), 0))
    [kill] = playback.replay.kills
    assert (kill.eaten, kill.eaten_generation, kill.eater_generation) == (1, 1, 0)


def test_the_last_frame_has_the_places_of_the_results_on_every_computer():
    places = [(1000, 1000, 62.91), (1300, 1000, 62.99), (5000, 5000, 50), (5000, 1000, 50)]
    stream = set_out(Stream(party(4)), *places)
    computers = [stream.connect([seat]) for seat in (0, 3)]
    stream.broadcast.flush()
    stream.run(10)
    results = {seat: stream.host.outcome(seat).finish.place for seat in stream.seats}
    assert results == {1: 1, 0: 2, 2: 3, 3: 3}
    for each in computers:
        assert each.source.is_over and each.source.frame.shared_places() == results
