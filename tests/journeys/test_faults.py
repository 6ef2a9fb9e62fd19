"""An unexpected exception returns what the round has cost and not yet given back."""

import sys

import pytest
from PySide6.QtCore import Qt

from eatgrow.profile.progress.road import total_xp
from eatgrow.ui.features.classic.presenter import ClassicPresenter
from eatgrow.ui.features.classic.screen import ClassicScreen
from tests.looks import title
from tests.shortcuts import be_eaten, win_classic


@pytest.fixture
def game(game, monkeypatch):
    """The player has three lives, so that the limit of five hides nothing."""
    monkeypatch.setattr(sys, "excepthook", lambda _kind, error, _trace: game.game.report(error))
    game.account.gain_lives(-2)
    return game


def lives_after_a_fault(game):
    game.game.report(ZeroDivisionError())
    game.wait(1)
    assert title(game) == "Sorry!"
    return game.account.lives.count


def test_both_lives_come_back_after_a_rejoin(game):
    game.click("arena")
    game.click("start")
    be_eaten(game)
    game.click("rejoin")
    assert (game.account.lives.count, lives_after_a_fault(game)) == (1, 3)


def test_a_win_has_already_given_the_life_back(game):
    game.click("play")
    win_classic(game)
    game.click("keep_playing")
    assert lives_after_a_fault(game) == 3


def test_a_round_that_reached_its_results_was_had_in_full(game):
    game.click("play")
    game.key(Qt.Key.Key_Escape)
    game.click("end_round")
    assert lives_after_a_fault(game) == 2


def test_the_menu_has_cost_nothing(game):
    assert lives_after_a_fault(game) == 3


@pytest.mark.parametrize("broken", ["rebuild", "lay_out", "update_items", "show_step"])
def test_a_round_that_fails_at_its_start_costs_nothing(game, monkeypatch, broken):
    monkeypatch.setattr(ClassicScreen, broken, lambda *_: 1 / 0)
    game.click("play", then_wait=1.5)
    assert (title(game), game.account.lives.count) == ("Sorry!", 3)


def test_results_that_fail_to_show_return_the_life(game, monkeypatch):
    monkeypatch.setattr(ClassicPresenter, "results", lambda *_: 1 / 0)
    game.click("play")
    game.key(Qt.Key.Key_Escape)
    game.click("end_round", then_wait=1.5)
    assert (title(game), game.account.lives.count) == ("Sorry!", 3)


def test_a_fault_in_the_frame_of_a_win_keeps_the_win_and_adds_no_life(game, monkeypatch):
    game.click("play")
    monkeypatch.setattr(ClassicScreen, "update_items", lambda *_: 1 / 0)
    win_classic(game)
    assert (game.account.lives.count, total_xp(game.account.profile)) == (3, 185)
