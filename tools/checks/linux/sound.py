"""A private PulseAudio server, and a recording of what the game plays through it."""

import subprocess
import threading
import time
from array import array
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from tools.desktop.virtual import Desktop, running, wait_until

RATE, BLOCK = 8000, 40  # blocks of 5 ms
AUDIBLE = 30  # the quietest sample that counts as sound, out of 32,767


class Recording:
    def __init__(self, samples: IO[bytes], log: Path) -> None:
        self._log = log
        self._sounded_at: list[float] = []
        threading.Thread(target=self._listen, args=(samples,), daemon=True).start()

    def first_sound_after(self, moment: float) -> float | None:
        return next((at for at in self._sounded_at if at > moment), None)

    def sounding(self) -> bool:
        return self.first_sound_after(time.monotonic() - 0.5) is not None

    def underruns(self) -> int:
        """Return how often the server has logged that a stream ran out of samples."""
        return self._log.read_text(errors="replace").lower().count("underrun o")

    def _listen(self, samples: IO[bytes]) -> None:
        while len(block := samples.read(2 * BLOCK)) == 2 * BLOCK:
            if max(map(abs, array("h", block))) > AUDIBLE:
                self._sounded_at.append(time.monotonic())


@contextmanager
def sound_server(desktop: Desktop, folder: Path) -> Iterator[Recording]:
    socket, log = folder / "pulse-socket", folder / "pulse.log"
    environment = desktop.environment
    environment |= {"PULSE_SERVER": f"unix:{socket}", "PULSE_COOKIE": str(folder / "cookie")}
    environment.pop("PULSE_LATENCY_MSEC", None)
    server = [
        *("pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--log-level=debug"),
        f"--log-target=file:{log}",
        "--load=module-null-sink sink_name=ears",
        f"--load=module-native-protocol-unix auth-anonymous=1 socket={socket}",
    ]
    home = {"HOME": str(folder), "XDG_RUNTIME_DIR": str(folder), "XDG_CONFIG_HOME": str(folder)}
    with running(server, env=environment | home, stderr=subprocess.DEVNULL):
        wait_until(socket.exists, "PulseAudio is up")
        record = ["parec", "-d", "ears.monitor", "--raw", "--format=s16ne", "--channels=1"]
        record += [f"--rate={RATE}", "--latency-msec=10"]
        with subprocess.Popen(record, env=environment, stdout=subprocess.PIPE) as recorder:
            assert recorder.stdout
            try:
                yield Recording(recorder.stdout, log)
            finally:
                recorder.terminate()
