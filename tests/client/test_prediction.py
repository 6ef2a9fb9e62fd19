"""A client's own cells answer at once, and end up where the host has them."""

import math
import struct
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs

from eatgrow.client.remote.prediction import Prediction
from eatgrow.protocol.codec import Decoder, Encoder
from eatgrow.protocol.flaws import Unreadable
from eatgrow.protocol.update import FoodChange, Update
from eatgrow.rules.arena.bodies import Current, Food, Mine
from eatgrow.rules.arena.movement import SPLIT_COOLDOWN
from eatgrow.rules.classic import MINE_HIT_OVERLAP
from eatgrow.rules.controls import Controls
from eatgrow.rules.events import Ate, Ejected, Eliminated, Merged, MineHit, Split
from eatgrow.rules.geometry import Box, Point, distance, vector
from eatgrow.rules.ranges import MAX_COUNT
from eatgrow.rules.twists.closing_border import ClosingBorder
from eatgrow.rules.twists.currents import Currents
from eatgrow.rules.twists.fences import Fence, Fences
from eatgrow.rules.twists.power_ups import HASTE, PowerUps
from tests.client.predicted_play import LEFT, RIGHT, ROUND, Play, empty_host, of_kind

SPLIT, EJECT = RIGHT._replace(split=True), RIGHT._replace(eject=True)


def settled(host, *controls, **link):
    play = Play(host, **link)
    play.run(40, *controls)
    return play


def weaving(step):
    return Controls(vector(math.sin(step / 9), 300))


def place(host, seat, x, y):
    (cell,) = host.world.roster[seat].cells
    cell.x, cell.y = x, y
    host.world.roster[seat].update_mass_and_centre()


def with_twist(twist, x=3000, y=3000):
    host = empty_host()
    place(host, 0, x, y)
    host.world.systems = [twist]
    twist.prepare(host.world)
    return host


def add_pellet(host, x, y):
    host.world.food.add(pellet := Food(x, y, 6, hue=3, regrows=True))
    return pellet


def worst_jump(frames):
    """Returns the greatest change of a lone cell's stride, in radii."""
    cells = [each.contestants[0].cells[0] for each in frames]
    strides = [complex(b.x - a.x, b.y - a.y) / a.radius for a, b in pairwise(cells)]
    return max(abs(b - a) for a, b in pairwise(strides))


def test_a_cell_turns_in_the_step_in_which_it_is_steered():
    play = settled(empty_host(), RIGHT)
    play.step(Controls(Point(0, 300)))
    (cell,) = play.me.cells
    assert cell.y - cell.last_y > 1
    assert play.player.cells[0].vy == 0


@pytest.mark.parametrize(
    "make_host",
    [
        empty_host,
        lambda: with_twist(Currents(()), x=5600),
        lambda: with_twist(Currents((Current(Box(3300, 0, 3600, 6000), -100, 250),))),
        lambda: with_twist(Fences((Fence(Point(3500, 2000), Point(3500, 4000), 20),))),
        lambda: with_twist(ClosingBorder(-20_000), x=5600),
    ],
    ids=["open", "wall", "current", "fence", "border"],
)
def test_a_cell_is_shown_where_the_host_will_have_it(make_host):
    assert settled(make_host(), RIGHT).worst_error(90, weaving) < 1


def test_haste_is_predicted_until_it_runs_out():
    host = with_twist(PowerUps(()))
    host.world.roster[0].powers, host.world.roster[0].haste = {"speed": 110}, HASTE
    play = settled(host, RIGHT)
    play.run(20, RIGHT)
    assert play.worst_error(70, weaving) < 1


def test_a_daze_is_predicted_until_it_ends():
    play = Play(empty_host())
    play.player.mined_at = -60
    play.run(60, RIGHT)
    assert play.worst_error(90, weaving) < 1


def test_pieces_lunge_and_push_each_other_as_on_the_host():
    play = settled(empty_host(120), RIGHT)
    error = play.worst_error(120, lambda step: weaving(step)._replace(split=step in (5, 30)))
    assert len(play.me.cells) == 4
    assert error < 3


def test_a_split_shows_at_once_and_only_once():
    play = settled(empty_host(60), RIGHT)
    assert of_kind(play.step(SPLIT), Split)
    assert len(play.me.cells) == 2
    assert play.frame.players[0].splits_from == play.frame.age + SPLIT_COOLDOWN
    assert not of_kind(play.run(40, RIGHT), Split)
    assert len(of_kind(play.host_events, Split)) == 1


def test_the_cooldown_shows_even_before_the_first_report():
    play = Play(empty_host(60))
    play.step(SPLIT)
    assert play.frame.players[0].splits_from == play.frame.age + SPLIT_COOLDOWN


