"""Sine waves, and the few ways in which they are shaped and combined."""

import math
from collections.abc import Iterable, Sequence
from itertools import accumulate
from operator import add

from eatgrow.audio.sounds import RATE

Signal = Sequence[float]
SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}
PENTATONIC = "CDEGA"


def hertz(note: str) -> float:
    """`A4` is 440."""
    return 440 * math.pow(2, int(note[1]) - 4 + SEMITONES_FROM_A[note[0]] / 12)


def climb(note: str, steps: int) -> str:
    """Up the pentatonic scale of C, in which no two notes clash."""
    octaves, degree = divmod(PENTATONIC.index(note[0]) + steps, len(PENTATONIC))
    return f"{PENTATONIC[degree]}{int(note[1]) + octaves}"


def length(seconds: float) -> int:
    return round(seconds * RATE)


def sine(
    pitch: float, seconds: float, decay: float, bend: float = 1, bend_seconds: float = 0.02
) -> Signal:
    """Starts at `bend` times its pitch and slides to it, falling by 1/e every `decay` seconds."""
    times = [index / RATE for index in range(length(seconds))]
    pitches = (pitch * (1 + (bend - 1) * math.exp(-time / bend_seconds)) for time in times)
    return [
        math.sin(math.tau * cycles / RATE) * math.exp(-time / decay)
        for time, cycles in zip(times, accumulate(pitches), strict=True)
    ]


def soften(signal: Signal, attack: float, release: float) -> Signal:
    """Eases in from silence and out to it, since a sudden edge is a click."""
    softened = list(signal)
    for index, gain in enumerate(_ease(attack)):
        softened[index] *= gain
    for index, gain in enumerate(_ease(release), 1):
        softened[-index] *= gain
    return softened


def scale(signal: Signal, gain: float) -> Signal:
    return [sample * gain for sample in signal]


def mix(parts: Iterable[tuple[float, Signal]]) -> Signal:
    """Sums signals, each starting at its own time in seconds."""
    total: list[float] = []
    for seconds, signal in parts:
        start = length(seconds)
        end = start + len(signal)
        total += [0.0] * (end - len(total))
        total[start:end] = map(add, total[start:end], signal)
    return total


def wrap(signal: Signal, seconds: float) -> Signal:
    """Folds what rings past the end onto the beginning, which makes a loop with no seam."""
    size = length(seconds)
    return mix((0, signal[start : start + size]) for start in range(0, len(signal), size))


def with_peak(signal: Signal, decibels: float) -> Signal:
    return scale(signal, math.pow(10, decibels / 20) / max(map(abs, signal)))


def _ease(seconds: float) -> list[float]:
    size = length(seconds)
    return [(1 - math.cos(math.pi * index / size)) / 2 for index in range(size)]
