"""Changes of loudness. A gain that jumps is heard as a click, so each one here glides."""

from collections.abc import Sequence

from eatgrow.audio.sounds import FULL_SCALE, RATE

# The music adds at most 0.15, and the rest is room for the overshoot of the device's resampler.
CEILING = 0.74 * FULL_SCALE
LOOKAHEAD = RATE // 250  # samples: 4 ms
RECOVERY_SECONDS = 0.5


def glide(samples: Sequence[float], start: float, end: float) -> list[float]:
    """Scales the samples by a gain that moves evenly from `start` to `end`."""
    if start == end:
        return [sample * end for sample in samples]
    slope = (end - start) / max(1, len(samples))
    return [sample * (start + slope * index) for index, sample in enumerate(samples, 1)]


class Fader:
    """A gain that takes `seconds` to travel from 0 to 1."""

    def __init__(self, seconds: float, gain: float = 0) -> None:
        self.gain = gain
        self._reach_per_sample = 1 / (seconds * RATE)

    def move(self, target: float, frames: int) -> tuple[float, float]:
        """Heads for the target. Returns the gains at the two ends of this many samples."""
        start, reach = self.gain, self._reach_per_sample * frames
        self.gain = min(max(target, start - reach), start + reach)
        return start, self.gain


class Limiter:
    """Keeps the effects under the ceiling by turning them down just before a peak arrives."""

    def __init__(self) -> None:
        self._held = [0.0] * LOOKAHEAD
        self._fader = Fader(RECOVERY_SECONDS, gain=1)

    @property
    def at_rest(self) -> bool:
        """Whether silence would pass through and leave it as it is."""
        return self._fader.gain == 1 and not any(self._held)

    def limit(self, block: list[float]) -> list[float]:
        window = self._held + block
        due, self._held = window[:-LOOKAHEAD], window[-LOOKAHEAD:]
        safe = CEILING / max(CEILING, max(window), -min(window))
        gain = self._fader.gain
        if safe < gain:
            # The first samples were in the last window, so the old gain is safe for them too.
            self._fader.gain = safe
            return glide(due[:LOOKAHEAD], gain, safe) + glide(due[LOOKAHEAD:], safe, safe)
        return due if gain == 1 else glide(due, *self._fader.move(safe, len(due)))
