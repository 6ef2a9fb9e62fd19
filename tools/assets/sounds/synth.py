"""Sine waves and noise, and the few ways in which they are shaped and combined."""

import cmath
import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, partial, reduce
from itertools import accumulate, repeat
from operator import add, mul
from random import Random
from typing import NamedTuple

from eatgrow.audio.sounds import RATE

Signal = Sequence[float]
SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}
PENTATONIC = "CDEGA"


class Wave(NamedTuple):
    pitch: float
    strength: float
    decay: float  # seconds in which it falls by 1/e


def hertz(note: str) -> float:
    """Return the frequency of a note: `A4` is 440."""
    return 440 * math.pow(2, int(note[1]) - 4 + SEMITONES_FROM_A[note[0]] / 12)


def climb(note: str, steps: int) -> str:
    """Return the note so many steps up the pentatonic scale of C, in which no two notes clash."""
    octaves, degree = divmod(PENTATONIC.index(note[0]) + steps, len(PENTATONIC))
    return f"{PENTATONIC[degree]}{int(note[1]) + octaves}"


def length(seconds: float) -> int:
    return round(seconds * RATE)


def sines(waves: Iterable[Wave], seconds: float, bend: float, bend_seconds: float) -> Signal:
    """Return the sum of the waves. Each starts at `bend` times its pitch and slides to it."""
    size = length(seconds)
    if bend == 1:
        points = reduce(partial(map, add), (_spiral(wave, size) for wave in waves))
        return [point.imag for point in points]
    speeds = (1 + (bend - 1) * math.exp(-index / RATE / bend_seconds) for index in range(size))
    elapsed = list(accumulate(speeds))
    return list(reduce(partial(map, add), (_bent(wave, elapsed) for wave in waves)))


def noise(start: float, end: float, seconds: float) -> Signal:
    """Return a band of noise whose middle slides between two pitches. The noise is seeded."""
    random, size = Random(0).random, length(seconds)
    samples = []
    low = band = smooth = 0.0
    for index in range(size):
        turn = math.tau * start * math.pow(end / start, index / size) / RATE
        low += turn * band
        band += turn * (random() - 0.5 - low - 0.5 * band)
        smooth += turn * (band - smooth)  # takes off the hiss
        samples.append(smooth)
    return with_peak(samples, 0)


def soften(signal: Signal, attack: float, release: float) -> Signal:
    """Eases in from silence and out to it, since a sudden edge is a click."""
    softened = list(signal)
    rise, fall = _ease(attack), _ease(release)[::-1]
    softened[: len(rise)] = map(mul, softened, rise)
    tail = len(softened) - len(fall)
    softened[tail:] = map(mul, softened[tail:], fall)
    return softened


def scale(signal: Signal, gain: float) -> Signal:
    return [sample * gain for sample in signal]


def mix(parts: Iterable[tuple[float, Signal]]) -> Signal:
    """Sums signals, each starting at its own time in seconds."""
    total: list[float] = []
    for seconds, signal in parts:
        start = length(seconds)
        total += [0.0] * (start - len(total))
        under = total[start : start + len(signal)]
        total[start : start + len(under)] = map(add, under, signal)
        total += signal[len(under) :]
    return total


def echo(signal: Signal, echoes: Iterable[tuple[float, float]]) -> Signal:
    """Each echo is so many seconds late, and has its own gain."""
    return mix([(0, signal), *((late, scale(signal, gain)) for late, gain in echoes)])


def wrap(signal: Signal, seconds: float) -> Signal:
    """Folds what rings past the end onto the beginning, which makes a loop with no seam."""
    size = length(seconds)
    return mix((0, signal[start : start + size]) for start in range(0, len(signal), size))


def with_peak(signal: Signal, decibels: float) -> Signal:
    return scale(signal, math.pow(10, decibels / 20) / max(max(signal), -min(signal)))


def _spiral(wave: Wave, size: int) -> Iterator[complex]:
    """Yield a point that circles inwards. Its height is the wave, at one product a sample."""
    turn = math.tau * wave.pitch / RATE
    step = cmath.rect(math.exp(-1 / (wave.decay * RATE)), turn)
    return accumulate(repeat(step, size - 1), mul, initial=cmath.rect(wave.strength, turn))


def _bent(wave: Wave, elapsed: Signal) -> Iterator[float]:
    turns = map(mul, elapsed, repeat(math.tau * wave.pitch / RATE))
    gains = accumulate(repeat(math.exp(-1 / (wave.decay * RATE))), mul, initial=wave.strength)
    return map(mul, map(math.sin, turns), gains)


@lru_cache(maxsize=8)
def _ease(seconds: float) -> list[float]:
    size = length(seconds)
    return [(1 - math.cos(math.pi * index / size)) / 2 for index in range(size)]
