"""Keeps the soak on this computer, and gives each of its visitors a bad line to the server."""

import socket
import sys
from collections.abc import Iterator
from functools import cache
from random import Random
from typing import Any

from eatgrow.net import udp
from eatgrow.protocol.online.addresses import Address, is_loopback

ADDRESSED = ("socket.bind", "socket.connect", "socket.sendmsg", "socket.sendto")
LOOKUPS = ("socket.getaddrinfo", "socket.gethostbyaddr", "socket.gethostbyname")
LOSS, DAMAGE = 0.03, 0.002  # shares of the packets
KEPT_CALLS = 3


def refuse_the_network(event: str, arguments: tuple[Any, ...]) -> None:
    """An audit hook, which Python calls before the system sees the address."""
    if event in LOOKUPS:
        host = arguments[0]
    elif event in ADDRESSED and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    else:
        return
    if not is_loopback(str(host)):
        raise AssertionError(f"{event} was about to use {host!r}, which is not loopback")


@cache
def stay_on_loopback() -> None:
    sys.addaudithook(refuse_the_network)


class BadLine:
    """Passes packets on from `address` to the server and back, but loses and damages some."""

    def __init__(self, own_host: str, server: Address, rng: Random) -> None:
        self.is_cut = False
        self._own_host, self._server, self._rng = own_host, server, rng
        self._front = udp.bind(own_host, 0)
        self._backs: dict[Address, socket.socket] = {}  # by caller, as a NAT has them
        self.address: Address = self._front.getsockname()

    def poll(self) -> None:
        for data, caller in self._arrivals(self._front):
            if caller not in self._backs:
                if len(self._backs) == KEPT_CALLS:
                    self._backs.pop(next(iter(self._backs))).close()
                self._backs[caller] = udp.bind(self._own_host, 0)
            self._backs[caller].sendto(data, self._server)
        for caller, back in self._backs.items():
            for data, _ in self._arrivals(back):
                self._front.sendto(data, caller)

    def send_junk(self) -> None:
        for back in self._backs.values():
            for _ in range(50):
                back.sendto(self._rng.randbytes(self._rng.randrange(1400)), self._server)

    def close(self) -> None:
        for each in (self._front, *self._backs.values()):
            each.close()

    def _arrivals(self, source: socket.socket) -> Iterator[tuple[bytes, Address]]:
        while True:
            try:
                data, sender = source.recvfrom(udp.LONGEST_PACKET)
            except BlockingIOError:
                return
            luck = self._rng.random()
            if luck < DAMAGE:
                at = self._rng.randrange(len(data))
                data = data[:at] + self._rng.randbytes(1) + data[at + 1 :]
            if not (self.is_cut or luck > 1 - LOSS):
                yield data, sender
