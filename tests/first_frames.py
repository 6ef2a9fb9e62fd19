"""Runs the real command with a player who waits or clicks, and prints what happened."""

import json
import linecache
import sys

from PySide6.QtCore import QCoreApplication, QTimer

from eatgrow import app
from eatgrow.__main__ import main
from eatgrow.ui.input.window import GameWindow

player = sys.argv.pop(1)
seen = {}
paint = GameWindow.paintEvent


def leave():
    seen["sources read"] = list(linecache.cache)
    json.dump(seen, sys.stdout)
    QCoreApplication.quit()


class Game(app.Game):
    def __init__(self, *arguments):
        GameWindow.paintEvent = lambda _, event: self.watch_paint(event)
        super().__init__(*arguments)

    def watch_paint(self, event):
        paint(self.window, event)
        if "first frame" not in seen:
            seen["first frame"] = list(sys.modules)
            seen["default"] = self.director.screen.default_button.objectName()
            if player != "waits":
                QTimer.singleShot(0, getattr(self, player))

    def preload(self):
        if player != "waits":
            return
        seen["steps"], seen["settled"], before = [], [], set(sys.modules)
        for step in super().preload():
            seen["steps"].append(list(set(sys.modules) - before))
            before.update(seen["steps"][-1])
            seen["settled"].append(self.director.stage.popups.settled)
            yield step
        leave()

    def clicks(self):
        self.director.stage.popups.close_all()
        self.director.screen.play_button.press()
        seen["screen"] = type(self.director.screen).__name__
        leave()

    def leaves(self):
        leave()


app.Game = Game
app.PRELOAD_DELAY_MS = 50  # As on a slow machine, it is due before the Daily Bonus has come.
sys.exit(main())
