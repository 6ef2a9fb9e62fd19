"""Measures how loud the recordings are, and what it costs to play them."""

import math
import time
from array import array
from itertools import cycle, islice
from statistics import fmean

from eatgrow.audio.bank import Clip, read_clip
from eatgrow.audio.device import PERIOD_MILLISECONDS, open_device
from eatgrow.audio.mixer import Mixer
from eatgrow.audio.sounds import FULL_SCALE, RATE, Sound, Tune
from eatgrow.audio.speaker import Speaker

SECONDS = 8
PULLS_PER_SECOND = 1000 // PERIOD_MILLISECONDS  # a new sound at each pull keeps every voice busy


class _IdleMixer(Mixer):
    """Shows what the null backend costs by itself: it polls a clock, as a real one does not."""

    def pull(self, frames: int) -> "array[float]":
        return array("f")


def peak_decibels(clip: Clip) -> float:
    return 20 * math.log10(max(map(abs, clip)) / FULL_SCALE)


def rms_decibels(clip: Clip) -> float:
    return 10 * math.log10(fmean(sample * sample for sample in clip) / FULL_SCALE**2)


def print_levels() -> None:
    print(f"{'file':16} seconds  peak dB   RMS dB       DC")
    for name in (*(sound.files[0] for sound in Sound), *(tune.value for tune in Tune)):
        clip = read_clip(name)
        levels = f"{peak_decibels(clip):8.1f} {rms_decibels(clip):8.1f}"
        print(f"{name:16} {len(clip) / RATE:7.2f} {levels} {fmean(clip) / FULL_SCALE:8.5f}")


def print_costs() -> None:
    """Print the cost of mixing alone, then of the whole path into miniaudio's null backend."""
    print("share of a core   mixing   with the null backend")
    print(f"{'backend alone':25} {_playing_cost(_IdleMixer(), busy=False):7.2%}")
    for name, volume, busy in (("muted", 0, False), ("music", 1, False), ("busy", 1, True)):
        mixer = Mixer()
        mixer.set_volumes(volume, volume)
        mixer.load()
        print(f"{name:16} {_mixing_cost(mixer, busy):7.2%}  {_playing_cost(mixer, busy):7.2%}")


def _mixing_cost(mixer: Mixer, busy: bool) -> float:
    began = time.process_time()
    for sound in islice(cycle(Sound), SECONDS * PULLS_PER_SECOND):
        if busy:
            mixer.play(sound)
        mixer.pull(RATE // PULLS_PER_SECOND)
    return (time.process_time() - began) / SECONDS


def _playing_cost(mixer: Mixer, busy: bool) -> float:
    speaker = Speaker(mixer, lambda: open_device(("NULL",)))
    speaker.start()
    time.sleep(1)  # the device opens meanwhile
    began = time.process_time() - time.thread_time()  # all threads but this one
    for sound in islice(cycle(Sound), SECONDS * PULLS_PER_SECOND):
        if busy:
            mixer.play(sound)
        time.sleep(1 / PULLS_PER_SECOND)
    spent = time.process_time() - time.thread_time() - began
    speaker.close()
    if mixer.problem:
        raise SystemExit(f"sounds: nothing was played: {mixer.problem}")
    return spent / SECONDS
