"""The recipe for each effect. All are in C major, like the music."""

from typing import assert_never

from eatgrow.audio.sounds import Sound
from tools.assets.sounds.instruments import (
    bell,
    bubble,
    chime,
    felt,
    flute,
    growl,
    harp,
    horn,
    pad,
    puff,
    reed,
    thud,
    wind,
)
from tools.assets.sounds.notation import Instrument
from tools.assets.sounds.synth import Signal, climb, hertz, mix, noise, scale, soften, with_peak

# Levels are in decibels below full scale. The more often a sound is heard, the quieter it is.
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
    Sound.WARN: -16,
    Sound.STRIKE: -14,
    Sound.WOUND: -9,
    Sound.PARRY: -11,
    Sound.ZAP: -18,
    Sound.DASH: -14,
    Sound.ROAR: -7,
    Sound.BOSS_HIT: -10,
    Sound.BOSS_DOWN: -7,
    Sound.MUTATE: -10,
    Sound.CROSS: -7,
    Sound.PHEW: -13,
    Sound.FEAST: -7,
    Sound.HELLO: -14,
    Sound.LAUGH: -14,
    Sound.OOPS: -14,
    Sound.WELL_PLAYED: -14,
    Sound.PING: -12,
    Sound.FUSE: -8,
    Sound.SURPRISE: -11,
    Sound.REVIVE: -10,
    Sound.DISCOVERY: -14,
    Sound.LEVEL_UP: -8,
}
DECIBELS_PER_STEP = -0.4  # the ear finds higher notes louder
INAUDIBLE = 10 ** (-63 / 20)  # A tail that is quieter than this only takes up room.


def effect(sound: Sound, step: int) -> Signal:
    signal = [*with_peak(_recipe(sound, step), PEAKS[sound] + DECIBELS_PER_STEP * step)]
    while abs(signal[-1]) < INAUDIBLE:
        signal.pop()
    return soften(signal, attack=0, release=0.003)


