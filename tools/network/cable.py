"""A bad cable. It carries frames between two tap devices, and delays or loses them on the way.

Not every kernel has netem. This runs as a process of its own, so that a busy game adds no delay.
"""

import heapq
import json
import os
import random
import select
import struct
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from tools.network.namespace import Namespace

ROOT = Path(__file__).resolve().parents[2]
TUNSETIFF = 0x400454CA
TAP_WITHOUT_HEADER = 0x0002 | 0x1000
ARP, IPV6, ICMPV6 = b"\x08\x06", b"\x86\xdd", 58


class Conditions(NamedTuple):
    """Each holds for each way, so the round trip takes twice the delay."""

    delay: float = 0.0  # in seconds
    jitter: float = 0.0  # A frame's delay differs by up to this much, so frames may overtake.
    loss: float = 0.0  # the share of frames that never arrive
    seed: int = 1


BAD_LINK = Conditions(delay=0.05, jitter=0.01, loss=0.05)


class Cable:
    def __init__(self, conditions: Conditions, *ends: tuple[Namespace, str]) -> None:
        """Each of the two ends is a namespace, and the name of the device to make in it."""
        self._conditions = conditions
        taps = [_open_tap(namespace, name) for namespace, name in ends]
        command = [sys.executable, "-m", "tools.network.cable", *map(str, taps)]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self._process = ends[0][0].start(command, pass_fds=taps, cwd=ROOT, **pipes)
        for tap in taps:
            os.close(tap)
        self.restore()

    def cut(self) -> None:
        """Lose everything. Neither end is told, as when a fault lies far from both."""
        self._tell(self._conditions._replace(loss=1))

    def restore(self) -> None:
        self._tell(self._conditions)

    def _tell(self, conditions: Conditions) -> None:
        assert self._process.stdin and self._process.stdout
        print(json.dumps(conditions), file=self._process.stdin, flush=True)
        if not self._process.stdout.readline():
            raise OSError("the cable's process has ended")


def _open_tap(namespace: Namespace, name: str) -> int:
    import fcntl  # Windows has none, and the tests import this module everywhere.

    with namespace.entered():
        tap = os.open("/dev/net/tun", os.O_RDWR)
        fcntl.ioctl(tap, TUNSETIFF, struct.pack("16sH22x", name.encode(), TAP_WITHOUT_HEADER))
    return tap


def _finds_a_neighbour(frame: bytes) -> bool:
    """These never cross a real long link, and losing one would stop all traffic for a second."""
    return frame[12:14] == ARP or (frame[12:14] == IPV6 and frame[20] == ICMPV6)


def _carry(one: int, other: int) -> None:
    conditions, chance = Conditions(loss=1), random.Random()
    on_the_way: list[tuple[float, int, bytes]] = []
    while True:
        wait = max(0, on_the_way[0][0] - time.monotonic()) if on_the_way else None
        for source in select.select([0, one, other], [], [], wait)[0]:
            if source == 0:
                if not (line := sys.stdin.readline()):
                    return
                conditions = Conditions(*json.loads(line))
                chance.seed(conditions.seed)
                print(flush=True)
                continue
            frame = os.read(source, 65536)
            is_spared = conditions.loss < 1 and _finds_a_neighbour(frame)
            if is_spared or chance.random() >= conditions.loss:
                delay = conditions.delay + chance.uniform(-1, 1) * conditions.jitter
                target = other if source == one else one
                heapq.heappush(on_the_way, (time.monotonic() + delay, target, frame))
        while on_the_way and on_the_way[0][0] <= time.monotonic():
            _, target, frame = heapq.heappop(on_the_way)
            with suppress(OSError):  # The device is down.
                os.write(target, frame)


if __name__ == "__main__":
    with suppress(OSError):
        os.nice(-10)  # A real cable does not wait for a core.
    with suppress(KeyboardInterrupt):
        _carry(int(sys.argv[1]), int(sys.argv[2]))
