"""Turns the recipes into WAV files."""

import wave
from array import array
from pathlib import Path

from eatgrow.audio.sounds import FULL_SCALE, RATE, Sound, Tune
from tools.sounds.effects import effect
from tools.sounds.finale import finale
from tools.sounds.music import music

FOLDER = Path(__file__).resolve().parents[2] / "eatgrow" / "assets" / "sounds"


def synthesise() -> dict[str, list[int]]:
    """The 16-bit samples that belong in each file."""
    signals = {
        name: effect(sound, step) for sound in Sound for step, name in enumerate(sound.files)
    }
    signals |= {Tune.WALTZ.value: music(), Tune.FINALE.value: finale()}
    return {name: [round(s * FULL_SCALE) for s in signal] for name, signal in signals.items()}


def write_recordings() -> None:
    recordings = synthesise()
    for path in FOLDER.glob("*.wav"):
        if path.name not in recordings:
            path.unlink()
    for name, samples in recordings.items():
        with wave.open(str(FOLDER / name), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(array("h", samples).tobytes())