def _recipe(sound: Sound, step: int) -> Signal:
    match sound:
        case Sound.EAT:
            return bubble(climb("G4", step), 0.14)
        case Sound.GULP:  # a chomp and a slurp, and then the gulp, as the jaws shut on screen
            chomp = [(0, thud("C3", 0.12)), (0, scale(puff("E5", 0.05), 0.6))]
            slurp = 0.05, scale(bubble("G4", 0.16, bend=0.4), 0.45)
            gulp = [(0.22, bubble("G3", 0.16, bend=2)), (0.31, bubble("C4", 0.26, bend=0.5))]
            return mix([*chomp, slurp, *gulp])
        case Sound.MINE:  # a thump, and the scraps that fly off
            scraps = _run(bubble, "A4 E4 D4", apart=0.06, seconds=0.12)
            return mix([(0, thud("A2", 0.45)), (0.07, scale(scraps, 0.3))])
        case Sound.SPLIT:
            return _run(bubble, "D4 A4", apart=0.055, seconds=0.16)
        case Sound.EJECT:
            return bubble("E4", 0.09, bend=1.8)
        case Sound.MERGE:
            return mix([(0, bubble("G4", 0.12, bend=1.3)), (0.06, bubble("C4", 0.22, bend=1.5))])
        case Sound.EATEN:  # a sigh in A minor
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
        case Sound.STREAK:  # this starts late, since a gulp plays with it
            notes = " ".join(climb(note, step) for note in ("G4", "C5", "E5", "G5"))
            return mix([(0, scale(bubble("G4", 0.1), 0.2)), (0.14, _run(chime, notes, 0.06, 0.3))])
        case Sound.CROWN:
            return mix(
                [(0, _run(felt, "G4 G4", 0.1, 0.14)), (0.2, _run(chime, "C5 G5", 0.01, 0.6))]
            )
        case Sound.ALARM:  # no other effect trills a semitone, so this one stands out
            return _run(chime, "F5 E5 F5 E5", apart=0.07, seconds=0.1)
        case Sound.FINALE:  # a dinner gong
            gong = mix([(0, thud("A2", 0.9)), (0, scale(felt("E3", 1.2), 0.6))])
            return mix([(0, gong), (0.25, scale(_run(chime, "A4 C5 E5 A5", 0.09, 0.6), 0.7))])
        case Sound.COUNT:
            return mix([(0, scale(thud("A2", 0.2), 0.7)), (0, chime(climb("A4", step), 0.25))])
        case Sound.PASS:
            return _run(bubble, "E5 G5", apart=0.04, seconds=0.12)
        case Sound.WARN:  # one low rising buzz, where the alarm is a high trill
            return growl("A3", 0.18, bend=0.65)
        case Sound.STRIKE:
            return mix([(0, thud("G2", 0.2)), (0, scale(puff("E5", 0.16), 0.9))])
        case Sound.WOUND:  # a prick, and a wince
            wince = bubble("A3", 0.3, bend=2.5)
            return mix([(0, scale(puff("A6", 0.06), 0.7)), (0, harp("B4", 0.1)), (0.04, wince)])
        case Sound.PARRY:  # a blow glances off a shield
            return mix([(0, puff("C6", 0.04)), (0, _run(bell, "G5 D6", 0.035, 0.45))])
        case Sound.ZAP:
            return bubble("D5", 0.11, bend=3.5)
        case Sound.DASH:
            return wind("G4", 0.26, rise=4)
        case Sound.ROAR:  # the growl rises, then sinks
            throat = [(0, growl("F2", 0.6, bend=0.6)), (0.3, growl("E2", 0.95, bend=1.3))]
            return mix([*throat, (0, scale(wind("E5", 1.2, rise=0.4), 1.6))])
        case Sound.BOSS_HIT:  # a crack, and a grunt
            grunt = scale(growl("A2", 0.24, bend=1.5), 0.6)
            return mix([(0, thud("E3", 0.16)), (0, puff("E6", 0.08)), (0.03, grunt)])
        case Sound.BOSS_DOWN:
            return _defeat()
        case Sound.MUTATE:  # a wriggle that settles on something new
            wriggle = _run(bubble, "C4 A4 E4 D5 A4 G5", apart=0.05, seconds=0.12)
            shine = scale(_run(bell, "D5 A5 E6", apart=0.03, seconds=0.6), 0.6)
            return mix([(0, wriggle), (0.1, scale(pad("D4", 0.7), 0.3)), (0.32, shine)])
        case Sound.CROSS:
            return _crossing()
        case Sound.PHEW:  # a breath out, and a whistle that falls
            whistle = scale(bubble("E5", 0.4, bend=1.6), 0.4)
            return mix([(0, wind("G5", 0.45, rise=0.4)), (0.04, whistle)])
        case Sound.FEAST:  # the gulp an octave down, a small burp, and bells
            gulp = [
                (0, thud("C3", 0.16)),
                (0.22, bubble("G2", 0.2, bend=2)),
                (0.33, bubble("C3", 0.3, bend=0.5)),
            ]
            bells = scale(_run(bell, "C5 E5 G5 C6", apart=0.06, seconds=0.6), 0.4)
            return mix([*gulp, (0.45, bells), (0.75, scale(growl("C3", 0.18, bend=0.7), 0.4))])
        case Sound.HELLO:  # a whistled "yoo-hoo"
            return mix([(0, flute("G5", 0.16)), (0.15, flute("E5", 0.2))])
        case Sound.LAUGH:
            return _run(bubble, "A5 G5 A5 E5 D5", apart=0.085, seconds=0.09)
        case Sound.OOPS:  # "uh-oh"
            return mix([(0, reed("E4", 0.13)), (0.17, reed("C4", 0.22))])
        case Sound.WELL_PLAYED:  # three claps, and a chime
            claps = _run(puff, "A5 C6 A5", apart=0.09, seconds=0.06)
            return mix([(0, claps), (0.26, scale(_run(chime, "E5 C6", 0.05, 0.24), 0.5))])
        case Sound.PING:  # a sonar's note, and its echo
            return mix([(0, bell("A5", 0.3)), (0.15, scale(bell("A5", 0.3), 0.4))])
        case Sound.FUSE:  # two runs close in from above and below, and ring as one chord
            below = _run(bubble, "C3 G3 C4 E4 G4", apart=0.07, seconds=0.14)
            above = _run(chime, "C7 G6 C6 E5 G4", apart=0.07, seconds=0.14)
            chord = scale(_run(bell, "C5 G5 E6", apart=0.02, seconds=0.8), 0.7)
            return mix([(0, below), (0, scale(above, 0.5)), (0.38, thud("C3", 0.3)), (0.38, chord)])
        case Sound.SURPRISE:  # a gust, and a horn that asks a question
            question = [(0.1, horn("D4", 0.14)), (0.24, horn("G4", 0.14)), (0.38, horn("B4", 0.4))]
            return mix([(0, wind("G4", 0.6, rise=3)), *question])
        case Sound.REVIVE:  # a shell cracks twice, and something hatches
            cracks = _run(puff, "E6 A6", apart=0.09, seconds=0.05)
            return mix([(0, cracks), (0.16, _run(harp, "C4 G4 C5 E5 G5", 0.06, 0.45))])
        case Sound.DISCOVERY:  # a page turns
            return mix([(0, wind("C6", 0.14, rise=2)), (0.08, _run(harp, "D5 A5", 0.08, 0.35))])
        case Sound.LEVEL_UP:
            climbing = _run(chime, "C5 D5 E5 G5", apart=0.06, seconds=0.2)
            top = [(0.27, scale(horn("C4", 0.5), 0.4)), (0.27, _run(bell, "C6 E6", 0.03, 0.7))]
            return mix([(0, climbing), *top])
    assert_never(sound)


