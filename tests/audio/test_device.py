"""On Windows, closing miniaudio's context ends COM on whichever thread does it."""

import gc
import threading

import miniaudio
import pytest

from eatgrow.audio.device import open_device
from eatgrow.audio.mixer import Mixer
from eatgrow.audio.speaker import Speaker, Waits

PATIENCE = 60  # seconds; only a failing test waits this long
ATTEMPTS = 3


class Library:
    """miniaudio's C library, which notes the thread of each call, and can give set answers."""

    def __init__(self, real, answers):
        self._real, self._answers = real, answers
        self.calls = []
        self.retried = threading.Event()

    def __getattr__(self, name):
        real = getattr(self._real, name)
        if not name.endswith(("_init", "_uninit", "_start", "_stop")):
            return real

        def call(*arguments):
            self.calls.append((name, threading.current_thread().name))
            if self.count("ma_context_init") >= ATTEMPTS:
                self.retried.set()
            return self._answers[name] if name in self._answers else real(*arguments)

        return call

    def count(self, name):
        return [called for called, _ in self.calls].count(name)


FAILS, DOES_NOTHING = miniaudio.lib.MA_ERROR, miniaudio.lib.MA_SUCCESS
MISHAPS = {
    "no device": {"ma_device_init": FAILS},
    "it will not start": {"ma_device_start": FAILS},
    "it is lost": {"ma_device_start": DOES_NOTHING},
    "it is lost and will not stop": {"ma_device_start": DOES_NOTHING, "ma_device_stop": FAILS},
}


@pytest.mark.parametrize("mishap", MISHAPS)
def test_every_attempt_is_closed_on_the_speakers_thread(monkeypatch, mishap):
    gc.collect()  # the devices of earlier tests
    monkeypatch.setattr(miniaudio, "lib", library := Library(miniaudio.lib, MISHAPS[mishap]))
    waits = Waits(launch=0, stall=0.01, first_retry=0, longest_retry=0, close=PATIENCE)
    speaker = Speaker(Mixer(), lambda: open_device(("NULL",)), waits)
    speaker.start()
    assert library.retried.wait(PATIENCE)
    speaker.close()
    assert library.count("ma_context_uninit") == library.count("ma_context_init")
    gc.collect()
    assert {thread for _, thread in library.calls} == {"speaker"}


def test_quitting_while_the_sounds_load_never_starts_the_device(monkeypatch):
    monkeypatch.setattr(miniaudio, "lib", library := Library(miniaudio.lib, {}))
    mixer, loading, left = Mixer(), threading.Event(), threading.Event()
    monkeypatch.setattr(mixer, "load", lambda: (loading.set(), left.wait(PATIENCE)))
    speaker = Speaker(mixer, lambda: open_device(("NULL",)), Waits(launch=0, close=0))
    speaker.start()
    assert loading.wait(PATIENCE)
    speaker.close()
    left.set()
    speaker._thread.join(PATIENCE)
    assert library.count("ma_device_start") == 0
    assert ("ma_context_uninit", "speaker") in library.calls
