"""The notation in which tunes are written down."""

from collections.abc import Callable
from typing import NamedTuple

from tools.assets.sounds.synth import Signal

Instrument = Callable[[str, float], Signal]  # plays a note for so many seconds
REST = "-"
HOLD = "~"


class Part(NamedTuple):
    """In `bars`, a `|` ends a bar, and the bar's time is shared evenly among its slots.

    A slot is a note, a chord such as `C4+E4`, a `-` to play nothing new, or a `~` to make the
    last note a slot longer. A part that is shorter than the tune repeats.
    """

    instrument: Instrument
    gain: float
    ring: float  # the seconds that a note lasts unless it is held
    bars: str


class Score(NamedTuple):
    bar: float  # seconds
    peak: float  # decibels: a dense tune needs a lower one to sound as quiet
    parts: tuple[Part, ...]
    echoes: tuple[tuple[float, float], ...] = ()  # each has a delay in seconds and a gain


def figure(pattern: str, chords: str) -> str:
    """Return a bar of `pattern` for each chord: `1 - 23` on `C3 E4 G4` is `C3 - E4+G4`."""
    return " | ".join(
        " ".join(_pick(slot, chord.split()) for slot in pattern.split())
        for chord in chords.split("|")
    )


def _pick(slot: str, chord: list[str]) -> str:
    return "+".join(chord[int(digit) - 1] for digit in slot) if slot.isdigit() else slot
