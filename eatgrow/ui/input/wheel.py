"""Turns a wheel's clicks and a trackpad's small moves into whole steps."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QWheelEvent

NOTCH = 120  # eighths of a degree


def notches_of(event: QWheelEvent) -> float:
    """Return the notches turned away from the player. A trackpad gives small fractions."""
    return event.angleDelta().y() / NOTCH


class WheelSteps:
    def __init__(self) -> None:
        self._angle = 0  # This much has been turned since the last whole step.

    def add(self, event: QWheelEvent) -> int:
        """Return 1 for a step down or to the right, -1 for one back, and otherwise 0."""
        if event.phase() == Qt.ScrollPhase.ScrollMomentum:  # One flick would turn every page.
            return 0
        angle = -max(event.angleDelta().y(), event.angleDelta().x(), key=abs)
        if event.phase() == Qt.ScrollPhase.ScrollBegin or angle * self._angle < 0:
            self._angle = 0
        self._angle += angle
        if abs(self._angle) < NOTCH:
            return 0
        step = 1 if self._angle > 0 else -1
        self._angle %= step * NOTCH
        return step
