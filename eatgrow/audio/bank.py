"""Reads the WAV files that `tools/assets/sounds` wrote."""

import wave
from array import array
from collections.abc import Sequence
from typing import NamedTuple

from eatgrow.assets import ASSETS
from eatgrow.audio.sounds import Sound, Tune

Clip = Sequence[int]  # 16-bit samples


class Bank(NamedTuple):
    effects: dict[Sound, list[Clip]]  # a clip for each step
    waltz: Clip  # The other tunes are read when they are wanted.


def read_clip(name: str) -> Clip:
    path = ASSETS / "sounds" / name
    with path.open("rb") as file, wave.open(file, "rb") as recording:
        return array("h", recording.readframes(recording.getnframes()))


def read_bank() -> Bank:
    effects = {sound: [read_clip(name) for name in sound.files] for sound in Sound}
    return Bank(effects, read_clip(Tune.WALTZ.value))