def _defeat() -> Signal:
    """The boss groans, tumbles and hits the floor, and a major chord rises from the dust."""
    return mix(
        [
            (0, scale(growl("E2", 0.9, bend=2.2), 0.45)),
            (0, scale(_run(thud, "E3 D3 C3 A2", apart=0.17, seconds=0.22), 0.5)),
            (0.78, thud("C2", 0.8)),
            (0.78, puff("G5", 0.6)),
            (1.05, scale(_run(horn, "C4 G4 E5", apart=0.04, seconds=0.8), 0.25)),
            (1.05, scale(_run(bell, "C5 E5 G5 C6", apart=0.08, seconds=0.9), 0.5)),
        ]
    )


def _crossing() -> Signal:
    """Wind and a quickening harp rise over a chord of G, which opens into a wide C major."""
    top, ring, notes = 2.4, 0.9, 20
    rush = soften(noise(hertz("G3"), hertz("G6"), top + 0.3), attack=top, release=0.3)
    parts = [(0.0, scale(rush, 0.7))]
    for index, note in enumerate(("G2", "D3", "G3", "C4", "D4", "G4")):
        start = 0.15 * index
        held = horn(note, top + 0.1 - start)
        parts.append((start, scale(soften(held, attack=(top - start) * 0.8, release=0.1), 0.28)))
    for index in range(notes):
        share = index / notes
        pluck = scale(harp(climb("C3", index), 0.4), 0.25 + 0.5 * share)
        parts.append((top * share * (1.6 - 0.6 * share), pluck))
    return mix(
        [
            *parts,
            (top, scale(thud("C2", ring), 0.3)),
            (top, scale(_run(felt, "C3 G3 E4 C5", apart=0.03, seconds=ring), 0.45)),
            (top, scale(_run(bell, "G5 C6 E6 G6", apart=0.04, seconds=ring), 0.4)),
        ]
    )


def _run(instrument: Instrument, notes: str, apart: float, seconds: float) -> Signal:
    return mix(
        (index * apart, instrument(note, seconds)) for index, note in enumerate(notes.split())
    )
