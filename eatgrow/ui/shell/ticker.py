"""Turns timer ticks into frames."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer, Signal

LONGEST_FRAME = 0.25  # after a stall the game catches up by this much at most
IDLE_INTERVAL_MS = 200  # often enough for the lives countdown


class Ticker(QObject):
    frame = Signal(float)  # the seconds since the last one

    def __init__(self, monotonic: Callable[[], float], parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._monotonic = monotonic
        self._last = monotonic()
        self._frame_interval_ms = 16
        self.idle = False
        self._timer = QTimer(self, interval=self._frame_interval_ms)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.tick)

    def start(self) -> None:
        self.forget_wait()
        self._timer.start()

    def stop(self) -> None:
        self._timer.stop()

    def set_refresh_rate(self, hertz: float) -> None:
        self._frame_interval_ms = max(4, int(1000 / max(hertz, 30)))
        self.set_idle(self.idle)

    def set_idle(self, idle: bool) -> None:
        """Tick slowly while nothing moves."""
        if self.idle and not idle:
            self.forget_wait()
        self.idle = idle
        interval = IDLE_INTERVAL_MS if idle else self._frame_interval_ms
        if interval != self._timer.interval():
            self._timer.setInterval(interval)

    def forget_wait(self) -> None:
        """Or the next frame would skip ahead by the time spent idling or preparing."""
        self._last = self._monotonic()

    def wake(self) -> None:
        self.set_idle(False)

    def tick(self) -> None:
        now = self._monotonic()
        seconds, self._last = min(now - self._last, LONGEST_FRAME), now
        self.frame.emit(seconds)
