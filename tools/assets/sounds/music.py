"""A slow waltz in C major: sixteen bars that end on the dominant, and so lead back to the first."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from tools.assets.sounds.instruments import chime, felt, pad
from tools.assets.sounds.notation import Instrument
from tools.assets.sounds.synth import Signal, echo, mix, scale, with_peak, wrap

BEAT = 0.6  # seconds
BAR = 3 * BEAT
PEAK = -17  # in decibels, well under the effects
ECHOES = ((0.113, 0.12), (BEAT / 2, 0.16), (BEAT * 1.5, 0.06))  # each a delay in seconds and a gain


class Bar(NamedTuple):
    bass: str
    chord: str
    melody: str  # in half beats; a dash lets the last note ring


SCORE = (
    Bar("C3", "G3 C4 E4", "E5 -  -  -  G5 - "),  # C
    Bar("A2", "G3 C4 E4", "E5 -  -  D5 C5 - "),  # Am7
    Bar("F2", "A3 C4 E4", "A4 -  C5 -  E5 - "),  # Fmaj7
    Bar("G2", "G3 B3 D4", "D5 -  -  -  -  - "),  # G
    Bar("C3", "G3 C4 E4", "E5 -  -  -  G5 - "),  # C
    Bar("A2", "A3 C4 E4", "A5 -  -  G5 E5 - "),  # Am
    Bar("G2", "G3 B3 D4", "D5 -  -  E5 D5 - "),  # G
    Bar("C3", "G3 C4 E4", "C5 -  -  -  -  - "),  # C
    Bar("F2", "A3 C4 F4", "A4 -  C5 -  A5 - "),  # F
    Bar("G2", "B3 D4 G4", "G5 -  -  -  D5 - "),  # G
    Bar("E2", "B3 D4 G4", "E5 -  G5 -  E5 D5"),  # Em7
    Bar("A2", "A3 C4 E4", "C5 -  -  -  -  - "),  # Am
    Bar("D3", "A3 C4 F4", "A4 -  -  C5 D5 - "),  # Dm7
    Bar("F2", "A3 C4 E4", "E5 -  -  D5 C5 - "),  # Fmaj7
    Bar("G2", "G3 C4 D4", "D5 -  -  -  -  - "),  # Gsus4
    Bar("G2", "G3 B3 D4", "-  -  G4 -  D5 - "),  # G
)


def music() -> Signal:
    dry = mix(
        (number * BAR + seconds, signal)
        for number, bar in enumerate(SCORE)
        for seconds, signal in _play(bar)
    )
    return with_peak(wrap(echo(dry, ECHOES), len(SCORE) * BAR), PEAK)


def _play(bar: Bar) -> Iterator[tuple[float, Signal]]:
    yield 0, _note(felt, bar.bass, BAR, 0.55)
    for index, note in enumerate(bar.chord.split()):
        yield 0, _note(pad, note, BAR + BEAT, 0.1)
        strum = 0.02 * index
        yield BEAT + strum, _note(felt, note, 1.5 * BEAT, 0.17)
        yield 2 * BEAT + strum, _note(felt, note, 1.5 * BEAT, 0.12)
    for index, note in enumerate(bar.melody.split()):
        if note != "-":
            yield index * BEAT / 2, _note(chime, note, BAR, 0.5 if index else 0.62)


@cache
def _note(instrument: Instrument, note: str, seconds: float, gain: float) -> Signal:
    return scale(instrument(note, seconds), gain)
