"""Game time: every world advances in equal steps, whatever the frame rate."""

STEPS_PER_SECOND = 80
STEP_SECONDS = 1 / STEPS_PER_SECOND


def steps(seconds: float) -> int:
    return round(seconds * STEPS_PER_SECOND)
