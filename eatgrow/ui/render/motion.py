"""Property animations that run on the game's frames.

Qt would drive them from a 60 Hz timer of its own. Driven from the ticker instead, they keep step
with the screen's refresh rate, and a test can run them by hand.
"""

import math
from collections.abc import Sequence

from PySide6.QtCore import QEasingCurve, QObject, QPropertyAnimation, Signal
from shiboken6 import isValid

Curve = QEasingCurve.Type
HEARTBEAT = (1, 1.15, 1.02, 1.11, 1.03, 1)


class Motion(QObject):
    woke = Signal()  # Something has started to move, so frames must come at the full rate.

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.reduced = False  # The player has asked for less motion.
        self._elapsed: dict[QPropertyAnimation, float] = {}

    @property
    def busy(self) -> bool:
        return bool(self._elapsed)

    def play(self, animation: QPropertyAnimation) -> None:
        animation.start()
        animation.pause()
        self._elapsed[animation] = 0
        self.woke.emit()

    def tick(self, seconds: float) -> None:
        for animation in list(self._elapsed):
            if _is_playing(animation):
                self._elapsed[animation] += seconds
                animation.setCurrentTime(round(self._elapsed[animation] * 1000))
            if not _is_playing(animation):
                del self._elapsed[animation]


def _is_playing(animation: QPropertyAnimation) -> bool:
    return isValid(animation) and animation.state() != QPropertyAnimation.State.Stopped


class Tween(QPropertyAnimation):
    """A reusable animation of one property. It lives as long as its target."""

    def __init__(self, motion: Motion, target: QObject, name: str) -> None:
        super().__init__(target, name.encode(), target)
        self._motion = motion
        self._target = target
        self._name = name

    def run(self, end: float, seconds: float, curve: Curve = Curve.OutCubic) -> None:
        """Go to `end` from wherever the property is now."""
        self.stop()
        self.setStartValue(float(self._target.property(self._name)))
        self.setEndValue(float(end))
        self.setDuration(round(seconds * 1000))
        self.setEasingCurve(curve)
        self._motion.play(self)

    def pulse(self, values: Sequence[float], seconds: float = 0.7) -> None:
        """Pass through some values, unless motion is reduced."""
        if not self._motion.reduced:
            self.stop()
            for index, value in enumerate(values):
                self.setKeyValueAt(index / (len(values) - 1), float(value))
            self.setDuration(round(seconds * 1000))
            self._motion.play(self)


def approach(value: float, goal: float, seconds: float, rate: float = 10) -> float:
    """Ease towards a goal that may itself move, at the same pace at every frame rate."""
    value = goal + (value - goal) * math.exp(-rate * seconds)
    return goal if abs(value - goal) < 0.004 else value
