"""What is sounding now: the effects, and the place in the music."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import add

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
        total = [0.0] * frames
        for voices in (self._playing, self._fading):
            for voice in voices:
                part = voice.take(frames)
                total[: len(part)] = map(add, total, part)
            voices[:] = [voice for voice in voices if voice.remaining > 0]
        return total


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
