"""Answers the neighbours who look for rooms. It sends nothing unasked."""

import socket
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from eatgrow.net.discovery import packets
from eatgrow.net.discovery.multicast import from_neighbours, open_listener, open_speaker, send
from eatgrow.net.interfaces import LocalAddress, local_addresses

ANSWERS_A_SECOND = 500
ANSWERS_TO_ONE_ADDRESS = 20  # in a second, so that one noisy neighbour hides the room from nobody


class _Station(NamedTuple):
    listener: socket.socket
    speaker: socket.socket

    def close(self) -> None:
        self.listener.close()
        self.speaker.close()


class Beacon:
    """An address that cannot be used is skipped, as the room works without being seen."""

    def __init__(self, describe: Callable[[], packets.Advert], listen: str | None = None) -> None:
        self._describe = describe
        self._listen = listen
        self._stations: dict[LocalAddress, _Station] = {}
        self._answered: Counter[str] = Counter()
        self._second = 0
        self._scanned_at: float | None = None
        self._is_closed = False
        self._rescan()

    @property
    def sockets(self) -> list[socket.socket]:
        """There is nothing to answer until one of these is readable."""
        return [station.listener for station in self._stations.values()]

    def poll(self, now: float) -> None:
        if self._is_closed:
            return
        if self._scanned_at is None:
            self._scanned_at = now
        elif now - self._scanned_at >= packets.RESCAN_SECONDS:
            self._scanned_at = now
            self._rescan()
        if int(now) != self._second:
            self._second = int(now)
            self._answered.clear()
        for address, station in self._stations.items():
            for packet, sender in from_neighbours(station.listener, address):
                nonce = packets.decode_question(packet)
                if nonce is not None and self._may_answer(sender[0]):
                    self._answered[sender[0]] += 1
                    send(station.speaker, packets.encode_answer(nonce, self._describe()), sender)

    def close(self) -> None:
        self._is_closed = True
        while self._stations:
            self._stations.popitem()[1].close()

    def _may_answer(self, ip: str) -> bool:
        answered = self._answered
        return answered[ip] < ANSWERS_TO_ONE_ADDRESS and answered.total() < ANSWERS_A_SECOND

    def _rescan(self) -> None:
        addresses = local_addresses(self._listen)
        for gone in self._stations.keys() - addresses:
            self._stations.pop(gone).close()
        for address in addresses:
            if address not in self._stations and (station := _open_station(address)):
                self._stations[address] = station


def _open_station(address: LocalAddress) -> _Station | None:
    if address.ip.is_loopback:
        for port in packets.LOOPBACK_PORTS:
            with suppress(OSError):
                both = open_speaker(address, port)
                return _Station(both, both)
        return None
    try:
        speaker = open_speaker(address)
    except OSError:
        return None
    try:
        group = packets.GROUPS[address.ip.version]
        return _Station(open_listener(address, group, packets.PORT), speaker)
    except OSError:
        speaker.close()
        return None
