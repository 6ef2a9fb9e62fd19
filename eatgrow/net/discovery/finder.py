"""Keeps a list of the rooms that answer on the local network."""

import os
import socket
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import ip_address
from math import inf

from eatgrow.net.discovery import packets
from eatgrow.net.discovery.multicast import from_neighbours, open_speaker, send, socket_address
from eatgrow.net.discovery.packets import Advert
from eatgrow.net.interfaces import LocalAddress, local_addresses
from eatgrow.protocol.online.link import Goodbye

ASK_SECONDS = 1
# Wi-Fi often loses multicast, so a room stays until this many questions in a row go unanswered.
MISSES_TO_FORGET = 4
MOST_ROOMS = 64
ROOMS_AT_ONE_ADDRESS = 16
ADDRESSES_OF_A_ROOM = 8

RoomKey = tuple[bytes, int]  # the fingerprint and the port


@dataclass(frozen=True)
class NearbyRoom:
    """A neighbour's own word. Only the connection proves that the fingerprint is theirs."""

    name: str
    people: int
    capacity: int
    needs_invite: bool
    addresses: tuple[tuple[str, int], ...]  # best first
    fingerprint: bytes
    mismatch: Goodbye | None = None  # HOST_IS_NEWER or HOST_IS_OLDER

    @property
    def key(self) -> RoomKey:
        return self.fingerprint, self.addresses[0][1]


class Finder:
    def __init__(
        self, monotonic: Callable[[], float], version: int, listen: str | None = None
    ) -> None:
        self.rooms: list[NearbyRoom] = []  # in the order found, so that a list keeps still
        self._monotonic = monotonic
        self._version = version
        self._listen = listen
        self._nonce = os.urandom(packets.NONCE_BYTES)
        self._speakers: dict[LocalAddress, socket.socket] = {}
        # For each room and each of its addresses: the last answer, and the question's number.
        self._heard: dict[RoomKey, dict[str, tuple[Advert, int]]] = {}
        self._questions = 0
        self._next_question = self._next_scan = -inf

    def poll(self) -> None:
        now, has_news = self._monotonic(), False
        if now >= self._next_scan:
            self._next_scan = now + packets.RESCAN_SECONDS
            self._rescan()
        for address, speaker in self._speakers.items():
            for packet, sender in from_neighbours(speaker, address):
                if advert := packets.decode_answer(packet, self._nonce):
                    self._note(advert, _with_scope(sender[0], address))
                    has_news = True
        if now >= self._next_question:
            self._next_question = now + ASK_SECONDS
            self._forget_the_silent()
            self._ask()
            has_news = True
        if has_news:
            self.rooms = [self._room(answers) for answers in self._heard.values()]

    def close(self) -> None:
        self._next_question = self._next_scan = inf
        self.rooms = []
        while self._speakers:
            self._speakers.popitem()[1].close()

    def _rescan(self) -> None:
        addresses = local_addresses(self._listen)
        for gone in self._speakers.keys() - addresses:
            self._speakers.pop(gone).close()
        for address in addresses:
            if address not in self._speakers:
                with suppress(OSError):  # A new IPv6 address is not usable for a second or two.
                    self._speakers[address] = open_speaker(address)

    def _ask(self) -> None:
        self._questions += 1
        question = packets.encode_question(self._nonce)
        for address, speaker in self._speakers.items():
            if address.ip.is_loopback:
                for port in packets.LOOPBACK_PORTS:
                    send(speaker, question, (str(address.ip), port))
            else:
                group = packets.GROUPS[address.ip.version]
                send(speaker, question, socket_address(address, group, packets.PORT))

    def _note(self, advert: Advert, ip: str) -> None:
        key = advert.fingerprint, advert.port
        answers = self._heard.get(key, {})
        if ip not in answers and (
            len(answers) >= ADDRESSES_OF_A_ROOM
            or (not answers and len(self._heard) >= MOST_ROOMS)
            or sum(ip in others for others in self._heard.values()) >= ROOMS_AT_ONE_ADDRESS
        ):
            return
        answers[ip] = advert, self._questions
        self._heard[key] = answers

    def _forget_the_silent(self) -> None:
        for key, answers in list(self._heard.items()):
            for ip, (_, question) in list(answers.items()):
                if self._questions - question >= MISSES_TO_FORGET:
                    del answers[ip]
            if not answers:
                del self._heard[key]

    def _room(self, answers: dict[str, tuple[Advert, int]]) -> NearbyRoom:
        # The first to answer speaks for the room, so copying its fingerprint renames nothing.
        advert, _ = next(iter(answers.values()))
        mismatch = None
        if advert.version != self._version:
            is_newer = advert.version > self._version
            mismatch = Goodbye.HOST_IS_NEWER if is_newer else Goodbye.HOST_IS_OLDER
        addresses = tuple((ip, advert.port) for ip in sorted(answers, key=_preference))
        return NearbyRoom(
            advert.name,
            advert.people,
            advert.capacity,
            advert.needs_invite,
            addresses,
            advert.fingerprint,
            mismatch,
        )


def _with_scope(ip: str, heard_at: LocalAddress) -> str:
    is_scoped = heard_at.ip.version == 6 and heard_at.ip.is_link_local
    return f"{ip.partition('%')[0]}%{heard_at.interface}" if is_scoped else ip


def _preference(text: str) -> tuple[bool, bool, int]:
    ip = ip_address(text)
    return not ip.is_loopback, ip.is_link_local, ip.version
