"""The recipe for each effect. All are in C major, like the music."""

from collections.abc import Callable
from typing import assert_never

from eatgrow.audio.sounds import Sound
from tools.sounds.instruments import bubble, chime, felt, thud
from tools.sounds.synth import Signal, climb, mix, scale, with_peak

# In decibels below full scale. The more often a sound is heard, the quieter it is.
PEAKS = {
    Sound.EAT: -14,
    Sound.GULP: -8,
    Sound.MINE: -7,
    Sound.SPLIT: -11,
    Sound.EJECT: -17,
    Sound.MERGE: -13,
    Sound.EATEN: -8,
    Sound.VICTORY: -7,
    Sound.BUTTON: -16,
    Sound.POPUP: -17,
    Sound.COIN: -16,
    Sound.LIFE: -12,
    Sound.STAR: -11,
    Sound.POWER: -11,
    Sound.ACHIEVEMENT: -9,
    Sound.STREAK: -10,
    Sound.CROWN: -10,
    Sound.ALARM: -12,
    Sound.FINALE: -7,
    Sound.COUNT: -11,
    Sound.PASS: -15,
}
DECIBELS_PER_STEP = -0.4  # the ear finds higher notes louder


def effect(sound: Sound, step: int) -> Signal:
    return with_peak(_recipe(sound, step), PEAKS[sound] + DECIBELS_PER_STEP * step)


def _recipe(sound: Sound, step: int) -> Signal:
    match sound:
        case Sound.EAT:
            return bubble(climb("G4", step), 0.14)
        case Sound.GULP:  # down the throat, and up again
            return mix([(0, bubble("G3", 0.16, bend=2)), (0.09, bubble("C4", 0.28, bend=0.5))])
        case Sound.MINE:  # a thump, and the scraps that fly off
            scraps = _run(bubble, "A4 E4 D4", apart=0.06, seconds=0.12)
            return mix([(0, thud("A2", 0.45)), (0.07, scale(scraps, 0.3))])
        case Sound.SPLIT:
            return _run(bubble, "D4 A4", apart=0.055, seconds=0.16)
        case Sound.EJECT:
            return bubble("E4", 0.09, bend=1.8)
        case Sound.MERGE:
            return mix([(0, bubble("G4", 0.12, bend=1.3)), (0.06, bubble("C4", 0.22, bend=1.5))])
        case Sound.EATEN:  # a sigh, in the relative minor
            sigh = _run(felt, "E4 D4 C4 A3", apart=0.15, seconds=0.6)
            return mix([(0, thud("A2", 0.3)), (0.1, sigh)])
        case Sound.VICTORY:
            fanfare = _run(chime, "G4 C5 E5 G5 E5 G5", apart=0.11, seconds=0.4)
            chord = _run(felt, "C4 G4 E5", apart=0.015, seconds=1)
            return mix([(0, fanfare), (0.72, scale(chord, 0.45)), (0.72, chime("C6", 1))])
        case Sound.BUTTON:
            return bubble("C5", 0.07, bend=0.8)
        case Sound.POPUP:
            return _run(felt, "G4 C5", apart=0.06, seconds=0.2)
        case Sound.COIN:
            grace = scale(chime(climb("E5", step), 0.09), 0.6)
            return mix([(0, grace), (0.045, chime(climb("A5", step), 0.2))])
        case Sound.LIFE:  # two heartbeats
            heart = _run(bubble, "G3 C4", apart=0.14, seconds=0.16)
            return mix([(0, heart), (0.28, _run(chime, "E5 G5", apart=0.08, seconds=0.4))])
        case Sound.STAR:
            note = climb("C5", step)
            sparkle = scale(chime(climb(note, 5), 0.4), 0.45)
            return mix([(0, bubble(note, 0.12)), (0.02, chime(note, 0.45)), (0.07, sparkle)])
        case Sound.POWER:
            return _run(bubble, "C4 G4 C5 D5 G5 C6", apart=0.05, seconds=0.2)
        case Sound.ACHIEVEMENT:
            bells = _run(chime, "E5 G5 A5 C6", apart=0.1, seconds=0.7)
            return mix([(0, bells), (0.3, scale(felt("C4", 0.7), 0.5))])
        case Sound.STREAK:  # after the gulp that it comes with
            notes = " ".join(climb(note, step) for note in ("G4", "C5", "E5", "G5"))
            return mix([(0, scale(bubble("G4", 0.1), 0.2)), (0.14, _run(chime, notes, 0.06, 0.3))])
        case Sound.CROWN:
            return mix(
                [(0, _run(felt, "G4 G4", 0.1, 0.14)), (0.2, _run(chime, "C5 G5", 0.01, 0.6))]
            )
        case Sound.ALARM:  # the one semitone, so that it stands out from everything else
            return _run(chime, "F5 E5 F5 E5", apart=0.07, seconds=0.1)
        case Sound.FINALE:  # a dinner gong
            gong = mix([(0, thud("A2", 0.9)), (0, scale(felt("E3", 1.2), 0.6))])
            return mix([(0, gong), (0.25, scale(_run(chime, "A4 C5 E5 A5", 0.09, 0.6), 0.7))])
        case Sound.COUNT:
            return mix([(0, scale(thud("A2", 0.2), 0.7)), (0, chime(climb("A4", step), 0.25))])
        case Sound.PASS:
            return _run(bubble, "E5 G5", apart=0.04, seconds=0.12)
    assert_never(sound)


def _run(
    instrument: Callable[[str, float], Signal], notes: str, apart: float, seconds: float
) -> Signal:
    return mix(
        (index * apart, instrument(note, seconds)) for index, note in enumerate(notes.split())
    )
