"""A client's own cells answer at once, and end up where the host has them."""

from itertools import pairwise

import pytest

from eatgrow.client.remote.prediction import Prediction
from eatgrow.rules.arena.bodies import Current, Mine
from eatgrow.rules.arena.movement import SPLIT_COOLDOWN
from eatgrow.rules.controls import Controls
from eatgrow.rules.events import Ejected, Eliminated, Merged, Split
from eatgrow.rules.geometry import Box, Point, distance
from eatgrow.rules.twists.closing_border import ClosingBorder
from eatgrow.rules.twists.currents import Currents
from eatgrow.rules.twists.fences import Fence, Fences
from eatgrow.rules.twists.power_ups import HASTE, PowerUps
from tests.client.predicted_play import (
    EJECT,
    LEFT,
    RIGHT,
    ROUND,
    SPLIT,
    Play,
    empty_host,
    of_kind,
    place,
    settled,
    weaving,
    worst_jump,
)


def with_twist(twist, x=3000, y=3000):
    host = empty_host()
    place(host, 0, x, y)
    host.world.systems = [twist]
    twist.prepare(host.world)
    return host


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


def test_a_correction_is_blended_away():
    play = settled(empty_host(), RIGHT)
    place(play.host, 0, play.player.x, play.player.y + 90)
    play.run(90, RIGHT)
    assert worst_jump(play.frames[35:]) < 0.15
    assert play.me.y == pytest.approx(play.player.y, abs=1)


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
