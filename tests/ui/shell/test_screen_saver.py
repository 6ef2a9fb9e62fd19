from contextlib import contextmanager
from queue import SimpleQueue
from threading import Event

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from eatgrow.ui.shell.screen_saver import ScreenSaverInhibitor
from tests.shortcuts import click_through, end_round


def test_the_display_is_needed_while_a_round_or_a_replay_runs_and_only_then(game):
    director = game.game.director
    assert not director.needs_display
    click_through(game, "arena", "start")
    game.wait(2)
    assert director.needs_display
    end_round(game)
    assert not director.needs_display
    game.click("watch_replay")
    assert director.needs_display
    game.window.showMinimized()
    assert not director.needs_display
    game.window.showNormal()
    game.key(Qt.Key.Key_Space)
    assert not director.needs_display


def test_a_slow_desktop_is_asked_in_order_and_neither_blocks_nor_stops_it(qapp, monkeypatch):
    heard, answer = SimpleQueue(), Event()

    @contextmanager
    def presenting(on_fail):
        heard.put(answer.wait(30) and "hold")
        yield
        heard.put("release")
        raise RuntimeError("The service has gone")

    monkeypatch.setattr("wakepy.keep.presenting", presenting)
    monkeypatch.setattr(QGuiApplication, "platformName", lambda: "wayland")
    saver = ScreenSaverInhibitor()
    saver.start()
    for held in (False, True, True, False, False, True, False):
        saver.hold_off(held)
    answer.set()
    assert [heard.get(timeout=30) for _ in range(4)] == ["hold", "release"] * 2
