from hypothesis import given
from hypothesis import strategies as st

from eatgrow.rules.economy.lives import Lives


def test_a_new_player_has_five_lives_and_no_countdown():
    assert (Lives().count, Lives().seconds_left(0)) == (5, None)


def test_there_are_never_more_than_five_or_fewer_than_none():
    assert Lives(4, 10).changed(3, 0) == Lives(5, None)
    assert Lives(0, 10).changed(-1, 0) == Lives(0, 10)
    assert Lives(0, 10).at(1e9) == Lives(5, None)


def test_a_life_comes_back_after_twenty_seconds():
    lives = Lives().changed(-1, 100)
    assert (lives.at(119.99).count, lives.at(120).count) == (4, 5)


def test_the_countdown_rounds_up_from_20_to_1():
    shown = [Lives(3, 120).seconds_left(now) for now in (100, 100.9, 101, 119.01, 119.99, 120)]
    assert shown == [20, 20, 19, 1, 1, 20]


def test_lives_come_back_while_the_game_is_closed():
    lives = Lives(0, 20).at(50)
    assert (lives.count, lives.seconds_left(50)) == (2, 10)


def test_spending_or_winning_a_life_keeps_the_countdown():
    assert Lives(3, 20).changed(-1, 15) == Lives(2, 20)
    assert Lives(3, 20).changed(1, 15) == Lives(4, 20)


@given(st.integers(0, 5), st.lists(st.floats(0, 4e9), max_size=20))
def test_no_clock_takes_a_life_or_makes_the_wait_longer_than_20(count, times):
    lives = Lives(count)
    for now in times:
        before, lives = lives, lives.at(now)
        assert before.count <= lives.count <= 5
        assert lives.full or 1 <= lives.seconds_left(now) <= 20
        assert lives.at(now + 20.001).count > lives.count or lives.full


@given(st.lists(st.integers(0, 30), max_size=8))
def test_looking_often_gives_the_same_lives_as_looking_once(waits):
    lives, now = Lives(0, 20), 0
    for wait in waits:
        now += wait
        lives = lives.at(now)
    assert lives == Lives(0, 20).at(now)
