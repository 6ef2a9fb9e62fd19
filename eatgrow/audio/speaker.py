"""Keeps a mixer connected to a device, from a thread of its own."""

import atexit
import threading
import time
from array import array
from collections.abc import Callable
from contextlib import closing
from typing import NamedTuple

from eatgrow.audio.device import PERIOD_MILLISECONDS, PERIODS, Device, Stream, open_device
from eatgrow.audio.gain import Fader, glide
from eatgrow.audio.mixer import Mixer, SoundFault

PERIOD_SECONDS = PERIOD_MILLISECONDS / 1000


class Waits(NamedTuple):
    """How many seconds the speaker waits for each thing."""

    launch: float = 0.3  # Importing miniaudio would take the GIL from the first frames.
    stall: float = 2  # A device that asks for nothing for this long is lost.
    first_retry: float = 1  # The wait doubles after each failure.
    longest_retry: float = 30
    close: float = 0.5  # After this long, a stuck driver is left behind.


USUAL_WAITS = Waits()


def _cause_of(error: Exception) -> str:
    """Return the error's words, without the codes that come with them."""
    return next((part for part in error.args if isinstance(part, str)), type(error).__name__)


class Speaker:
    """Whatever goes wrong with sound, the game goes on without it, and the mixer is told why."""

    def __init__(
        self,
        mixer: Mixer,
        open_device: Callable[[], Device] = open_device,
        waits: Waits = USUAL_WAITS,
    ) -> None:
        self._mixer = mixer
        self._open_device = open_device
        self._waits = waits
        self._closing = threading.Event()
        self._pulls = 0
        self._thread = threading.Thread(target=self._keep_playing, name="speaker", daemon=True)

    def start(self) -> None:
        """Start the thread that opens the device, and return at once."""
        if self._thread.ident is None:
            atexit.register(self.close)  # A device must not call into a Python that has gone.
            self._thread.start()

    def close(self) -> None:
        atexit.unregister(self.close)
        self._closing.set()
        if self._thread.is_alive():
            self._thread.join(self._waits.close)

    def _keep_playing(self) -> None:
        wait, retry = self._waits.launch, self._waits.first_retry
        while not self._closing.wait(wait):
            pulls = self._pulls
            try:
                self._play_until_lost()
            except Exception as error:  # Drivers and broken installs fail in many ways.
                self._mixer.problem = _cause_of(error)
                if isinstance(error, ImportError):
                    return  # Trying again later would not help.
            if self._pulls != pulls:
                retry = self._waits.first_retry
            wait, retry = retry, min(2 * retry, self._waits.longest_retry)

    def _play_until_lost(self) -> None:
        with closing(self._open_device()) as device:
            self._mixer.load()
            if self._closing.is_set():  # `close` may have given up, and Python may be ending.
                return
            stream = self._stream()
            next(stream)
            self._mixer.problem = None
            device.start(stream)
            # miniaudio does not always report a lost device, so watch for the requests to stop.
            pulls = self._pulls
            while not self._closing.wait(self._waits.stall):
                if self._pulls == pulls:
                    self._mixer.problem = SoundFault.DEVICE_STALLED
                    return
                pulls = self._pulls
            time.sleep((PERIODS + 1) * PERIOD_SECONDS)  # The fade has to be played out.

    def _stream(self) -> Stream:
        """Runs on the device's thread."""
        frames = yield array("f")
        while not self._closing.is_set():
            self._pulls += 1
            frames = yield self._mixer.pull(frames)
        last_fade = Fader(PERIOD_SECONDS, gain=1)
        while True:
            frames = yield array("f", glide(self._mixer.pull(frames), *last_fade.move(0, frames)))
