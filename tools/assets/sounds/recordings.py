"""Turns the recipes into WAV files."""

import wave
from array import array
from collections.abc import Iterator
from pathlib import Path

from eatgrow.audio.sounds import FULL_SCALE, RATE, Sound, Tune
from tools.assets.sounds.effects import effect
from tools.assets.sounds.music import music
from tools.assets.sounds.player import play
from tools.assets.sounds.scores import SCORES
from tools.assets.sounds.synth import Signal

FOLDER = Path(__file__).resolve().parents[3] / "eatgrow" / "assets" / "sounds"


def synthesise() -> dict[str, "array[int]"]:
    """Return the 16-bit samples that belong in each file."""
    return {
        name: array("h", [round(sample * FULL_SCALE) for sample in signal])
        for name, signal in _signals()
    }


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
            file.writeframes(samples.tobytes())


def _signals() -> Iterator[tuple[str, Signal]]:
    for sound in Sound:
        for step, name in enumerate(sound.files):
            yield name, effect(sound, step)
    for tune in Tune:
        yield tune.value, music() if tune is Tune.WALTZ else play(SCORES[tune])
