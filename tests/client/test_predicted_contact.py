"""A predicted cell eats food and sets off mines as it touches them."""

import pytest
from msgspec import structs

from eatgrow.protocol.update import FoodChange, Update
from eatgrow.rules.arena.bodies import Food, Mine
from eatgrow.rules.classic import MINE_HIT_OVERLAP
from eatgrow.rules.controls import Controls
from eatgrow.rules.events import Ate, MineHit
from eatgrow.rules.geometry import distance
from tests.client.predicted_play import (
    RIGHT,
    Play,
    empty_host,
    of_kind,
    place,
    settled,
    weaving,
    worst_jump,
)


def add_pellet(host, x, y):
    host.world.food.add(pellet := Food(x, y, 6, hue=3, regrows=True))
    return pellet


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


def with_mine_ahead(handicap=0, **motion):
    play = Play(empty_host(80))
    play.player.spec = structs.replace(play.player.spec, handicap=handicap)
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


def test_the_shield_ends_where_the_cell_is_shown_and_not_a_round_trip_later():
    play = Play(empty_host(80))
    play.player.shield = 90
    play.run(40, RIGHT)
    while play.me.shielded:
        shielded_at = play.me.x
        play.step(RIGHT)
    assert play.player.shield > 0
    while play.player.shield > 1:
        play.step(RIGHT)
    assert play.player.x == pytest.approx(shielded_at, abs=1)
