"""The real game in a round, in a process that dies as soon as Qt has announced the end."""

import os
import sys
from pathlib import Path

from PySide6.QtCore import SIGNAL, QTimer
from PySide6.QtWidgets import QApplication

from eatgrow import app
from eatgrow.options import Options
from eatgrow.protocol.contests import Classic


def end(game):
    game.director.stage.popups.close_all()
    game.load_features().navigator.start_round(Classic())
    application = QApplication.instance()
    if sys.argv[1] == "logout":
        application.commitDataRequest.connect(lambda: os._exit(7))
        application.emit(SIGNAL("commitDataRequest(QSessionManager&)"), None)
    else:
        application.aboutToQuit.connect(lambda: os._exit(7))
    application.quit()


class Game(app.Game):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        QTimer.singleShot(0, lambda: end(self))


app.Game = Game
app.run(Options(data_dir=Path(sys.argv[2])))