def test_an_eject_that_the_host_puts_off_is_shown_once():
    play = settled(empty_host(60), RIGHT)
    play.player.ejects_from = play.host.age + 25
    assert len(of_kind(play.step(EJECT) + play.run(60, RIGHT), Ejected)) == 1
    assert len(of_kind(play.host_events, Ejected)) == 1


def test_a_split_that_was_not_foreseen_is_shown_when_the_host_tells_of_it():
    play = settled(empty_host(), RIGHT)
    play.player.cells[0].set_mass(3600)
    assert not play.step(SPLIT)
    assert len(of_kind(play.run(40, RIGHT), Split)) == 1
    assert len(play.me.cells) == 2


def test_pieces_merge_once():
    play = settled(empty_host(60), RIGHT)
    play.step(SPLIT)
    play.run(10, RIGHT)
    for cell in play.player.cells:
        cell.merges_at = play.host.age + 60
    start = len(play.frames)
    assert len(of_kind(play.run(160, Controls()), Merged)) == 1
    counts = [len(each.contestants[0].cells) for each in play.frames[start:]]
    assert counts == sorted(counts, reverse=True)
    assert counts[-1] == 1


def test_an_ejected_blob_leaves_the_shown_cell_at_once_and_flies_on_as_one_blob():
    play = settled(empty_host(60), RIGHT)
    assert of_kind(play.step(EJECT), Ejected)
    (blob,) = play.frame.flying_food
    assert blob.last_x == pytest.approx(play.me.cells[0].last_x + play.me.size, abs=2)
    assert not of_kind(play.run(70, LEFT), Ejected)
    path = [only.x for (only,) in (each.flying_food for each in play.frames[-71:])]
    strides = [b - a for a, b in pairwise(path)]
    assert min(strides) > 0
    assert max(abs(b - a) for a, b in pairwise(strides)) < 4


def test_a_blob_is_not_seen_to_pass_through_the_mine_that_it_hits():
    play = settled(empty_host(60))
    mine = Mine(play.me.x + 220, play.me.y, 32, percent=50, id=1)
    play.host.world.mines.append(mine)
    play.run(12)
    x = mine.x
    play.step(Controls(Point(0.1, 0), eject=True))
    play.run(50)
    assert mine.x > x + 100
    assert max(blob.x for each in play.frames for blob in each.flying_food) < x


def test_a_pellet_vanishes_as_the_shown_cell_reaches_it_and_is_eaten_once():
    play = settled(empty_host(), RIGHT)
    pellet = add_pellet(play.host, play.me.x + 200, play.me.y)
    play.run(12, RIGHT)
    while not of_kind(play.step(RIGHT), Ate):
        assert len(play.food) == 1
    assert play.me.x < pellet.x
    assert not of_kind(play.host_events, Ate)
    for _ in range(150):
        assert len(play.food) == 0
        assert play.me.mass == pytest.approx(936)
        assert not play.step(RIGHT)


def test_a_pellet_that_the_host_tells_of_first_is_not_eaten_again():
    play = settled(empty_host())
    pellet = add_pellet(play.host, play.me.x, play.me.y)
    play.food.change(play.host.frames.food_change())
    meal = Ate(pellet.ref(), play.player.cells[0].ref())
    updates = [Update(play.frame, events, FoodChange([], [])) for events in ([meal], [], [])]
    assert [len(play.prediction.apply(each, play.food).events) for each in updates] == [1, 0, 0]


def test_a_pellet_that_the_host_does_not_give_comes_back():
    play = settled(empty_host(), RIGHT)
    add_pellet(play.host, play.me.x + 200, play.me.y)
    while not play.step(RIGHT):
        pass
    place(play.host, 0, play.player.x, play.player.y + 100)
    assert len(play.food) == 0
    assert not play.run(60, RIGHT)
    assert (len(play.food), play.me.mass) == (1, 900)


def test_after_grazing_on_a_bad_link_the_food_and_the_meals_agree_with_the_host():
    play = Play(empty_host(50, pellets=12_000), loss=0.1, jitter=2)
    for step in range(240):
        play.step(weaving(step))
    play.run(100, Controls())
    assert play.food.packed() == sorted(play.host.frames.all_food().come)
    shown, real = (len(of_kind(each, Ate)) for each in (play.events, play.host_events))
    assert 20 < real <= shown <= real + 1


def test_a_correction_is_blended_away():
    play = settled(empty_host(), RIGHT)
    place(play.host, 0, play.player.x, play.player.y + 90)
    play.run(90, RIGHT)
    assert worst_jump(play.frames[35:]) < 0.15
    assert play.me.y == pytest.approx(play.player.y, abs=1)


