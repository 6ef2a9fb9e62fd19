"""Runs the real command with a player who waits or one who clicks, and prints what happened."""

import json
import sys

from PySide6.QtCore import QCoreApplication, QTimer
from PySide6.QtWidgets import QApplication

from eatgrow import app
from eatgrow.__main__ import main
from eatgrow.ui.input.window import GameWindow
from eatgrow.ui.shell import preloader
from eatgrow.ui.shell.director import Director

player = sys.argv.pop(1)
seen = {}
load_in_steps, paint = preloader.load_in_steps, GameWindow.paintEvent


def leave():
    json.dump(seen, sys.stdout)
    QCoreApplication.quit()


def watched_steps():
    seen["steps"], before = [], set(sys.modules)
    for step in load_in_steps():
        seen["steps"].append(list(set(sys.modules) - before))
        before.update(seen["steps"][-1])
        director = QApplication.activeWindow().findChild(Director)
        seen.setdefault("settled", []).append(director.stage.popups.settled)
        yield step
    leave()


def click_play(director):
    director.stage.popups.close_all()
    director.screen.play_button.press()
    seen["screen"] = type(director.screen).__name__
    leave()


def watched_paint(window, event):
    paint(window, event)
    if "first frame" not in seen:
        seen["first frame"] = list(sys.modules)
        if player == "clicks":
            QTimer.singleShot(0, lambda: click_play(window.findChild(Director)))


GameWindow.paintEvent = watched_paint
if player == "waits":
    preloader.load_in_steps = watched_steps
    app.PRELOAD_DELAY_MS = 50  # as on a slow machine, it is due before the Daily Bonus has come
else:
    preloader.Preloader.start = lambda _: None
sys.exit(main())
