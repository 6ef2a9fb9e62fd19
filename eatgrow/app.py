"""Builds and wires the parts. The only place that names the real clock and data folder."""

import signal
import time
from datetime import date
from pathlib import Path

from PySide6.QtCore import QDate, QSize, QStandardPaths, QTimer
from PySide6.QtWidgets import QApplication

from eatgrow.options import Options
from eatgrow.profile.account import Account
from eatgrow.profile.clock import Clock
from eatgrow.profile.store import ProfileStore
from eatgrow.ui import theme
from eatgrow.ui.director import Director
from eatgrow.ui.window import DEFAULT_SIZE, GameWindow, size_to_fit

APPLICATION_NAME = "EatAndGrow"


class SystemClock:
    def now(self) -> float:
        return time.time()

    def today(self) -> date:
        today = QDate.currentDate()  # unlike date.today(), it notices a change of time zone
        return date(today.year(), today.month(), today.day())

    def monotonic(self) -> float:
        return time.perf_counter()  # time.monotonic() has 16 ms steps on Windows


class Game:
    """The whole game in its window. It stands still until its ticker is started."""

    def __init__(self, options: Options, folder: Path, clock: Clock) -> None:
        theme.load_fonts()
        self.store = ProfileStore(folder)
        self.account = Account(self.store.load(), clock, self.store.save)
        if options.background:
            self.account.choose_background(options.background)
        self.window = window = GameWindow()
        room = window.screen().availableSize()
        window.resize(QSize(*options.size) if options.size else size_to_fit(DEFAULT_SIZE, room))
        self.director = Director(window, self.account, options.seed)
        if options.fullscreen:
            window.toggle_full_screen()
        window.show()
        self._follow_screen()
        window.windowHandle().screenChanged.connect(self._follow_screen)
        self.director.show_menu()

    def close(self) -> None:
        self.director.ticker.stop()
        self.window.close()
        self.window.deleteLater()

    def _follow_screen(self) -> None:
        self.director.ticker.set_refresh_rate(self.window.screen().refreshRate())


def run(options: Options) -> int:
    application = QApplication([APPLICATION_NAME])
    application.setApplicationName(APPLICATION_NAME)
    default_folder = QStandardPaths.writableLocation(
        QStandardPaths.StandardLocation.AppDataLocation
    )
    # Python runs these on the ticker's next tick.
    for request in (signal.SIGINT, signal.SIGTERM):
        signal.signal(request, lambda *_: QTimer.singleShot(0, application.quit))
    game = Game(options, options.data_dir or Path(default_folder), SystemClock())
    game.director.ticker.start()
    status = application.exec()
    game.close()
    return status
