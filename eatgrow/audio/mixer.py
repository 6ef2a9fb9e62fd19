"""Takes requests for sounds on the game's thread, and makes samples on the device's."""

import math
import struct
import time
from array import array
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from enum import Enum, auto
from operator import add

from eatgrow.audio.bank import Bank, read_bank, read_clip
from eatgrow.audio.gain import Fader, Limiter, glide
from eatgrow.audio.sounds import FULL_SCALE, Sound, Tune
from eatgrow.audio.voices import Loop, Voices

MAX_REQUESTS = 16
STALE_SECONDS = 0.25  # A sound this late no longer belongs to what is on the screen.
FADE_SECONDS = 0.08


def loudness(volume: float) -> float:
    """Return the gain for a slider's position. The square makes its steps sound about even."""
    return min(volume, 1) ** 2 if volume > 0 else 0


class SoundFault(Enum):
    """A fault that the speaker finds itself, so the driver has no message for it."""

    DEVICE_STALLED = auto()


class Mixer:
    """The game calls `play` and `set_volumes`; the device calls `load` and `pull`.

    All that they share is changed atomically, so neither waits for a lock.
    """

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.problem: SoundFault | str | None = None  # why nothing is heard; the speaker sets it
        self._clock = clock
        self._requests: deque[tuple[Sound, int, float]] = deque(maxlen=MAX_REQUESTS)
        self._volumes = (1.0, 1.0)
        # The game sets `tune`, and the device's thread fades over to it.
        self.tune = self._playing = Tune.WALTZ
        self._loaded: tuple[Bank, Loop] | None = None
        self._loop: Loop | None = None  # of the tune that is playing, once it has been heard
        self._pulled_at = -math.inf
        self._start_from_silence()

    def play(self, sound: Sound, step: int = 0) -> None:
        """Play a sound, raised by `step` notes of the pentatonic scale, up to `sound.top_step`."""
        self._requests.append((sound, step, self._clock()))

    def set_volumes(self, effects: float, music: float) -> None:
        """Set both volumes, each from 0 to 1."""
        self._volumes = (effects, music)

    def load(self) -> tuple[Bank, Loop]:
        """Reads the effects and the waltz, once. Otherwise the first `pull` does, and is late."""
        if self._loaded is None:
            bank = read_bank()
            self._loaded = bank, Loop(bank.waltz)
        return self._loaded

    def pull(self, frames: int) -> "array[float]":
        """Return the next samples, from -1 to 1."""
        bank, waltz = self.load()
        now = self._clock()
        if now - self._pulled_at > STALE_SECONDS:
            self._start_from_silence()
        self._pulled_at = now

        effects_gain, music_gain = map(loudness, self._volumes)
        for sound, step in self._take_requests(now):
            if effects_gain:
                self._voices.start(bank.effects[sound][step])

        tune = self.tune
        music_gains = self._music_fader.move(music_gain * (tune is self._playing), frames)
        if any(music_gains):
            self._loop = self._loop or _loop_of(self._playing, waltz)
            block = _scaled(self._loop.take(frames), *music_gains)
        else:  # Music that is turned off keeps its place.
            block = [0.0] * frames
        # One tune fades out before the next fades in.
        if tune is not self._playing and not music_gains[-1]:
            self._playing, self._loop = tune, None

        effects_gains = self._effects_fader.move(effects_gain, frames)
        if self._voices or not self._limiter.at_rest:
            effects = self._limiter.limit(self._voices.take(frames))
            block = list(map(add, block, _scaled(effects, *effects_gains)))
        # Packing the samples is much faster than making the array from the list.
        return array("f", struct.pack(f"{frames}f", *block))

    def _start_from_silence(self) -> None:
        """Drop the playing voices and reset the faders, for a device that is new or back."""
        self._voices = Voices()
        self._limiter = Limiter()
        self._music_fader = Fader(FADE_SECONDS)
        self._effects_fader = Fader(FADE_SECONDS, gain=loudness(self._volumes[0]))

    def _take_requests(self, now: float) -> list[tuple[Sound, int]]:
        fresh: list[tuple[Sound, int]] = []
        for _ in range(len(self._requests)):
            sound, step, asked_at = self._requests.popleft()
            request = sound, min(max(step, 0), sound.top_step)
            # Two copies that start together are only one sound, twice as loud.
            if now - asked_at <= STALE_SECONDS and request not in fresh:
                fresh.append(request)
        return fresh


def _loop_of(tune: Tune, waltz: Loop) -> Loop:
    """Load a tune, or return the waltz if it is damaged, as an error would stop the device."""
    if tune is not Tune.WALTZ:
        with suppress(Exception):  # `wave` fails in many ways
            return Loop(read_clip(tune.value))
    return waltz


def _scaled(samples: Sequence[float], start_gain: float, end_gain: float) -> list[float]:
    return glide(samples, start_gain / FULL_SCALE, end_gain / FULL_SCALE)
