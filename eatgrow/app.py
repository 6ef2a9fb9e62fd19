"""Builds and wires the parts. The only place that names the real clock, network and data folder."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QDate, QStandardPaths, QTimer
from PySide6.QtWidgets import QApplication

from eatgrow import pyside  # noqa: F401
from eatgrow.alert import alert
from eatgrow.audio.mixer import Mixer
from eatgrow.audio.speaker import Speaker
from eatgrow.options import Options
from eatgrow.profile.account import Account
from eatgrow.profile.clock import Clock
from eatgrow.profile.data import Profile
from eatgrow.profile.notices import Notice, Topic
from eatgrow.profile.storage.error_log import ErrorLog
from eatgrow.profile.storage.lock import AlreadyRunning
from eatgrow.profile.storage.saver import Saver
from eatgrow.profile.storage.store import ProfileStore
from eatgrow.profile.storage.tickets import open_tickets
from eatgrow.signals import on_end_request
from eatgrow.ui.input.devices import seating_problem
from eatgrow.ui.input.pads import Pads
from eatgrow.ui.input.window import GameWindow
from eatgrow.ui.render import art, theme
from eatgrow.ui.shell.director import Director
from eatgrow.ui.shell.placement import WindowGeometry
from eatgrow.ui.shell.preloader import FEATURES, Preloader, import_features, import_in_steps
from eatgrow.ui.shell.screen_saver import ScreenSaverInhibitor
from eatgrow.ui.text.notices import word_notice

if TYPE_CHECKING:
    from eatgrow.net.network import Network
    from eatgrow.profile.rounds.launcher import Rounds
    from eatgrow.ui.shell.features import Features

APPLICATION_NAME = "EatAndGrow"
GOODBYE_MS = 4000
ICON_DELAY_MS = 100
SPEAKER_DELAY_MS = 200  # The sound device is opened after the first frames.
PRELOAD_DELAY_MS = 500
SCREEN_SAVER_DELAY_MS = 1500  # Its thread starts once the preloader is done.


class SystemClock:
    def now(self) -> float:
        return time.time()

    def today(self) -> date:
        today = QDate.currentDate()  # Unlike date.today(), this notices a change of time zone.
        return date(today.year(), today.month(), today.day())

    def monotonic(self) -> float:
        return time.perf_counter()  # time.monotonic() has 16 ms steps on Windows


class Game:
    """The whole game in its window. It stands still until its ticker is started."""

    def __init__(
        self,
        options: Options,
        folder: Path,
        clock: Clock,
        pads: Pads,
        make_network: Callable[[], "Network"],
    ) -> None:
        if (os.cpu_count() or 1) <= 2:
            # Qt shares large fills out among threads, which with so few cores only adds waiting.
            os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")
        theme.load_fonts()
        self._errors = ErrorLog(folder)
        store = ProfileStore(folder)
        self.second_copy = False
        try:
            profile, news = store.open()
        except AlreadyRunning:
            profile, news, self.second_copy = Profile(), [], True
        self._spare_room = store.spare_room
        self._folder, self._seed = folder, options.seed
        self._make_network = make_network
        self._rounds: Rounds | None = None
        self._features: Features | None = None
        self.saver = Saver(None if self.second_copy else store, profile, self._adopt, self._tell)
        self.account = Account(profile, clock, self.saver.save, lambda: store.writer)
        self.window = GameWindow()
        self.mixer, self.pads = Mixer(), pads
        self.director = Director(self.window, self.account, self.mixer, pads, options.seed)
        self.director.ticker.frame.connect(self.saver.tick)
        self.director.ticker.chores_due.connect(self._service_round_files)
        self._open_window(options)
        if self.second_copy:
            self.director.say_goodbye(word_notice(Notice(Topic.ALREADY_RUNNING)))
            return
        for notice in news:
            self._tell(notice)
        if open_tickets(profile):  # A round may be waiting, and Continue is in the first frame.
            self._load_rounds()
        with self.account.one_save():
            if options.background:
                self.account.set_background(options.background)
            self.director.menu_flow.show_menu()
        self._connect_features()
        if options.mode or options.level or options.replay or options.edit or options.join:
            self.load_features().obey_flags(options)

    def load_features(self) -> "Features":
        """Return everything beyond the menu, and load it now if the preloader has not yet."""
        features = self._build_features()
        features.picture_flow.keeper.finish_loading()
        return features

    def preload(self) -> Iterator[None]:
        """Do what the first frame did not wait for, in steps that each fit between two frames."""
        self.pads.start()
        yield
        yield from import_in_steps(FEATURES)
        self._build_features()

    def report(self, error: BaseException) -> None:
        """Log an unexpected exception, tell the player, and carry on."""
        notice = self._errors.record(error, self.account.clock.now())
        self.director.recover(word_notice(notice) if notice else None)

    def save_everything(self) -> None:
        """Save what closing would, and stay open: a logout can still be cancelled."""
        self._make_room()
        try:
            if self._features:
                self._features.library.drafts.last_flush()
            with self.account.one_save():
                self._placement.remember()
                self.director.screen.save_before_leaving()
        finally:
            self.saver.flush()
            if self._rounds:
                self._rounds.files.retry(at_once=True)
            self.wait_for_disk()

    def wait_for_disk(self) -> None:
        self.saver.wait()
        if self._features:
            self._features.picture_flow.keeper.finish_loading()
        self._service_round_files()
        if self._rounds:
            self._rounds.files.wait()
            self._rounds.replays.wait()

    def close(self) -> None:
        self.director.ticker.stop()
        self.pads.close()
        self.window.close()
        try:
            self.save_everything()
        finally:
            if self._features:
                self._features.close()
            if self._rounds:
                self._rounds.replays.wait()  # Leaving an online room adds a replay.
            self.saver.close()
            self.director.memory.close()
        self.window.deleteLater()

    def _build_features(self) -> "Features":
        if not self._features:
            build = import_features()
            self._load_rounds()
            self._features = build(self.director, self._make_room, self._make_network)
        return self._features

    def _make_room(self) -> None:
        self.saver.wait()  # A save in progress would take the room again.
        self._spare_room.release()

    def _connect_features(self) -> None:
        director, features = self.director, self.load_features
        director.menu_flow.chosen.connect(lambda name: features().navigator.on_menu_button(name))
        director.stage.lives_widget.clicked.connect(lambda: features().navigator.open_lives())
        self.window.file_dropped.connect(lambda path: features().open_dropped_file(path))

    def _load_rounds(self) -> None:
        """Loads what rounds need on first use, so that a launch need not import the rules."""
        from eatgrow.profile.rounds.launcher import Rounds
        from eatgrow.ui.features.menu.waiting import continue_caption

        if not self._rounds:
            rounds = Rounds(self._folder, self.account, self._seed, self._tell)
            self._rounds = self.director.stage.rounds = rounds
            self.director.menu_flow.describe_waiting_round = partial(continue_caption, rounds)
            rounds.suspension.announce_losses()

    def _service_round_files(self) -> None:
        if self._rounds:
            self._rounds.files.report()
            self._rounds.replays.report()
            self._rounds.files.retry()
            if self.saver.all_saved:
                self._rounds.files.tidy()

    def _adopt(self, profile: Profile) -> None:
        self.account.adopt(profile)

    def _tell(self, notice: Notice) -> None:
        self.director.stage.tell(word_notice(notice))

    def _open_window(self, options: Options) -> None:
        window = self.window
        self._placement = WindowGeometry(window, self.account, options.size, options.fullscreen)
        self.director.ticker.chores_due.connect(self._placement.tick)
        window.show()
        self.director.ticker.follow_screen(window.windowHandle())


def _real_network(options: Options, clock: Clock) -> "Network":
    from eatgrow.net.network import Network

    return Network(clock.monotonic, options.listen, options.port, public=options.public_address)


def run(options: Options) -> int:
    application = QApplication([APPLICATION_NAME])
    application.setApplicationName(APPLICATION_NAME)
    application.setDesktopFileName(APPLICATION_NAME)  # Wayland finds the icon by this name.
    usual = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppDataLocation)
    folder, clock = options.data_dir or Path(usual), SystemClock()
    # Python runs this on the ticker's next tick. Unlike quit(), no window can refuse it.
    on_end_request(lambda: QTimer.singleShot(0, application.exit))
    pads = Pads(clock.monotonic)
    if problem := seating_problem(options.players, pads):
        alert(problem)
        return 2
    try:
        game = Game(options, folder, clock, pads, partial(_real_network, options, clock))
    except Exception as error:  # There is no window yet to say it in.
        if notice := ErrorLog(folder).record(error, clock.now()):
            alert(word_notice(notice).text)
        return 1
    sys.excepthook = lambda _kind, error, _traceback: game.report(error)
    if game.second_copy:  # Its window says so too, so no message box is needed.
        print("eatgrow: the game is already running", file=sys.stderr)
        QTimer.singleShot(GOODBYE_MS, application.quit)
    game.director.ticker.start()
    QTimer.singleShot(ICON_DELAY_MS, lambda: game.window.setWindowIcon(art.app_icon()))
    speaker = Speaker(game.mixer)
    QTimer.singleShot(SPEAKER_DELAY_MS, speaker.start)
    popups = game.director.stage.popups
    preloader = Preloader(application, game.preload(), busy=lambda: not popups.settled)
    if not game.second_copy:
        preloader.start(PRELOAD_DELAY_MS)
    screen_saver = ScreenSaverInhibitor()
    director = game.director
    director.ticker.chores_due.connect(lambda: screen_saver.hold_off(director.needs_display))
    QTimer.singleShot(SCREEN_SAVER_DELAY_MS, screen_saver.start)
    # Qt sends this when a logout or shutdown begins.
    application.commitDataRequest.connect(game.save_everything)
    application.aboutToQuit.connect(preloader.stop)
    # Qt does not promise that exec() returns.
    application.aboutToQuit.connect(game.close)
    application.aboutToQuit.connect(speaker.close)
    application.exec()
    return 1 if game.second_copy else 0
