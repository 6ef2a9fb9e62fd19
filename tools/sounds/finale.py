"""The music of the last half minute: a gallop in A minor, the waltz's relative."""

from tools.sounds.instruments import chime, felt, thud
from tools.sounds.music import PEAK, Bar
from tools.sounds.synth import Signal, mix, scale, with_peak, wrap

STEP = 0.1875  # seconds: a quaver at 160 beats a minute
BAR = 8 * STEP
SCORE = (
    Bar("A2", "A3 E4", "A4 -  C5 A4 E5 -  D5 C5"),
    Bar("F2", "A3 F4", "A4 -  C5 A4 F5 -  E5 C5"),
    Bar("G2", "B3 G4", "B4 -  D5 B4 G5 -  F5 D5"),
    Bar("E2", "B3 E4", "E5 E5 -  E5 D5 C5 B4 G4"),
    Bar("A2", "C4 E4", "A5 -  E5 A5 G5 -  E5 C5"),
    Bar("F2", "C4 F4", "F5 -  C5 F5 E5 -  C5 A4"),
    Bar("D3", "A3 F4", "D5 E5 F5 -  G5 F5 E5 D5"),
    Bar("E2", "B3 E4", "E5 -  B4 -  E5 E5 E5 - "),
)


def finale() -> Signal:
    parts = []
    for number, bar in enumerate(SCORE):
        bass = scale(thud(bar.bass, 1.6 * STEP), 0.5)
        chord = mix((0, scale(felt(note, STEP), 0.2)) for note in bar.chord.split())
        for index, note in enumerate(bar.melody.split()):
            start = number * BAR + index * STEP
            parts.append((start, chord if index % 2 else bass))
            if note != "-":
                parts.append((start, scale(chime(note, 3 * STEP), 0.5)))
    return with_peak(wrap(mix(parts), len(SCORE) * BAR), PEAK + 2)
