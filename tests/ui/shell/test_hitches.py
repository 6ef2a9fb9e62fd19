"""Slow work is spread over frames. Here it is made slow by moving the clock inside it."""

import pytest
from PySide6.QtCore import Qt

from eatgrow.ui.kit.lettering import Lettering


@pytest.fixture
def slow_text(monkeypatch, clock):
    """Each line takes 4 ms to draw. Lists those that were drawn."""
    drawn, draw = [], Lettering.draw

    def slowly(lettering, painter):
        clock.advance(0.004)
        drawn.append(lettering)
        draw(lettering, painter)

    monkeypatch.setattr(Lettering, "draw", slowly)
    return drawn


def test_a_popup_is_drawn_over_several_frames_before_it_slides_in(game, slow_text):
    game.click("Settings", then_wait=0.001)
    counts = []
    while not game.popup.opacity():
        slow_text.clear()
        game.wait(0.001)
        counts.append(len(slow_text))
    assert sum(counts) > 6 and max(counts) <= 3
    game.wait()
    assert game.popup.x() == 0 and game.stage.popups.settled


def test_a_popup_can_be_closed_before_it_is_ready(game, slow_text):
    game.click("Settings", then_wait=0.001)
    assert not game.popup.opacity()
    game.key(Qt.Key.Key_Escape, then_wait=1)
    assert game.popup is None and not game.stage.popups.covering


def test_the_last_picture_stands_in_until_a_resized_window_rests(game):
    cover = game.game.director.resize_cover
    for width in (1400, 1300, 1200):
        game.resize(width, 800)
        game.wait(0.05)
        assert cover.isVisible() and cover.size() == game.window.viewport().size()
    game.wait(0.05)
    assert not cover.isVisible()


def test_a_running_round_is_never_covered(arena):
    arena.resize(1200, 800)
    assert arena.screen.running and not arena.game.director.resize_cover.isVisible()


@pytest.mark.parametrize(("step_seconds", "steps"), [(0, 6), (0.02, 2), (0.05, 1)])
def test_a_round_slows_down_where_steps_take_too_long(arena, monkeypatch, step_seconds, steps):
    attempt, age = arena.screen.attempt, arena.screen.world.age
    step = attempt.step
    monkeypatch.setattr(attempt, "step", lambda: arena.clock.advance(step_seconds) or step())
    arena.frame(0.1001)
    assert arena.screen.world.age - age == steps
