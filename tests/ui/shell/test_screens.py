"""Qt's offscreen platform cannot change its screen, so these answer for it and send its signal."""

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QScreen

LARGE, SMALL = QSize(1920, 1080), QSize(1280, 720)  # one screen, at 100% and at 150%


@pytest.fixture
def set_screen(monkeypatch):
    def set_screen(size):
        monkeypatch.setattr(QScreen, "availableSize", lambda _: size)

    set_screen(LARGE)
    return set_screen


@pytest.mark.parametrize(("hertz", "wait_ms"), [(144, 7), (30, 33)])
def test_frames_follow_a_new_refresh_rate_on_the_same_screen(game, monkeypatch, hertz, wait_ms):
    ticker = game.game.director.ticker
    monkeypatch.setattr(QScreen, "refreshRate", lambda _: hertz)
    game.window.screen().refreshRateChanged.emit(hertz)
    game.frame(0.1)
    assert ticker.wait_ms == wait_ms


def test_a_window_shrinks_with_its_screen_and_keeps_its_size_for_next_time(launch, set_screen):
    game = launch(size=None)
    set_screen(SMALL)
    game.wait(3)
    assert game.window.size() == QSize(1280, 673)
    set_screen(LARGE)
    assert launch(size=None).window.size() == QSize(1520, 800)


@pytest.mark.parametrize("away", [SMALL, QSize(0, 0)], ids=["smaller", "asleep"])
def test_it_grows_back_with_its_screen(launch, set_screen, away):
    game = launch(size=None)
    for room in (away, LARGE):
        set_screen(room)
        game.wait(2)
    assert game.window.size() == QSize(1520, 800)


def test_a_size_chosen_on_the_small_screen_stays(launch, set_screen):
    game = launch(size=None)
    set_screen(SMALL)
    game.wait(2)
    game.resize(900, 600)
    set_screen(LARGE)
    game.wait(2)
    assert game.window.size() == QSize(900, 600)


def test_a_maximised_window_shrinks_once_it_is_normal_again(launch, set_screen):
    game = launch(size=None)
    game.window.setWindowState(Qt.WindowState.WindowMaximized)
    set_screen(SMALL)
    game.wait(2)
    assert game.window.isMaximized()
    game.window.setWindowState(Qt.WindowState.WindowNoState)
    game.resize(1520, 800)  # as a desktop would
    game.wait(2)
    assert game.window.size() == QSize(1280, 673)


@pytest.mark.parametrize("size", [(1024, 600), (2400, 1000)], ids=["fits", "never fitted"])
def test_other_windows_are_left_alone(launch, set_screen, size):
    game = launch(size)
    set_screen(SMALL)
    game.wait(2)
    assert game.window.size() == QSize(*size)
