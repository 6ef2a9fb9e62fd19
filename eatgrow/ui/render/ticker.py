"""Turns timer ticks into frames, at the display's rate."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QScreen, QWindow

LONGEST_FRAME = 0.25  # After a stall the game catches up by this many seconds at most.
IDLE_RATE = 5  # These few frames a second are enough for the lives countdown.
CHORE_SECONDS = 0.1  # Doing the chores in every frame would add 5% to a frame of Classic.
SLOWEST_DISPLAY, FASTEST_DISPLAY = 30, 250  # Some displays report an absurd rate.


class Ticker(QObject):
    """A timer counts whole milliseconds, so each wait is set afresh, to end nearest to its beat."""

    frame = Signal(float)  # the seconds since the last one
    chores_due = Signal(float)  # the same, but for work that need not be done in every frame

    def __init__(self, monotonic: Callable[[], float], parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._monotonic = monotonic
        self._last = self._beat = monotonic()
        self._refresh_rate = 60.0
        self._window: QWindow | None = None
        self._limit = 0
        self._since_chores = 0.0
        self.idle = False
        self._timer = QTimer(self)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.tick)

    @property
    def wait_ms(self) -> int:
        """The time from the start of the latest frame to the start of the next."""
        return self._timer.interval()

    def start(self) -> None:
        self.reset_elapsed_time()
        self._restart_beat()
        self._timer.start()

    def stop(self) -> None:
        self._timer.stop()

    def follow_screen(self, window: QWindow) -> None:
        """Keep to the rate of whichever screen shows the window, also when that rate changes."""
        self._window = window
        # Qt also sends this when the window's screen is unplugged.
        window.screenChanged.connect(self._read_refresh_rate)
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.screenAdded.connect(self._listen_to)
        for screen in application.screens():
            self._listen_to(screen)
        self._read_refresh_rate()

    def set_refresh_rate(self, hertz: float) -> None:
        self._refresh_rate = min(max(hertz, SLOWEST_DISPLAY), FASTEST_DISPLAY)

    def set_limit(self, frames_a_second: int) -> None:
        """Limit the frame rate. A limit of 0 means none."""
        self._limit = frames_a_second

    def set_idle(self, idle: bool) -> None:
        """Tick slowly while nothing moves."""
        if idle != self.idle:
            self.idle = idle
            self._restart_beat()
            if not idle:
                self.reset_elapsed_time()

    def reset_elapsed_time(self) -> None:
        """Keep the next frame from skipping ahead by the time spent idling or preparing."""
        self._last = self._monotonic()

    def wake(self) -> None:
        self.set_idle(False)

    def tick(self) -> None:
        now = self._monotonic()
        seconds, self._last = min(now - self._last, LONGEST_FRAME), now
        if abs(now - self._beat) > self._period / 2:  # Missed beats are not made up for.
            self._beat = now
        self._await_beat(now)
        self.frame.emit(seconds)
        self._since_chores += seconds
        if self._since_chores >= CHORE_SECONDS:
            waited, self._since_chores = self._since_chores, 0
            self.chores_due.emit(waited)

    def _listen_to(self, screen: QScreen) -> None:
        screen.refreshRateChanged.connect(self._read_refresh_rate)

    def _read_refresh_rate(self) -> None:
        # For a moment after the last screen has gone, a window has none.
        if self._window and (screen := self._window.screen()):
            self.set_refresh_rate(screen.refreshRate())

    @property
    def _period(self) -> float:
        if self.idle:
            return 1 / IDLE_RATE
        return 1 / min(self._refresh_rate, self._limit or self._refresh_rate)

    def _restart_beat(self) -> None:
        self._beat = self._monotonic()
        self._await_beat(self._beat)

    def _await_beat(self, now: float) -> None:
        self._beat += self._period
        self._timer.setInterval(round(1000 * (self._beat - now)))
