"""What is sounding now: the effects, and the place in the music."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import repeat, zip_longest

from eatgrow.audio.bank import Clip
from eatgrow.audio.gain import glide
from eatgrow.audio.sounds import RATE

MAX_VOICES = 8
STOLEN_FADE = RATE // 100  # samples: 10 ms


@dataclass(slots=True, eq=False)
class Voice:
    samples: Sequence[float]
    position: int = 0

    @property
    def remaining(self) -> int:
        return len(self.samples) - self.position

    def take(self, frames: int) -> Sequence[float]:
        start = self.position
        self.position += frames
        return self.samples[start : self.position]


class Voices:
    """A bounded number of effects, summed."""

    def __init__(self) -> None:
        self._playing: list[Voice] = []
        self._fading: list[Voice] = []

    def __len__(self) -> int:
        return len(self._playing) + len(self._fading)

    def start(self, clip: Clip) -> None:
        if len(self._playing) == MAX_VOICES:
            # The one nearest its end is missed least, and a fanfare outlives a run of pellets.
            stolen = min(self._playing, key=lambda voice: voice.remaining)
            self._playing.remove(stolen)
            if stolen.position:
                self._fading.append(Voice(glide(stolen.take(STOLEN_FADE), 1, 0)))
        self._playing.append(Voice(clip))

    def take(self, frames: int) -> list[float]:
        parts = [voice.take(frames) for voice in (*self._playing, *self._fading)]
        self._playing = [voice for voice in self._playing if voice.remaining > 0]
        self._fading = [voice for voice in self._fading if voice.remaining > 0]
        # This pass runs no Python code. The zeros set the length when every part is short.
        return list(map(sum, zip_longest(repeat(0, frames), *parts, fillvalue=0)))


class Loop:
    """A clip that starts again as it ends."""

    def __init__(self, clip: Clip) -> None:
        if not clip:
            raise ValueError("an empty clip cannot loop")
        self._voice = Voice(clip)

    def take(self, frames: int) -> Sequence[float]:
        part = self._voice.take(frames)
        if len(part) == frames:
            return part
        self._voice.position = 0
        return [*part, *self.take(frames - len(part))]