def with_mine_ahead(handicap=0, **motion):
    play = Play(empty_host(80))
    play.player.spec = replace(play.player.spec, handicap=handicap)
    play.run(40, RIGHT)
    mine = Mine(play.me.x + 200, play.me.y, 32, percent=50, id=1, **motion)
    play.host.world.mines.append(mine)
    size = play.me.size
    while not (hits := of_kind(play.step(RIGHT), MineHit)):
        assert play.me.size > size - 1
    assert distance(hits[0].victim, play.me) < 6
    assert play.me.dazed and not play.frame.mines
    return play, hits[0]


@pytest.mark.parametrize("handicap", [0, 2])
def test_a_resting_mine_goes_off_once_as_the_shown_cell_touches_it(handicap):
    play, hit = with_mine_ahead(handicap)
    assert distance(hit.mine, play.me) == pytest.approx(80 + 32 - MINE_HIT_OVERLAP - 4, abs=3)
    assert not of_kind(play.host_events, MineHit)
    size, start = play.me.size, len(play.frames)
    for _ in range(40):
        assert not of_kind(play.step(RIGHT), MineHit)
        assert play.me.size == pytest.approx(size, abs=0.3)
        assert play.me.dazed and not play.frame.mines
    assert size == pytest.approx(play.player.size, abs=0.3)
    assert worst_jump(play.frames[start:]) < 0.03


def test_a_moving_mine_takes_its_share_in_the_frame_of_the_hosts_blast():
    play, _ = with_mine_ahead(vx=-100)
    assert of_kind(play.host_events, MineHit)
    assert play.me.size < 60


def test_a_mine_that_the_host_did_not_set_off_comes_back_with_the_mass():
    play, _ = with_mine_ahead()
    play.player.shield = 999
    play.run(50, RIGHT)
    assert play.frame.mines and play.me.size > 79 and not play.me.dazed


def test_a_cell_stays_until_it_is_seen_to_be_eaten_and_its_spook_answers_at_once():
    host = empty_host(people=3, mode="survival")
    place(host, 0, 3000, 3000), place(host, 1, 3500, 3000), place(host, 2, 500, 500)
    host.world.roster[1].cells[0].set_mass(10_000)
    play = Play(host)
    while not of_kind(play.step(RIGHT), Eliminated):
        (cell,) = play.me.cells
    assert not play.me.cells
    assert distance(cell, of_kind(play.host_events, Eliminated)[0].victim) < 15
    play.run(60, RIGHT)
    play.step(LEFT)
    spook = play.frame.spook_of(0)
    assert spook.x - spook.last_x == pytest.approx(-7, abs=0.1)
    assert play.me.x == spook.x


def test_each_of_four_seats_is_predicted():
    play = settled(empty_host(60, people=4), seats=(2, 0, 3, 1))
    events = play.step(RIGHT, SPLIT, LEFT, EJECT)
    assert [each.half.owner for each in of_kind(events, Split)] == [0]
    assert [each.cell.owner for each in of_kind(events, Ejected)] == [1]
    play.run(20, RIGHT, RIGHT, LEFT, RIGHT)
    assert [each.aim_x for each in play.host.world.players] == [300, 300, 300, -300]


def test_in_a_blackout_the_cell_comes_to_rest_and_afterwards_plays_on():
    play = settled(empty_host(), RIGHT)
    play.loss = 1
    play.run(120, RIGHT)
    assert play.me.cells[0].x == pytest.approx(play.me.cells[0].last_x, abs=0.01)
    play.loss = 0
    play.run(150, RIGHT)
    assert play.worst_error(30, weaving) < 2


def test_when_the_time_is_up_the_cell_is_where_the_host_left_it():
    host = empty_host()
    host.world.age = 60 * host.world.seconds - 60
    host.world.systems = []
    play = Play(host)
    play.run(70, RIGHT)
    assert host.over
    assert play.me.x == pytest.approx(play.player.x, abs=1)


def test_a_new_prediction_takes_up_the_numbers_that_the_host_has_heard():
    play = settled(empty_host(), RIGHT)
    play.run(100, RIGHT)
    play.prediction = Prediction((0,), ROUND, play.queue.receive)
    play.run(15, LEFT)
    assert play.player.aim_x == -300


def test_the_report_is_small_even_with_sixteen_pieces():
    play = settled(empty_host(200), RIGHT)
    assert len(play.queue.report()) <= 21
    play.run(60, SPLIT)
    play.run(60, RIGHT)
    assert len(play.me.cells) == 16
    assert len(play.queue.report()) <= 96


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
            report[:15] + struct.pack("<e", mass) + report[17:], frame
        )
