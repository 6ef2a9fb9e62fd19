"""The one way in which things appear over the field, and leave it."""

from PySide6.QtCore import QEasingCurve

IN_SECONDS, OUT_SECONDS = 0.26, 0.14
SMALLEST = 0.4
LARGEST = 1.07  # at the top of the bounce
_BOUNCE = QEasingCurve(QEasingCurve.Type.OutBack)


def pop_scale(age: float, left: float = OUT_SECONDS) -> float:
    """Returns the scale of something that has shown for `age` seconds, and has `left` to go."""
    if left < OUT_SECONDS:
        return 1 - (1 - SMALLEST) * (1 - max(0, left) / OUT_SECONDS) ** 2
    if age < IN_SECONDS:
        return SMALLEST + (1 - SMALLEST) * _BOUNCE.valueForProgress(age / IN_SECONDS)
    return 1
