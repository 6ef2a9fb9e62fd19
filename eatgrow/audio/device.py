"""Opens the system's sound device. The only module that knows miniaudio."""

import ctypes
import os
import sys
from array import array
from collections.abc import Callable, Generator
from contextlib import suppress
from functools import cache
from types import ModuleType
from typing import Any, Protocol, TypeAlias, cast

from eatgrow.audio.sounds import RATE

# The callback needs the GIL. With three periods queued, it can wait out a slow frame.
PERIOD_MILLISECONDS = 25
PERIODS = 3
PULSE_MILLISECONDS = 95  # The server keeps a quarter of this for its own device.
# miniaudio asks PulseAudio to queue a single period, which runs dry. This overrules it.
os.environ.setdefault("PULSE_LATENCY_MSEC", str(PULSE_MILLISECONDS))
# NULL is left out because it would spend CPU on sound that goes nowhere, and JACK because it
# prints when its server is not running.
REAL_BACKENDS = ("WASAPI", "DSOUND", "WINMM", "COREAUDIO", "PULSEAUDIO", "ALSA", "SNDIO", "OSS")

# The device sends a stream the number of samples that it should yield next.
Stream: TypeAlias = "Generator[array[float], int, None]"


class Device(Protocol):
    def start(self, stream: Stream, /) -> None: ...

    def close(self) -> None: ...


def open_device(backends: tuple[str, ...] = REAL_BACKENDS) -> Device:
    """Open the sound device for playback.

    This is slow, and raises if there is no device. Close it on the thread that opened it.
    """
    miniaudio = _import_miniaudio()
    _silence_alsa()
    return _playback_device()(
        miniaudio.SampleFormat.FLOAT32,
        nchannels=1,
        sample_rate=RATE,
        buffersize_msec=PERIOD_MILLISECONDS,
        callback_periods=PERIODS,
        backends=[miniaudio.Backend[name] for name in backends],
        app_name="Eat and Grow",
    )


@cache
def _playback_device() -> Callable[..., Device]:
    """Return miniaudio's device class, changed to leave no work for the garbage collector.

    A device refers to itself, so only garbage collection frees it, on the main thread.
    On Windows, closing a device there would call `CoUninitialize`, under Qt's clipboard.
    """

    class PlaybackDevice(_import_miniaudio().PlaybackDevice):  # type: ignore[misc]
        def __init__(self, *arguments: Any, **options: Any) -> None:
            try:
                super().__init__(*arguments, **options)
            except BaseException:
                self.close()  # The context is already open when no device is found.
                raise

        def close(self) -> None:
            super().close()
            # Otherwise a device that failed to stop would be stopped again when it is freed.
            self.running = False

    return PlaybackDevice


@cache
def _import_miniaudio() -> ModuleType:
    """Import miniaudio on demand, since it is slow to load and may be missing.

    miniaudio 1.73 imports `urllib.request` for internet radio, and with it OpenSSL: 7 MB that the
    game has no use for. So it is shown an empty module in its place.
    """
    stand_in = ModuleType("urllib.request")
    sys.modules.setdefault(stand_in.__name__, stand_in)
    try:
        import miniaudio
    finally:
        if sys.modules[stand_in.__name__] is stand_in:
            del sys.modules[stand_in.__name__]
    return cast(ModuleType, miniaudio)


@cache
def _silence_alsa() -> None:
    """ALSA prints its complaints unless it is given a handler for them.

    Redirecting stderr would lose the game's own messages too. The handler is `getpid`, which
    ignores its arguments and, unlike a Python callback, is still safe while Python shuts down.
    """
    if sys.platform == "linux":
        with suppress(OSError, AttributeError):
            ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(ctypes.CDLL(None).getpid)
